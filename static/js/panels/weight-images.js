// Each output's weights, laid out like the pixels that they multiply.

import { inked, squares, svg } from "../draw/glyph.js";
import { classMarker } from "../draw/markers.js";
import { css, palette } from "../draw/palette.js";
import { h, rebuilder, setText } from "../ui/dom.js";
import { fixed, subscript } from "../ui/format.js";

/** The strongest shade still lets the ink of a number be read on it. */
const STRENGTH = 0.62;

/** @param {number} number */
const brief = (number) => fixed(Math.round(10 * number) / 10 + 0, Number.isInteger(number) ? 0 : 1);

/**
 * @param {string} name
 * @param {number} i
 * @param {number} pixels
 * @param {number} columns
 */
function unitImage(name, i, pixels, columns) {
  const places = Array.from({ length: pixels }, (_, j) => [j % columns, Math.floor(j / columns)]);
  const cells = places.map(([x, y]) => svg("rect", { x, y, width: 1, height: 1 }));
  const numbers = places.map(([x, y]) => svg("text", { x: x + 0.5, y: y + 0.5 }));
  const outline = svg("path", {});
  const viewBox = `-0.05 -0.05 ${columns + 0.1} ${pixels / columns + 0.1}`;
  const about = { viewBox, role: "img", "aria-label": `The weights of the output for ${name}` };
  const [bias, score, output] = [h("span", { class: "label" }), h("b"), h("span")];
  const answer = h("p", {}, score, output);
  const element = h(
    "figure",
    { "data-testid": `unit-${i}` },
    h("figcaption", {}, h("b", {}, classMarker(i), name), bias),
    svg("svg", about, ...cells, outline, ...numbers),
    answer,
  );

  /** @type {(picture: Picture, largest: number, reads: boolean) => void} */
  function show({ state, marker, studies }, largest, reads) {
    const [w0, ...w] = state.weights[0][i];
    /** @type {import("../draw/glyph.js").Reading} */
    const { scores, outputs, chosen, ink } = studies.characters;
    for (const [j, weight] of w.entries()) {
      cells[j].setAttribute("fill", css(palette().ofSigned((STRENGTH * weight) / largest)));
      setText(numbers[j], brief(weight));
      numbers[j].classList.toggle("zero", !weight);
    }
    outline.setAttribute("d", squares(reads ? inked(marker ?? []) : [], columns, 0.08));
    setText(bias, `bias ${brief(w0)}`);
    setText(score, `o${subscript(i)} = ${brief(scores[i])}`);
    setText(output, `y${subscript(i)} = ${fixed(outputs[i], outputs[i] % 1 ? 2 : 0)}`);
    answer.hidden = !reads;
    element.classList.toggle("chosen", reads && ink > 0 && chosen === i);
  }
  return { element, show };
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store }) {
  const units = h("div", { class: "images" });
  const rebuild = rebuilder(units);
  const inkKey = h("span", {}, h("i", { class: "swatch inked" }), "your ink");
  const signKey = h("span", {}, "against", h("i", { class: "swatch signed" }), "for");
  element.append(
    h("header", {}, h("h2", {}, "Weights"), h("div", { class: "key" }, inkKey, signKey)),
    h("div", { class: "fill" }, units),
  );
  /** @type {ReturnType<typeof unitImage>[]} */
  let images = [];

  store.watch(["picture", "theme"], ({ picture, theme, lessonStep }) => {
    if (!picture) return;
    const { data, options, state } = picture;
    const names = data.classes ?? [];
    rebuild([names, theme], () => {
      const pixels = data.input_names.length;
      images = names.map((name, i) => unitImage(name, i, pixels, options.characters.columns));
      units.style.setProperty("--count", String(names.length));
      return images.map((image) => image.element);
    });
    const reads = Boolean(lessonStep?.panels.includes("sketchpad"));
    const largest = Math.max(...state.weights[0].flatMap((row) => row.slice(1).map(Math.abs)));
    inkKey.hidden = !reads;
    for (const image of images) image.show(picture, largest || 1, reads);
  });
}
