// The table's rows, its cursor and its edits, with no drawing.

import { describe } from "../../core/paths.js";
import { columnsOf, rowOf, spliced, textOf, valueIn } from "./columns.js";

/** @typedef {import("./columns.js").Row} Row */

/** The row above the first, which is predicted but is no part of the data. */
export const TRIAL = -1;
const MOST_CELLS = 5_000_000;

/** @type {(value: number, low: number, high: number) => number} */
const within = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * @param {App} app
 * @param {() => void} onChange
 */
export function createSheet({ store, editor, catalogue }, onChange) {
  const mostRows = describe(catalogue, "Points.targets").maxItems ?? Infinity;
  let names = "";

  const sheet = {
    points: /** @type {Points | null} */ (null),
    columns: /** @type {import("./columns.js").Column[]} */ ([]),
    trial: /** @type {Row} */ ({ inputs: [], target: 0, test: false }),
    /** Counts the changes of columns. */
    shape: 0,
    /** The rows from `anchor` to `row` are selected. */
    cursor: { row: 0, column: 0, anchor: 0 },

    /** @returns {number} */
    count() {
      return sheet.points?.inputs.length ?? 0;
    },
    /** @type {() => boolean} A series' rows overlap, so no one of them can change alone. */
    locked: () => store.get().experiment.data.kind === "series",
    /** @type {(index: number) => Row} */
    row(index) {
      return index === TRIAL || !sheet.points ? sheet.trial : rowOf(sheet.points, index);
    },

    /** @type {(row: number, column: number) => boolean} */
    editable(row, column) {
      return row === TRIAL ? sheet.columns[column]?.part === "input" : !sheet.locked();
    },

    /** @returns {{first: number, count: number}} */
    selection() {
      const { row, anchor } = sheet.cursor;
      return { first: Math.min(row, anchor), count: Math.abs(row - anchor) + 1 };
    },

    /** @type {(row: number, column: number, extend?: boolean) => void} */
    moveTo(row, column, extend = false) {
      const last = sheet.count() - 1;
      const extending = extend && sheet.cursor.anchor !== TRIAL;
      const to = Math.min(last, Math.max(extending ? 0 : TRIAL, row));
      sheet.cursor = {
        row: to,
        column: within(column, 0, sheet.columns.length - 1),
        anchor: extending ? Math.min(last, sheet.cursor.anchor) : to,
      };
      onChange();
    },

    /** @type {(start: number, count: number, rows: Row[]) => boolean} whether there was room */
    splice(start, count, rows) {
      const total = sheet.count() - count + rows.length;
      const fits = total <= mostRows && total * sheet.trial.inputs.length <= MOST_CELLS;
      if (!fits) store.set({ remark: { title: "The table is full.", text: "Delete rows first." } });
      if (!fits || sheet.locked()) return false;
      editor.editPoints((points) => spliced(points, start, count, rows));
      return true;
    },

    /** Sets the cursor's column in every selected row. @param {number} value */
    fill(value) {
      const { read, write } = sheet.columns[sheet.cursor.column];
      const { first, count } = sheet.selection();
      const rows = Array.from({ length: count }, (_, i) => sheet.row(first + i));
      if (rows.every((row) => read(row) === value)) return;
      const written = rows.map((row) => write(row, value));
      if (first !== TRIAL) sheet.splice(first, count, written);
      else sheet.trial = written[0];
      onChange();
    },

    /** A copy of the cursor's row goes beneath it; the trial row goes to the end. */
    addRow() {
      const { row, column } = sheet.cursor;
      const place = row === TRIAL ? sheet.count() : row + 1;
      const copy = { ...sheet.row(row), test: false };
      if (sheet.splice(place, 0, [copy])) sheet.moveTo(place, column);
    },

    deleteRows() {
      const { first, count } = sheet.selection();
      if (first !== TRIAL && sheet.splice(first, count, []))
        sheet.moveTo(first, sheet.cursor.column);
    },

    /** The cursor's cell, or all of several selected rows. @returns {string} */
    copied() {
      const { first, count } = sheet.selection();
      const columns = count > 1 ? sheet.columns : [sheet.columns[sheet.cursor.column]];
      const quoted = (/** @type {string} */ text) =>
        // A spreadsheet would run a name such as =1+1.
        /^[=+@-]/.test(text) && Number.isNaN(Number(text)) ? `'${text}` : text;
      const line = (/** @type {Row} */ row) =>
        columns.map((column) => quoted(textOf(column, row).replace(/\s/g, " "))).join("\t");
      return Array.from({ length: count }, (_, i) => line(sheet.row(first + i))).join("\n");
    },

    /**
     * Writes cells from the cursor on, adding rows at the end if they are needed.
     * @param {string[][]} lines
     * @returns {boolean} false, with nothing written, unless every cell suits its column
     */
    paste(lines) {
      const { first } = sheet.selection();
      const columns = sheet.columns.slice(sheet.cursor.column);
      if (lines.some((cells) => cells.length > columns.length)) return false;
      const values = lines.map((cells) =>
        cells.map((text, j) => valueIn(columns[j], text.replace(/^'/, ""))),
      );
      if (values.flat().some(Number.isNaN)) return false;
      const start = first === TRIAL && lines.length > 1 ? sheet.count() : first;
      const rows = values.map((cells, i) => {
        const old = sheet.row(Math.min(start + i, sheet.count() - 1));
        return cells.reduce((row, value, j) => columns[j].write(row, value), old);
      });
      if (start === TRIAL) sheet.trial = rows[0];
      else sheet.splice(start, Math.min(rows.length, sheet.count() - start), rows);
      onChange();
      return true;
    },

    /** @param {AppState} now */
    follow({ points, source }) {
      sheet.points = points;
      if (!points) return onChange();
      const { input_names, classes, target_names, inputs } = points;
      const latest = JSON.stringify([source.name, input_names, classes, target_names]);
      if (latest !== names) {
        sheet.columns = columnsOf(points);
        const outputs = classes ? 1 : (target_names?.length ?? 1);
        const target = outputs > 1 ? Array(outputs).fill(0) : 0;
        const blank = { inputs: input_names.map(() => 0), target, test: false };
        sheet.trial = inputs.length ? rowOf(points, 0) : blank;
        sheet.cursor = { row: 0, column: 0, anchor: 0 };
        sheet.shape++;
        names = latest;
      }
      const { row, column, anchor } = sheet.cursor;
      sheet.moveTo(row, column, anchor !== row);
    },
  };
  return sheet;
}

/** @typedef {ReturnType<typeof createSheet>} Sheet */
