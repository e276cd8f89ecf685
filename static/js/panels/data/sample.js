// The preview's picture of the table: its first rows, under each column's role and notes.

import { h } from "../../ui/dom.js";
import { counted, sentence, whole } from "../../ui/format.js";

/**
 * @typedef {import("./reading.js").Reading} Reading
 * @typedef {import("./reading.js").Column} Column
 * @typedef {(place: number, role: any) => void} SetRole
 */

export const PAGE_COLUMNS = 40;
const MOST_LISTED = 8;
const ROLES = { input: "Input", target: "Target", another: "Target too", ignored: "Ignored" };

/** @type {(column: Column, place: number, setRole: SetRole) => HTMLElement} */
function roleMenu({ name, role }, place, setRole) {
  const roles = Object.entries(ROLES).filter(([one]) => one !== "another" || role !== "target");
  const select = h(
    "select",
    {
      class: "role",
      "aria-label": `Role of ${name}`,
      onchange: () => setRole(place, select.value),
    },
    ...roles.map(([value, text]) => h("option", { value }, text)),
  );
  select.value = role;
  return select;
}

/** @param {Column} column */
function notes({ role, kind, distinct, missing, note }) {
  const words = `${counted(distinct, "value")}${role === "input" ? ", one-hot" : ""}`;
  const holds = { number: "Numbers", text: `Text: ${words}`, date: `Dates: ${words}` }[kind];
  return [
    h("p", {}, holds),
    ...(missing ? [h("p", { class: "noted" }, `${whole(missing)} missing`)] : []),
    ...(note ? [h("p", { class: "noted" }, sentence(note))] : []),
  ];
}

/** @type {(reading: Reading, first: number, setRole: SetRole) => HTMLElement} */
export function sampleTable({ columns, sample_lines }, first, setRole) {
  const shown = columns.slice(first, first + PAGE_COLUMNS);
  /** @type {(lead: HTMLElement, tag: "th" | "td", fill: (column: Column, j: number) => (Node | string)[]) => HTMLElement} */
  const row = (lead, tag, fill) =>
    h(
      "tr",
      {},
      lead,
      ...shown.map((column, j) =>
        h(tag, { "data-role": column.role, "data-kind": column.kind }, ...fill(column, first + j)),
      ),
    );
  const head = [
    row(h("th", {}, "Line"), "th", ({ name }) => [h("span", { title: name }, name)]),
    row(h("td"), "td", (column, j) => [roleMenu(column, j, setRole), ...notes(column)]),
  ];
  const body = sample_lines.map((line, i) =>
    row(h("th", { scope: "row" }, whole(line)), "td", ({ sample }) => [sample[i]]),
  );
  [head[0].className, head[1].className] = ["names", "roles"];
  const lone = shown.filter(({ role }) => role === "target").length === 1;
  return h(
    "table",
    { class: lone ? "one-target" : undefined },
    h("thead", {}, ...head),
    h("tbody", {}, ...body),
  );
}

/** @param {string[]} items */
function listed(items) {
  const more = items.length > MOST_LISTED ? ` and ${whole(items.length - MOST_LISTED)} more` : "";
  return items.slice(0, MOST_LISTED).join(", ") + more;
}

/**
 * What will be loaded, and all that will not. Some of it may be scrolled out of sight above.
 * @param {Reading} reading
 */
export function summary({ columns, classes, rows, dropped_rows, skipped_lines, problem }) {
  const having = (/** @type {string} */ role) => columns.filter((column) => column.role === role);
  const [inputs, targets, ignored] = ["input", "target", "ignored"].map(having);
  const predicts = listed(targets.map(({ name }) => name));
  const size = `${counted(rows, "row")}, ${counted(inputs.length, "input column")}`;
  const kinds = classes ? ` (${classes.length} classes: ${listed(classes)})` : "";
  const skipped = `${skipped_lines.length === 1 ? "line" : "lines"} ${listed(skipped_lines.map(String))}`;
  const leftOut = [
    dropped_rows && `${counted(dropped_rows, "row")} dropped for a missing value.`,
    skipped_lines.length && `Skipped as no part of the table: ${skipped}.`,
    ignored.length && `Ignored: ${listed(ignored.map(({ name }) => name))}.`,
  ].filter(Boolean);
  return [
    ...(problem ? [] : [h("p", {}, h("b", {}, size), " → ", h("b", {}, predicts), kinds)]),
    h("p", { class: "label" }, leftOut.join(" ") || (problem ? "" : "Nothing is left out.")),
  ];
}
