// The table's keys, clicks and clipboard, as in a spreadsheet.

import { ARROWS } from "../../ui/keys.js";
import { showTip } from "../../ui/tooltip.js";
import { whatSuits } from "./columns.js";
import { TRIAL } from "./sheet.js";

/**
 * @param {import("./grid.js").Grid} grid
 * @param {import("./sheet.js").Sheet} sheet
 * @param {ReturnType<typeof import("./typing.js").createTyping>} typing
 */
export function listen(grid, sheet, typing) {
  const { element } = grid;

  /** Where a key takes the cursor, if it moves it. @param {KeyboardEvent} event */
  function destination({ key, ctrlKey, metaKey }) {
    const { row, column } = sheet.cursor;
    const far = ctrlKey || metaKey;
    const [right, down] = (ARROWS[key] ?? []).map((step) => (far && step ? step * Infinity : step));
    if (ARROWS[key]) return [down === -Infinity ? 0 : row + down, column + right];
    return {
      PageUp: [Math.max(0, row - grid.pageRows()), column],
      PageDown: [row + grid.pageRows(), column],
      Home: [far ? 0 : row, 0],
      End: [far ? Infinity : row, Infinity],
    }[key];
  }

  element.addEventListener("keydown", (event) => {
    const { key, shiftKey } = event;
    // AltGr, which some keyboards need for letters, comes as Ctrl with Alt.
    const command = (event.ctrlKey && !event.altKey) || event.metaKey;
    const { row, column } = sheet.cursor;
    const { choices, read } = sheet.columns[column] ?? {};
    const to = destination(event);
    if (to) sheet.moveTo(to[0], to[1], shiftKey);
    else if (key === "Insert" || (command && key === "Enter")) sheet.addRow();
    else if (key === "Delete" || (command && key === "Backspace")) sheet.deleteRows();
    else if (key === "Enter" || key === "F2") typing.begin();
    else if (key === "Backspace") typing.begin("");
    else if (command && key === "a") {
      sheet.moveTo(Infinity, column);
      sheet.moveTo(0, column, true);
    } else if (key === " " && choices && sheet.editable(row, column))
      sheet.fill((read(sheet.row(row)) + 1) % choices.length);
    else if (key.length === 1 && key !== " " && !command) typing.begin(key);
    else return;
    event.preventDefault();
    event.stopPropagation();
    grid.reveal();
  });

  // A second click edits, which is what a double click comes to, and works by touch.
  element.addEventListener("click", ({ target, shiftKey }) => {
    const at = (/** @type {string} */ name) =>
      Number(
        /** @type {Element} */ (target).closest(`[${name}]`)?.getAttribute(name) ?? Number.NaN,
      );
    const [row, column] = [at("data-row"), at("data-column")];
    if (!(row >= TRIAL)) return;
    const { cursor } = sheet;
    if (row === cursor.row && column === cursor.column && !shiftKey) typing.begin();
    else sheet.moveTo(row, sheet.columns[column] ? column : cursor.column, shiftKey);
  });

  // With no text selected, these go to the document and not to the grid.
  document.addEventListener("copy", (event) => {
    if (document.activeElement !== element) return;
    event.clipboardData?.setData("text/plain", sheet.copied());
    event.preventDefault();
  });
  /** @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text/plain").replace(/[\r\n]+$/, "");
    if (document.activeElement !== element || !text) return;
    const lines = text.split(/\r\n?|\n/).map((line) => line.split("\t"));
    const pasted = sheet.paste(lines);
    // Several rows that do not suit these columns are a table of their own, for the page to open.
    if (!pasted && lines.length > 1) return;
    event.preventDefault();
    const cell = element.querySelector(".cursor");
    const several = "These cells do not suit the columns from here on";
    const fault =
      lines[0].length > 1 ? several : whatSuits(sheet.columns[sheet.cursor.column], text);
    if (!pasted && cell) showTip(fault, cell.getBoundingClientRect());
  }
  addEventListener("paste", paste, true);
}
