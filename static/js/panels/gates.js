// Every gate, as a small picture of its truth table to pick.

import { classMarker } from "../draw/markers.js";
import { h, rebuilder, setText } from "../ui/dom.js";

/** @typedef {{name: string, targets: number[]}} Gate */

/** The rows 00, 01, 10, 11 in reading order, as they lie on the plot. */
const AS_PLOTTED = [1, 3, 0, 2];

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store, editor }) {
  const [note, grid] = [h("span", { class: "subtitle" }), h("div", { class: "choices" })];
  element.append(h("header", {}, h("h2", {}, "Pick a gate"), note), grid);
  const rebuild = rebuilder(grid);

  /** @param {Gate} gate */
  function button({ name, targets }) {
    const onclick = () => editor.editPoints((points) => ({ ...points, targets }));
    const corners = AS_PLOTTED.map((row) => classMarker(targets[row]));
    const help = `Gives ${targets.join(", ")} for the inputs 00, 01, 10, 11.`;
    const attributes = { "aria-label": name, "data-help": help, onclick };
    return h("button", attributes, h("span", { class: "corners" }, ...corners), name);
  }

  store.watch(["picture", "theme"], ({ picture, theme }) => {
    if (!picture) return;
    /** @type {{gates: Gate[], name: string, separable: boolean}} */
    const { gates, name, separable } = picture.studies.gate;
    rebuild(theme, () => gates.map(button));
    for (const one of grid.children) one.ariaPressed = String(one.ariaLabel === name);
    setText(note, `${name} is ${separable ? "" : "not "}separable`);
    note.dataset.separable = String(separable);
  });
}
