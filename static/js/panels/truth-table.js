// A small network's weights to type over, and what each of its units answers in every row.

import { h, icon, rebuilder, setText } from "../ui/dom.js";
import { unitSymbol } from "../ui/format.js";
import { weightBox } from "../ui/weight-box.js";

/** @typedef {{x: number[], z: number[], y: number, r: number, right: boolean}} Case */

const LARGEST_DOUBLED = 1e6;

/** @param {number} value */
const level = (value) => (Number.isInteger(value) ? String(value) : value.toFixed(2));

/** @param {Case} one */
const row = ({ x, z, y, r, right }) =>
  h(
    "tr",
    { "data-right": right },
    ...[x.join(" "), ...z.map(level), level(y), String(r)].map((text) => h("td", {}, text)),
    h("td", { "aria-label": right ? "right" : "wrong" }, icon(right ? "good" : "close")),
  );

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store, editor }) {
  /** @type {(name: string, factor: number) => HTMLElement} */
  const scaler = (name, factor) => {
    function onclick() {
      const weights = store.get().state?.weights;
      if (!weights?.flat(2).every((w) => Math.abs(w * factor) < LARGEST_DOUBLED)) return;
      editor.setWeights(weights.map((rows) => rows.map((unit) => unit.map((w) => w * factor))));
    }
    return h("button", { class: "chip", "data-help": `${name} every weight.`, onclick }, name);
  };
  const scalers = h("div", { class: "cluster" }, scaler("Halve", 0.5), scaler("Double", 2));
  const count = h("span", { class: "subtitle", "data-testid": "rows-right" });
  const [sums, head, body] = [h("div", { class: "sums" }), h("tr"), h("tbody")];
  const header = h("header", {}, h("h2", {}, "Truth table"), scalers, count);
  element.append(header, sums, h("table", {}, h("thead", {}, head), body));
  const [showSums, showHead, showRows] = [sums, head, body].map(rebuilder);
  /** @type {ReturnType<typeof weightBox>[]} */
  const boxes = [];

  /** @type {(picture: Picture, unit: Unit, weights: number[]) => HTMLElement} */
  function sum(picture, [layer, index], weights) {
    const terms = weights.flatMap((_, column) => {
      const box = weightBox(editor, picture, [layer, index, column]);
      boxes.push(box);
      return column
        ? ["+", box.element, unitSymbol(picture, [layer - 1, column - 1])]
        : box.element;
    });
    const name = h("b", {}, unitSymbol(picture, [layer, index]));
    return h("p", {}, name, ...["= g(", ...terms, ")"].map((part) => h("span", {}, part)));
  }

  store.watch(["picture"], ({ picture }) => {
    if (!picture) return;
    /** @type {{rows: Case[], right: number}} */
    const { rows, right } = picture.studies.truth_table;
    const { weights } = picture.state;
    // Scaling the weights changes nothing for a threshold.
    scalers.hidden = picture.experiment.model.kind === "perceptron";
    setText(count, `${right} of ${rows.length} right`);
    showSums(weights[0].length, () => {
      boxes.length = 0;
      return weights.flatMap((units, i) => units.map((w, unit) => sum(picture, [i + 1, unit], w)));
    });
    for (const box of boxes) box.show(weights);
    const names = [
      "x",
      ...weights[0].map((_, i) => unitSymbol(picture, [1, i])),
      "y",
      "r",
      "Right",
    ];
    showHead(names, () => names.map((name) => h("th", { scope: "col" }, name)));
    showRows(rows, () => rows.map(row));
  });
}
