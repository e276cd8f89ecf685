// The preview's menus for how the file is read.

import { h } from "../../ui/dom.js";

/** @typedef {import("./reading.js").Reading} Reading */

const HEADER_LINES = 50;
const SEPARATORS = {
  comma: "Comma",
  semicolon: "Semicolon",
  tab: "Tab",
  bar: "Bar |",
  tabs: "Runs of tabs",
  spaces: "Spaces",
};

/**
 * The menus that apply to a file. One that could not be read has those that may put it right.
 * @param {{reading: Reading | null, sheets: string[], options: import("./reading.js").Options}} preview
 * @param {string | null} wanted the option that would settle the problem
 * @param {(name: string, value: string) => void} choose
 */
export function readingControls({ reading, sheets, options }, wanted, choose) {
  /** @type {(name: string, title: string, entries: string[][]) => HTMLElement} */
  function menu(name, title, entries) {
    const value = String(options[name] ?? { match_case: false, ...Object(reading) }[name] ?? "");
    const open = value ? [] : [h("option", { value: "" }, reading ? "Choose…" : "Automatic")];
    const select = h(
      "select",
      { "aria-label": title, onchange: () => choose(name, select.value) },
      ...open,
      ...entries.map(([value, text]) => h("option", { value }, text)),
    );
    select.value = value;
    const label = h("span", { class: "label" }, title);
    return h("label", { class: name === wanted ? "wanted" : undefined }, label, select);
  }

  const lines = Array.from({ length: HEADER_LINES + (reading?.header_row ?? 0) }, (_, i) => [
    `${i + 1}`,
    `Line ${i + 1}`,
  ]);
  // ARFF states its names, and has no header row.
  const stated =
    reading?.header_row === 0 && reading.columns.some(({ name }) => !/^column \d+$/.test(name));
  const merged = reading?.columns.some(({ note, role }) => note && role !== "ignored");
  const separated = reading ? reading.separator : !sheets.length;
  return [
    sheets.length > 1 &&
      menu(
        "sheet",
        "Sheet",
        sheets.map((name) => [name, name]),
      ),
    !stated && menu("header_row", "Header row", [["0", "None"], ...lines]),
    !stated && separated && menu("separator", "Separator", Object.entries(SEPARATORS)),
    reading &&
      ((separated && !stated) || reading.problem || options.decimal) &&
      menu("decimal", "Decimal mark", [
        ["point", "Point: 1.5"],
        ["comma", "Comma: 1,5"],
      ]),
    (merged || options.match_case) &&
      menu("match_case", "Letter case", [
        ["false", "Yes = yes"],
        ["true", "Yes ≠ yes"],
      ]),
    reading &&
      menu("task", "Task", [
        ["classification", "Classification"],
        ["regression", "Regression"],
      ]),
  ].filter((control) => control instanceof HTMLElement);
}
