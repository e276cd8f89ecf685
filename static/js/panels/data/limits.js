// Tells that a file is past one of the reader's limits without uploading it. It only speaks when
// it is sure; the reader judges the rest.

import { whole } from "../../ui/format.js";

// As in engine/perceptarium/limits.py.
const MOST = { bytes: 25_000_000, rows: 100_000, columns: 1000, cells: 5_000_000 };
/** Room for titles, a header and notes. */
const SPARE_ROWS = 200;

/** The rows and columns that a text surely has. @param {string} text */
function leastSize(text) {
  const unquoted = text.replace(/"[^"]*"/g, "q");
  const lines = unquoted.split(/[\r\n]+/).filter((line) => /^[^\w#%@]*\w/.test(line));
  const middle = lines[lines.length >> 1]?.trim() ?? "";
  const separator = ["\t", ";", "|", " ", ","].find((mark) => middle.includes(mark)) ?? ",";
  const columns = middle.split(separator).filter((cell) => cell.trim()).length;
  // Spaces may lie within the cells of a table that has commas between them.
  const unsure = separator === " " && middle.includes(",");
  return { rows: lines.length - SPARE_ROWS, columns: unsure ? 0 : columns };
}

/** @type {(file: Blob) => Promise<string | null>} */
export async function pastLimit(file) {
  if (file.size > MOST.bytes) {
    const size = (Math.ceil(file.size / 1e5) / 10).toLocaleString("en");
    return `this file has ${size} MB, and a file may be at most ${MOST.bytes / 1e6} MB`;
  }
  // Workbooks and UTF-16 have zero bytes, and cannot be counted as they are.
  if ((await file.slice(0, 1000).text()).includes("\0")) return null;
  const { rows, columns } = leastSize(await file.text());
  const found = { rows, columns, cells: rows * columns };
  const names = /** @type {const} */ (["rows", "columns", "cells"]);
  const past = names.find((name) => found[name] > MOST[name]);
  return past ? `a table may have at most ${whole(MOST[past])} ${past}, and this has more` : null;
}
