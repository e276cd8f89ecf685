// A Hopfield network's weight matrix, and the row of it that is pointed at, laid out as a picture.

import { unpack } from "../draw/maps.js";
import { palette } from "../draw/palette.js";
import { h, keyEntry, setText } from "../ui/dom.js";
import { fixed } from "../ui/format.js";
import { ARROWS } from "../ui/keys.js";

const SIDE = 10;
const UNITS = SIDE * SIDE;

/** @type {(canvas: HTMLCanvasElement, weights: Float32Array, largest: number) => void} */
function paint(canvas, weights, largest) {
  const image = new ImageData(canvas.width, canvas.height);
  const { ofSigned } = palette();
  for (const [cell, weight] of weights.entries())
    image.data.set([...ofSigned(weight / largest), 255], 4 * cell);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  const whole = h("canvas", { width: UNITS, height: UNITS });
  const row = h("canvas", { width: SIDE, height: SIDE });
  const [caption, scale] = [h("figcaption"), h("div", { class: "key" })];
  const range = { "aria-valuemin": 1, "aria-valuemax": UNITS };
  const named = { role: "slider", tabindex: 0, "aria-label": "Row of the weight matrix", ...range };
  const matrix = h("div", { class: "matrix", ...named }, whole, h("i"));
  const picture = h("div", { class: "one-row" }, row, h("i"));
  element.append(
    h("header", {}, h("h2", {}, "Weights"), scale),
    h(
      "div",
      { class: "fill" },
      h(
        "div",
        { class: "both-views" },
        h("figure", {}, matrix, h("figcaption", {}, "Point at a row")),
        h("figure", {}, picture, caption),
      ),
    ),
  );

  let unit = 44;
  let weights = /** @type {Float32Array} */ (new Float32Array(UNITS * UNITS));
  let largest = 1;

  function choose(/** @type {number} */ wanted) {
    unit = Math.max(0, Math.min(UNITS - 1, Math.floor(wanted)));
    paint(row, weights.subarray(unit * UNITS, (unit + 1) * UNITS), largest);
    const place = { unit, column: unit % SIDE, row: Math.floor(unit / SIDE) };
    for (const [name, value] of Object.entries(place))
      element.style.setProperty(`--${name}`, String(value));
    matrix.ariaValueNow = String(unit + 1);
    setText(caption, `Into unit ${unit + 1}`);
  }

  for (const type of /** @type {const} */ (["pointermove", "pointerdown"])) {
    whole.addEventListener(type, ({ offsetY }) => choose((UNITS * offsetY) / whole.clientHeight));
    row.addEventListener(type, ({ offsetX, offsetY }) => {
      const cell = row.clientWidth / SIDE;
      choose(SIDE * Math.floor(offsetY / cell) + Math.min(offsetX / cell, SIDE - 1));
    });
  }
  matrix.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    choose(unit + arrow[0] + SIDE * arrow[1]);
  });

  store.watch(["picture", "theme"], ({ picture: shown }) => {
    if (!shown) return;
    /** @type {Packed} */
    const packed = shown.studies.hopfield.weights;
    [weights] = unpack(packed);
    largest = Math.max(-packed.low[0], packed.high[0], 0.01);
    const [low, high] = [fixed(-largest, 2), fixed(largest, 2)];
    scale.replaceChildren(h("span", {}, low, keyEntry("signed", high)));
    paint(whole, weights, largest);
    choose(unit);
  });
}
