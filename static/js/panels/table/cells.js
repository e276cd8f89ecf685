// What is written in the table's cells.

import { classMarker } from "../../draw/markers.js";
import { h, icon } from "../../ui/dom.js";
import { significant } from "../../ui/format.js";
import { textOf } from "./columns.js";

/** @typedef {import("./columns.js").Row} Row */

const MOST_OUTPUTS = 4;
const words = (/** @type {string} */ text) => h("span", {}, text);

/** Measurements are shown whole, and the endless digits of a drawn point are not. */
const short = (/** @type {number} */ value) =>
  String(value).length <= 9 ? String(value).replace("-", "−") : significant(value, 5);

/** @type {(column: import("./columns.js").Column, row: Row) => Node[]} */
export function cellContent(column, row) {
  if (!column.choices) return [words(short(column.read(row)))];
  const name = words(textOf(column, row));
  if (column.part === "test")
    return [h("i", { class: `swatch ${row.test ? "test" : "train"}` }), name];
  return column.part === "target" ? [classMarker(column.read(row)), name] : [name];
}

/**
 * @param {import("./predictions.js").Answer | null | undefined} answer
 * @param {Row["target"] | null} target null in the trial row
 * @param {AppState} now
 * @returns {{label?: number, text: string, detail: string, wrong: boolean}}
 */
export function verdict(answer, target, { points, experiment }) {
  if (!answer || !points) return { text: answer === null ? "–" : "", detail: "", wrong: false };
  const { outputs, label } = answer;
  if (!points.classes || label === undefined) {
    const shown = outputs.slice(0, MOST_OUTPUTS).map((y) => significant(y, 4));
    const miss = outputs.length === 1 && target !== null ? outputs[0] - [target].flat()[0] : null;
    const detail = miss === null ? "" : `${miss > 0 ? "+" : ""}${significant(miss, 2)}`;
    return {
      text: shown.join(", ") + (outputs.length > MOST_OUTPUTS ? ", …" : ""),
      detail,
      wrong: false,
    };
  }
  const chance = outputs.length > 1 ? outputs[label] : label ? outputs[0] : 1 - outputs[0];
  return {
    label,
    text: points.classes[label] ?? "",
    detail: experiment.model.kind === "perceptron" ? "" : `${Math.round(100 * chance)}%`,
    wrong: target !== null && label !== target,
  };
}

/** @type {(found: ReturnType<typeof verdict>) => Node[]} */
export const verdictContent = ({ label, text, detail, wrong }) => [
  ...(label === undefined ? [] : [classMarker(label)]),
  words(text),
  ...(wrong ? [h("b", { role: "img", "aria-label": "mistake" }, icon("close"))] : []),
  h("small", {}, detail),
];
