// The user's own names for columns and classes, and numbers in their own units.

import { isCurve } from "../core/points.js";
import { significant, subscript, termName, whole } from "./format.js";

/** Points that came from a table, and not from a recipe or a lesson. */
export const isNamed = (/** @type {Pick<Points, "target_names">} */ points) =>
  Boolean(points.target_names);

/** @type {(points: Points, j: number) => string} */
export const inputName = (points, j) =>
  /^x\d+$/.test(points.input_names[j]) ? `x${subscript(j + 1)}` : points.input_names[j];

/**
 * x1 → age, and x1*x2 → age·salary.
 * @type {(points: Points, term: string) => string}
 */
export function featureName(points, term) {
  if (!isNamed(points)) return termName(term, points.input_names.length);
  return term.replace(/x(\d+)(\^\d+)?|\*/g, (_, j, power = "") =>
    j ? inputName(points, j - 1) + termName(power, 0) : "·",
  );
}

/**
 * A class called 1 or yes means little without its column's name.
 * @type {(points: Points, k: number) => string}
 */
export function className({ classes, target_names }, k) {
  const name = classes?.[k] ?? "";
  const bare = /^([-+−.\d]+|yes|no|true|false)$/i.test(name);
  return bare && target_names?.length === 1 ? `${target_names[0]} = ${name}` : name;
}

/** @type {(points: Points, output: number) => string} */
export const outputName = (points, output) =>
  points.classes
    ? className(points, points.classes.length === 2 ? 1 : output)
    : (points.target_names?.[output] ?? "");

/** Whether the classes' names are short enough to stand side by side, on buttons or over columns. */
export const areBrief = (/** @type {string[]} */ classes) => classes.join("  ").length <= 18;

/**
 * The titles of the input plot's axes.
 * @type {(points: Points, axes: Work["axes"], slice?: Picture["slice"]) => string[]}
 */
export function axisTitles(points, axes, slice = null) {
  if (axes === "principal") {
    return [0, 1].map((k) => {
      const share = slice?.variance ? ` (${Math.round(100 * slice.variance[k])}% of variance)` : "";
      return `Component ${k + 1}${share}`;
    });
  }
  if (!isCurve(points)) return (axes ?? [0, 1]).map((j) => inputName(points, j));
  const { classes, target_names, input_names } = points;
  if (!target_names) return ["input x", "target r"];
  if (!classes) return [input_names[0], target_names.join(", ")];
  return [input_names[0], classes.length === 2 ? `P(${className(points, 1)})` : "P(class)"];
}

/** A measurement, such as 5.84 or 69,743. @param {number} value */
export const quantity = (value) =>
  Math.abs(value) >= 1000 && Math.abs(value) < 1e12
    ? whole(value).replace("-", "−")
    : significant(value, Math.abs(value) >= 100 ? 4 : 3);

/**
 * On one line. The middle goes, since a unit or a category comes at the end.
 * @type {(name: string, most: number) => string}
 */
export function shortened(name, most) {
  const letters = [...name.replace(/\s+/g, " ")];
  const end = Math.floor(0.4 * most);
  if (letters.length > most) letters.splice(most - end - 1, letters.length - most + 1, "…");
  return letters.join("");
}

/**
 * Inputs such as "soil = clay" differ only in their values, so the column's name gives way first.
 * @type {typeof shortened}
 */
export function shortenedUnit(name, most) {
  const [, column, value] = name.match(/^(.+) = (.+)$/s) ?? [];
  if (!column || name.length <= most) return shortened(name, most);
  // Columns may differ only in a number at the end.
  const end = `…${column.match(/\d*$/)}=${value}`;
  const room = most - end.length - 1;
  if (column.length + value.length < most) return `${column}=${value}`;
  return room < 1 ? shortened(value, most) : [...column].slice(0, room).join("") + end;
}

/** Plotly reads tags and entities in its labels. @param {string} text */
export const plainForPlotly = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
