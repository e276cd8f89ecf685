// The points as a spreadsheet's columns: how each is shown, read from typed text, and written.

import { targetCount } from "../../core/points.js";
import { doubtAbout, parseNumber, subscript, termName } from "../../ui/format.js";
import { shortened } from "../../ui/names.js";

/**
 * @typedef {{inputs: number[], target: number | number[], test: boolean}} Row
 *
 * @typedef {object} Column
 * @property {string} title
 * @property {"input" | "target" | "test"} part
 * @property {string[]} [choices] if it has them, a value is a place among these
 * @property {(row: Row) => number} read
 * @property {(row: Row, value: number) => Row} write
 */

const LARGEST_NUMBER = 1e30;

/** @type {(points: Points, index: number) => Row} */
export const rowOf = ({ inputs, targets, test }, index) => ({
  inputs: inputs[index],
  target: targets[index],
  test: test[index],
});

/** As an array's `toSpliced`. @type {(points: Points, start: number, count: number, rows: Row[]) => Points} */
export function spliced(points, start, count, rows) {
  /** @type {<T>(all: T[], some: T[]) => T[]} */
  const splice = (all, some) => all.slice(0, start).concat(some, all.slice(start + count));
  const targets = /** @type {number[]} */ (rows.map((row) => row.target));
  return {
    ...points,
    inputs: splice(
      points.inputs,
      rows.map((row) => row.inputs),
    ),
    targets: splice(points.targets, targets),
    test: splice(
      points.test,
      rows.map((row) => row.test),
    ),
  };
}

/**
 * The reader names one-hot inputs "soil = clay", "soil = sand", and either side may hold " = " too.
 * @type {(points: Points, start: number) => Column | undefined}
 */
function oneHotAt({ input_names: names, inputs: [first] }, start) {
  const parts = names[start].split(" = ");
  for (let cut = 1; cut < parts.length; cut++) {
    const title = parts.slice(0, cut).join(" = ");
    let end = start;
    while (names[end]?.startsWith(`${title} = `)) end++;
    const sum = first?.slice(start, end).reduce((total, value) => total + value) ?? 1;
    if (end - start < 2 || Math.abs(sum - 1) > 0.01) continue;
    /** @type {(value: number) => (old: number, j: number) => number} */
    const mark = (value) => (old, j) => (j < start || j >= end ? old : Number(j === start + value));
    return {
      title,
      part: "input",
      choices: names.slice(start, end).map((name) => name.slice(title.length + 3)),
      read: (row) => row.inputs.slice(start, end).indexOf(1),
      write: (row, value) => ({ ...row, inputs: row.inputs.map(mark(value)) }),
    };
  }
}

/** @type {(points: Points, j: number) => Column} */
const numberAt = ({ input_names: names }, j) => ({
  title: /^x\d+$/.test(names[j]) ? termName(names[j], names.length) : names[j],
  part: "input",
  read: (row) => row.inputs[j],
  write: (row, value) => ({ ...row, inputs: row.inputs.with(j, value) }),
});

/** @type {(points: Points) => Column[]} */
function targetColumns(points) {
  const { classes, target_names } = points;
  const count = classes ? 1 : (target_names?.length ?? targetCount(points));
  const names = target_names?.length === count ? target_names : [];
  return Array.from({ length: count }, (_, k) => ({
    title: names[k] ?? (classes ? "Class" : `Target r${count > 1 ? subscript(k + 1) : ""}`),
    part: "target",
    choices: classes ?? undefined,
    read: (row) => [row.target].flat()[k],
    write: (row, value) => ({
      ...row,
      target: Array.isArray(row.target) ? row.target.with(k, value) : value,
    }),
  }));
}

/** @type {(points: Points) => Column[]} */
export function columnsOf(points) {
  const inputs = [];
  for (let j = 0; j < points.input_names.length; ) {
    const column = oneHotAt(points, j) ?? numberAt(points, j);
    inputs.push(column);
    j += column.choices?.length ?? 1;
  }
  /** @type {Column} */
  const test = {
    title: "Set",
    part: "test",
    choices: ["training", "test"],
    read: (row) => Number(row.test),
    write: (row, value) => ({ ...row, test: Boolean(value) }),
  };
  return [...inputs, ...targetColumns(points), test];
}

/** Several predictions share a cell, so its title gives their order. @param {Column[]} columns */
export function predictionTitle(columns) {
  const targets = columns.filter(({ part }) => part === "target");
  const names = targets.map(({ title }) => shortened(title, 16));
  return names.length > 1 ? `Prediction: ${names.join(", ")}` : "Prediction";
}

/** Every digit, as a cell is edited or copied. @type {(column: Column, row: Row) => string} */
export const textOf = ({ choices, read }, row) =>
  choices ? (choices[read(row)] ?? "mixed") : String(read(row));

/**
 * A choice may be given by any part that only it has.
 * @type {(column: Column, text: string) => number} NaN if the text does not suit the column
 */
export function valueIn({ choices }, text) {
  if (!choices) {
    const number = parseNumber(text);
    return Math.abs(number) <= LARGEST_NUMBER ? number : Number.NaN;
  }
  const typed = text.trim().toLowerCase();
  /** @type {((choice: string) => boolean)[]} */
  const tests = [
    (choice) => choice === text.trim(),
    (choice) => choice.toLowerCase() === typed,
    (choice) => choice.toLowerCase().startsWith(typed),
    (choice) => choice.toLowerCase().includes(typed),
  ];
  const found = tests.map((test) => choices.filter(test)).find((some) => some.length);
  return found?.length === 1 ? choices.indexOf(found[0]) : Number.NaN;
}

/** @type {(column: Column, typed: string) => string} */
export const whatSuits = ({ choices }, typed) =>
  choices
    ? `Type one of: ${choices.slice(0, 12).join(", ")}${choices.length > 12 ? ", …" : ""}`
    : doubtAbout(typed) || "Type a number, such as 0.5, within ±1e30";
