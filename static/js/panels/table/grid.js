// Draws the rows and columns that are in sight, and no others.

import { h } from "../../ui/dom.js";
import { whole } from "../../ui/format.js";
import { cellContent, verdict, verdictContent } from "./cells.js";
import { layoutOf } from "./layout.js";
import { TRIAL } from "./sheet.js";

const HEADER = -2;
const ROW_HEIGHT = 28;
/** The header's three lines and the trial row. */
const TOP_HEIGHT = 48 + ROW_HEIGHT;
const SPARE_ROWS = 4;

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
  /** @type {Map<number, HTMLElement>} */
  const lines = new Map();
  /** @type {WeakMap<Element, string>} What each cell shows, so that the same is not drawn twice. */
  const shown = new WeakMap();
  let drawnFor = "";
  const layout = () => layoutOf(sheet, element.clientWidth);

  function rowsInSight() {
    const first = Math.max(0, Math.floor(element.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const fit = Math.ceil((element.clientHeight - TOP_HEIGHT) / ROW_HEIGHT) + 2 * SPARE_ROWS;
    return Array.from({ length: Math.min(fit, sheet.count() - first) }, (_, i) => first + i);
  }

  /** @type {(row: number, places: number[], plan: ReturnType<typeof layout>) => HTMLElement} */
  function emptyLine(row, places, { lead, widths, lefts, pinnedFrom }) {
    /** @param {number} j the prediction comes after the last column */
    const cell = (j) => {
      const column = sheet.columns[j];
      const title = column?.title ?? "Prediction";
      const made = h("div", {
        id: `cell-${row}-${j}`,
        role: row === HEADER ? "columnheader" : "gridcell",
        "aria-colindex": j + 2,
        "data-column": j,
        class: !column ? "prediction" : column.choices ? "" : "numeric",
      });
      if (row === HEADER) made.append(h("span", { title }, title));
      made.style.width = `${widths[j]}px`;
      return made;
    };
    const name = row === HEADER ? "Row" : row === TRIAL ? "Try" : whole(row + 1);
    const role = row === HEADER ? "columnheader" : "rowheader";
    const number = h("div", { role, class: "lead", "aria-colindex": 1 }, name);
    number.style.width = `${lead}px`;
    number.style.marginRight = `${lefts[places[0]] - lead}px`;
    const pinned = [...widths.keys()].slice(pinnedFrom).map(cell);
    const tail = h("div", { class: "tail", role: "none" }, ...pinned);
    const line = h("div", { role: "row", "aria-rowindex": row + 3, "data-row": row });
    line.append(number, ...places.map(cell), tail);
    if (row >= 0) line.style.top = `${row * ROW_HEIGHT}px`;
    return line;
  }

  /** @type {(cell: Element, key: unknown, build: () => Node[]) => void} */
  function put(cell, key, build) {
    if (shown.get(cell) !== JSON.stringify(key)) cell.replaceChildren(...build());
    shown.set(cell, JSON.stringify(key));
  }

  /** @type {(line: HTMLElement, index: number) => void} */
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

  function draw() {
    const plan = layout();
    const { lead, lefts, widths, pinnedFrom, total } = plan;
    element.ariaRowCount = String(sheet.count() + 2);
    element.ariaColCount = String(widths.length + 1);
    top.style.width = body.style.width = `${total}px`;
    body.style.height = `${sheet.count() * ROW_HEIGHT}px`;
    const [left, right] = [element.scrollLeft, element.scrollLeft + element.clientWidth];
    element.classList.toggle("more", right < total - 1);
    const places = [...widths.keys()].filter(
      (j) => j < pinnedFrom && lefts[j] + widths[j] >= left && lefts[j] <= right,
    );
    const names = [...places, ...[...sheet.columns.keys()].slice(pinnedFrom)].map((j) => {
      const { title, choices } = sheet.columns[j];
      return [j, title, choices];
    });
    const key = JSON.stringify([names, lead, total, pinnedFrom, store.get().theme]);
    const wanted = [HEADER, TRIAL, ...rowsInSight()];
    for (const [row, line] of lines) {
      if (key === drawnFor && wanted.includes(row)) continue;
      line.remove();
      lines.delete(row);
    }
    drawnFor = key;
    for (const row of wanted) {
      const line = lines.get(row) ?? emptyLine(row, places, plan);
      if (!lines.has(row)) {
        const parent = row < 0 ? top : body;
        const next = [...parent.children].find((one) => Number(one.getAttribute("data-row")) > row);
        parent.insertBefore(line, next ?? null);
      }
      lines.set(row, line);
      if (row !== HEADER) fill(line, row);
    }
    const cursor = element.querySelector(".cursor");
    if (cursor) element.setAttribute("aria-activedescendant", cursor.id);
    else element.removeAttribute("aria-activedescendant");
  }

  /** Scrolls no further than it takes to show the cursor. */
  function reveal() {
    draw();
    const { row, column } = sheet.cursor;
    const { lead, lefts, widths, pinnedFrom, total } = layout();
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
