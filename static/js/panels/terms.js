// A discriminant's score for the marked input, as a bar for each wⱼxⱼ and one for the bias.

import { slider } from "../ui/controls.js";
import { h, rebuilder, setText } from "../ui/dom.js";
import { fixed, snapped, subscript } from "../ui/format.js";
import { evenStops } from "../ui/weight-sliders.js";

/** @typedef {{bias: number, weights: number[], terms: number[], score: number}} Discriminant */

const LARGEST_TYPED = 1000;
/** The bars' scale moves in whole doublings, so that a bar is seen to grow. */
const SHORTEST_REACH = 4;

/** @type {(value: number) => string} */
const plain = (value) => String(snapped(value, 0.001)).replace("-", "−");

/** @param {HTMLElement} heading */
function barRow(heading) {
  const [sum, bar, total] = [h("span", { class: "label" }), h("i"), h("b")];
  const line = h("div", { class: "term-line" }, sum, h("div", { class: "term-bar" }, bar), total);
  return {
    element: h("div", { class: "term" }, heading, line),
    /** @type {(text: string, value: number, reach: number) => void} */
    show(text, value, reach) {
      setText(sum, text);
      setText(total, (value > 1e-9 ? "+" : "") + fixed(snapped(value, 0.01), 2));
      line.dataset.sign = String(Math.sign(value));
      bar.style.scale = `${value / reach} 1`;
    },
  };
}

/**
 * A slider for one input of the marker, over the range that the data covers.
 * @param {App} app
 * @param {Points} data
 * @param {number} j
 */
function inputSlider({ store, editor }, { inputs, input_names }, j) {
  const values = inputs.map((x) => x[j]);
  const [low, high] = [Math.floor(Math.min(0, ...values)), Math.ceil(Math.max(1, ...values))];
  const counts = low === 0 && values.every(Number.isInteger);
  const stops = evenStops(low, high, counts ? 1 : 0.1);
  const symbol = `x${subscript(j + 1)}`;
  const field = {
    title: `${/^x\d+$/.test(input_names[j]) ? "Input" : input_names[j]} ${symbol}`,
    description: `Changes ${symbol} for the input that is being scored.`,
    minimum: counts ? 0 : -LARGEST_TYPED,
    maximum: LARGEST_TYPED,
    properties: {},
  };
  return slider(
    field,
    (value, gesture) => editor.change({ marker: store.get().marker?.with(j, value) }, gesture),
    () => stops,
  );
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, app) {
  const list = h("div", { class: "term-list" });
  const verdict = h("span", { class: "term-verdict", "data-testid": "verdict" });
  const bias = barRow(h("div", { class: "label" }, "Bias"));
  const score = barRow(h("div", { class: "term-heading" }, h("b", {}, "Score"), verdict));
  element.append(h("header", {}, h("h2", {}, "The score, term by term")), list);
  const rebuild = rebuilder(list);
  /** @type {{input: ReturnType<typeof slider>, bar: ReturnType<typeof barRow>}[]} */
  let rows = [];

  app.store.watch(["picture", "marker"], ({ picture, marker, step }) => {
    if (!picture?.marker || !marker) return;
    const { data, marker: scored } = picture;
    const found = /** @type {Discriminant} */ (picture.studies.discriminant);
    rebuild([step, data.input_names], () => {
      rows = scored.map((_, j) => {
        const input = inputSlider(app, data, j);
        return { input, bar: barRow(input.element) };
      });
      return [...rows.map(({ bar }) => bar.element), bias.element, score.element];
    });
    const longest = Math.max(...[...found.terms, found.bias, found.score].map(Math.abs));
    const reach = 2 ** Math.ceil(Math.log2(Math.max(SHORTEST_REACH, longest)));
    for (const [j, { input, bar }] of rows.entries()) {
      input.show(marker[j]);
      bar.show(`${plain(found.weights[j])} × ${plain(scored[j])}`, found.terms[j], reach);
    }
    bias.show("w₀", found.bias, reach);
    score.show("g(x)", found.score, reach);
    const k = Number(found.score > 0);
    const name = data.classes?.[k] ?? String(k);
    setText(verdict, name === String(k) ? `Class ${k}` : name);
    verdict.dataset.class = String(k);
  });
}
