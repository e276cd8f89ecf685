// Draws the rows and columns that are in sight, and no others.

import { h } from "../../ui/dom.js";
import { whole } from "../../ui/format.js";
import { cellContent, verdict, verdictContent } from "./cells.js";
import { predictionTitle } from "./columns.js";
import { layoutOf } from "./layout.js";
import { TRIAL } from "./sheet.js";

const HEADER = -2;
const ROW_HEIGHT = 28;
/** The header's three lines and the trial row. */
const TOP_HEIGHT = 48 + ROW_HEIGHT;
const SPARE_ROWS = 4;

/**
 * Makes the children those with a run of consecutive numbers, keeping any that are there already.
 * @type {(parent: Element, attribute: string, run: number[], make: (n: number) => Element) => void}
 */
function keepOnly(parent, attribute, run, make) {
  const numberOf = (/** @type {Element} */ child) => Number(child.getAttribute(attribute));
  for (const child of [...parent.children]) if (!run.includes(numberOf(child))) child.remove();
  const kept = [...parent.children].map(numberOf);
  parent.prepend(...run.filter((n) => n < kept[0]).map(make));
  parent.append(...run.filter((n) => n > (kept.at(-1) ?? -Infinity)).map(make));
}

/**
 * @param {Store} store
 * @param {import("./sheet.js").Sheet} sheet
 * @param {(inputs: number[]) => import("./predictions.js").Answer | null | undefined} answerTo
 */
export function createGrid(store, sheet, answerTo) {
  const [top, body] = ["top", "body"].map((name) => h("div", { class: name, role: "rowgroup" }));
  const attributes = {
    role: "grid",
    tabindex: 0,
    "aria-label": "Points",
    "aria-multiselectable": true,
  };
  const element = h("div", attributes, top, body);
  element.style.setProperty("--row", `${ROW_HEIGHT}px`);
  /** @type {WeakMap<Element, string>} What each cell shows, so that the same is not drawn twice. */
  const shown = new WeakMap();
  let arrangedFor = "";
  let layout = layoutOf(sheet, 0);

  function rowsInSight() {
    const first = Math.max(0, Math.floor(element.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const fit = Math.ceil((element.clientHeight - TOP_HEIGHT) / ROW_HEIGHT) + 2 * SPARE_ROWS;
    return Array.from({ length: Math.min(fit, sheet.count() - first) }, (_, i) => first + i);
  }

  /** @type {(row: number, j: number) => HTMLElement} The prediction comes after the last column. */
  function emptyCell(row, j) {
    const column = sheet.columns[j];
    const title = column?.title ?? predictionTitle(sheet.columns);
    const cell = h("div", {
      id: `cell-${row}-${j}`,
      role: row === HEADER ? "columnheader" : "gridcell",
      "aria-colindex": j + 2,
      "data-column": j,
      class: !column ? "prediction" : column.choices ? "" : "numeric",
    });
    if (row === HEADER) cell.append(h("span", { title }, title));
    cell.style.width = `${layout.widths[j]}px`;
    return cell;
  }

  /** @param {number} row */
  function emptyLine(row) {
    const name = row === HEADER ? "Row" : row === TRIAL ? "Try" : whole(row + 1);
    const role = row === HEADER ? "columnheader" : "rowheader";
    const number = h("div", { role, class: "lead", "aria-colindex": 1 }, name);
    number.style.width = `${layout.lead}px`;
    const pinned = [...layout.widths.keys()].slice(layout.pinnedFrom).map((j) => emptyCell(row, j));
    const line = h(
      "div",
      { role: "row", "aria-rowindex": row + 3, "data-row": row },
      number,
      h("div", { class: "middle", role: "none" }),
      h("div", { class: "tail", role: "none" }, ...pinned),
    );
    if (row >= 0) line.style.top = `${row * ROW_HEIGHT}px`;
    return line;
  }

  /** @type {(cell: Element, key: unknown, build: () => Node[]) => void} */
  function put(cell, key, build) {
    if (shown.get(cell) !== JSON.stringify(key)) cell.replaceChildren(...build());
    shown.set(cell, JSON.stringify(key));
  }

  /** @type {(line: Element, index: number) => void} */
  function fill(line, index) {
    const row = sheet.row(index);
    const { first, count } = sheet.selection();
    const found = verdict(answerTo(row.inputs), index === TRIAL ? null : row.target, store.get());
    line.ariaSelected = String(index >= first && index < first + count);
    line.classList.toggle("mistake", found.wrong);
    for (const cell of line.querySelectorAll("[data-column]")) {
      const j = Number(cell.getAttribute("data-column"));
      const column = sheet.columns[j];
      cell.classList.toggle("cursor", index === sheet.cursor.row && j === sheet.cursor.column);
      if (!column) put(cell, found, () => verdictContent(found));
      else if (index !== TRIAL || column.part === "input")
        put(cell, column.read(row), () => cellContent(column, row));
    }
  }

  /** Starts afresh if the columns or their widths have changed. */
  function arrange() {
    body.style.height = `${sheet.count() * ROW_HEIGHT}px`;
    const latest = JSON.stringify([
      sheet.shape,
      whole(sheet.count()).length,
      element.clientWidth,
      store.get().theme,
    ]);
    if (latest === arrangedFor) return;
    arrangedFor = latest;
    layout = layoutOf(sheet, element.clientWidth);
    for (const group of [top, body]) {
      group.replaceChildren();
      group.style.width = `${layout.total}px`;
    }
  }

  function draw() {
    arrange();
    const { lead, lefts, widths, pinnedFrom, total } = layout;
    const [left, right] = [element.scrollLeft, element.scrollLeft + element.clientWidth];
    const rows = rowsInSight();
    const places = [...widths.keys()].filter(
      (j) => j < pinnedFrom && lefts[j] + widths[j] >= left && lefts[j] <= right,
    );
    element.ariaRowCount = String(sheet.count() + 2);
    element.ariaColCount = String(widths.length + 1);
    element.classList.toggle("more", right < total - 1);
    keepOnly(top, "data-row", [HEADER, TRIAL], emptyLine);
    keepOnly(body, "data-row", rows, emptyLine);
    for (const line of [...top.children, ...body.children]) {
      const row = Number(line.getAttribute("data-row"));
      const middle = /** @type {HTMLElement} */ (line.children[1]);
      middle.style.marginLeft = `${lefts[places[0]] - lead}px`;
      keepOnly(middle, "data-column", places, (j) => emptyCell(row, j));
      if (row !== HEADER) fill(line, row);
    }
    const cursor = element.querySelector(".cursor");
    if (cursor) element.setAttribute("aria-activedescendant", cursor.id);
    else element.removeAttribute("aria-activedescendant");
  }

  /** Scrolls no further than it takes to show the cursor. */
  function reveal() {
    arrange();
    const { row, column } = sheet.cursor;
    const { lead, lefts, widths, pinnedFrom, total } = layout;
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = element;
    const lowest = (row + 1) * ROW_HEIGHT + TOP_HEIGHT - clientHeight;
    if (row !== TRIAL) element.scrollTop = Math.min(row * ROW_HEIGHT, Math.max(scrollTop, lowest));
    const furthest = lefts[column] + widths[column] + total - lefts[pinnedFrom] - clientWidth;
    if (column < pinnedFrom)
      element.scrollLeft = Math.min(lefts[column] - lead, Math.max(scrollLeft, furthest));
    draw();
  }

  const pageRows = () => Math.max(1, Math.floor((element.clientHeight - TOP_HEIGHT) / ROW_HEIGHT));
  return { element, draw, reveal, rowsInSight, pageRows };
}

/** @typedef {ReturnType<typeof createGrid>} Grid */
