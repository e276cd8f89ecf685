// Each layer's weights as a matrix, last layer first as in the product, and what they come to.

import { h, rebuilder, setText } from "../ui/dom.js";
import { counted, fixed } from "../ui/format.js";

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/** A matrix with more rows or columns than this is cut short. */
const MOST = 4;

/** @param {number} value */
const spell = (value) => fixed(Math.abs(value) < 0.005 ? 0 : value, 2).replace(/\.?0+$/, "");

/**
 * @template T
 * @param {T[]} all
 * @returns {(T | null)[]}
 */
const abridged = (all) => (all.length > MOST ? [...all.slice(0, MOST - 1), null] : all);

/** @param {number[][]} rows */
const cellsOf = (rows) =>
  abridged(rows).flatMap((row) =>
    abridged(row ?? rows[0]).map((value) => (row && value !== null ? value : null)),
  );

/** @type {(name: string, rows: number[][]) => HTMLElement} */
function matrix(name, rows) {
  const numbers = h("div", { class: "numbers" }, ...cellsOf(rows).map(() => h("span")));
  numbers.style.setProperty("--columns", String(Math.min(MOST, rows[0].length)));
  const shape = h("small", {}, ` ${rows.length}×${rows[0].length}`);
  return h("figure", {}, h("figcaption", {}, h("b", {}, name), shape), numbers);
}

/** @type {(rows: number[][]) => number[][][]} */
const weightsAndBiases = (rows) => [rows.map((row) => row.slice(1)), rows.map((row) => [row[0]])];

/** @type {(mark: string, rows: number[][], kind: string) => HTMLElement} */
function pair(mark, rows, kind) {
  const [weights, biases] = weightsAndBiases(rows);
  return h("div", { class: kind }, matrix(`W${mark}`, weights), matrix(`b${mark}`, biases));
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store }) {
  const count = h("span", { class: "subtitle" });
  const chain = h("div", { class: "chain", tabindex: 0, role: "group", "aria-label": "Matrices" });
  element.append(h("header", {}, h("h2", {}, "Multiplied out"), count), chain);
  const rebuild = rebuilder(chain);

  store.watch(["picture"], ({ picture }) => {
    if (!picture) return;
    const { single, network_weights, single_weights } = picture.studies.collapse;
    const guessed = Boolean(picture.options.collapse.guess);
    const layers = picture.state.weights.toReversed();
    setText(count, `${counted(network_weights, "weight")} → ${single_weights}`);
    rebuild([guessed, layers.map((rows) => rows.length)], () => [
      ...layers.map((rows, i) => pair(RAISED[layers.length - i], rows, "factor")),
      h(
        "div",
        { class: "product" },
        guessed ? "Your layer" : "One layer",
        pair("", single, "pair"),
      ),
    ]);
    const values = [...layers, single].flatMap(weightsAndBiases).flatMap(cellsOf);
    for (const [i, cell] of [...chain.querySelectorAll(".numbers > span")].entries()) {
      const value = values[i];
      setText(cell, value === null ? "…" : spell(value));
      cell.className = value === null || spell(value) === "0" ? "" : value < 0 ? "below" : "above";
    }
  });
}
