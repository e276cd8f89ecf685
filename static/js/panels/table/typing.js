// The box, or the menu, that lies over a cell while it is being edited.

import { h } from "../../ui/dom.js";
import { showTip } from "../../ui/tooltip.js";
import { textOf, valueIn, whatSuits } from "./columns.js";
import { TRIAL } from "./sheet.js";

/**
 * @param {HTMLElement} frame which holds the grid
 * @param {import("./grid.js").Grid} grid
 * @param {import("./sheet.js").Sheet} sheet
 */
export function createTyping(frame, grid, sheet) {
  /** @type {{box: HTMLInputElement | HTMLSelectElement, column: import("./columns.js").Column, scroll: string} | null} */
  let open = null;
  /** Where a run of Tabs began, which Enter goes back to. */
  let run = { row: Number.NaN, column: 0 };
  const scroll = () => `${grid.element.scrollLeft} ${grid.element.scrollTop}`;

  function close() {
    if (!open) return;
    const { box } = open;
    open = null;
    if (document.activeElement === box) grid.element.focus({ preventScroll: true });
    box.remove();
  }

  /** @returns {boolean} whether what was typed suited the column */
  function commit() {
    if (!open) return true;
    const { box, column } = open;
    const value = box instanceof HTMLSelectElement ? box.selectedIndex : valueIn(column, box.value);
    if (Number.isNaN(value)) {
      const place = box.getBoundingClientRect();
      box.ariaInvalid = "true";
      setTimeout(() => showTip(whatSuits(column, box.value), place));
      return false;
    }
    close();
    if (!column.choices || value >= 0) sheet.fill(value);
    return true;
  }

  /** What does not suit is given up when the user goes elsewhere. */
  const finish = () => commit() || close();

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const { key, shiftKey } = event;
    event.stopPropagation();
    const arrows = open?.box instanceof HTMLInputElement ? ["ArrowUp", "ArrowDown"] : [];
    if (!["Escape", "Enter", "Tab", ...arrows].includes(key) || event.isComposing) return;
    event.preventDefault();
    const { row, column } = sheet.cursor;
    if (key === "Escape") return close();
    if (!commit()) return;
    const back = shiftKey || key === "ArrowUp" ? -1 : 1;
    if (run.row !== row) run = { row, column };
    if (key === "Tab") sheet.moveTo(row, column + back);
    else {
      // Enter stays in the trial row, for the next thing to try.
      const down = key === "Enter" && row === TRIAL ? 0 : back;
      sheet.moveTo(row + down, key === "Enter" ? run.column : column);
      run.row = Number.NaN;
    }
    grid.reveal();
  }

  /** @param {string} [typed] replaces what the cell holds */
  function begin(typed) {
    const { row, column: place } = sheet.cursor;
    if (open || !sheet.editable(row, place)) return;
    grid.reveal();
    const cell = grid.element.querySelector(".cursor")?.getBoundingClientRect();
    if (!cell) return;
    const column = sheet.columns[place];
    const label = `${column.title}, ${row === TRIAL ? "row to try" : `row ${row + 1}`}`;
    const attributes = { "aria-label": label, class: "typing", onkeydown, onblur: finish };
    const options = typed === undefined && column.choices?.map((name) => h("option", {}, name));
    const box = options
      ? h("select", { ...attributes, onchange: commit }, ...options)
      : h("input", { ...attributes, autocomplete: "off" });
    const { left, top } = frame.getBoundingClientRect();
    const lengths = {
      left: cell.left - left,
      top: cell.top - top,
      width: cell.width,
      height: cell.height,
    };
    for (const [name, length] of Object.entries(lengths))
      box.style.setProperty(name, `${length}px`);
    open = { box, column, scroll: scroll() };
    frame.append(box);
    box.focus({ preventScroll: true });
    if (box instanceof HTMLSelectElement) {
      box.selectedIndex = column.read(sheet.row(row));
      box.showPicker?.();
    } else {
      box.value = typed ?? textOf(column, sheet.row(row));
      if (typed === undefined) box.select();
    }
  }

  grid.element.addEventListener("scroll", () => open?.scroll === scroll() || finish());
  return { begin, finish, close };
}
