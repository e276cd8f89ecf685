// The three ways of giving the page a table.

import { h, icon } from "../../ui/dom.js";
import { pastedCells } from "./arrivals.js";

/** @param {(file: File) => void} take */
export function invitation(take) {
  const picker = h("input", { type: "file", hidden: "" });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) take(file);
    picker.value = "";
  });
  // A touch screen has no Ctrl+V, and only offers to paste into a box.
  const prompt = "Or paste cells from a spreadsheet";
  const box = h("textarea", { "aria-label": prompt, placeholder: prompt, rows: 2 });
  box.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    event.preventDefault();
    if (text) take(pastedCells(text));
  });
  box.addEventListener("beforeinput", (event) => event.preventDefault());
  const zone = h(
    "div",
    { class: "zone" },
    icon("table"),
    h("b", {}, "Drop a file here, or anywhere on the playground"),
    h("p", { class: "label" }, "CSV, TSV, text, XLSX or ARFF, with a row for each example"),
    h("button", { class: "primary", onclick: () => picker.click() }, "Choose a file"),
  );
  const limits = "Up to 25 MB, 100,000 rows and 1,000 columns. A saved experiment opens too.";
  return h("div", { class: "invitation" }, zone, box, h("p", { class: "label" }, limits), picker);
}
