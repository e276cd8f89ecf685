// A switch for each term of a quadratic discriminant, with its picture and its weight.

import { unpack } from "../draw/maps.js";
import { palette } from "../draw/palette.js";
import { paintTile } from "../draw/tile.js";
import { h, rebuilder, setText } from "../ui/dom.js";
import { fixed, percent, subscript, termName } from "../ui/format.js";

/** @typedef {{terms: string[], weights: number[], maps: Packed}} Basis */

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store, editor }) {
  const list = h("div", { class: "basis-list" });
  const accuracy = h("p", { class: "subtitle" });
  element.append(h("header", {}, h("h2", {}, "Basis functions φ(x)"), accuracy), list);
  const rebuild = rebuilder(list);
  const inUse = () => store.get().experiment.features.terms ?? ["x1", "x2"];

  /** @type {(term: string, j: number, terms: string[]) => {row: HTMLElement, tile: HTMLCanvasElement, weight: HTMLElement, box: HTMLInputElement}} */
  function termRow(term, j, terms) {
    const name = termName(term, 2);
    const onchange = () => {
      const kept = terms.filter((other) =>
        other === term ? box.checked : inUse().includes(other),
      );
      editor.change({ "features.terms": kept, "features.degree": 1 });
    };
    /** @type {HTMLInputElement} */
    const box = h("input", { type: "checkbox", role: "switch", "aria-label": name, onchange });
    const [tile, weight] = [h("canvas", { "aria-hidden": true }), h("span", { class: "label" })];
    const title = h("b", {}, `z${subscript(j + 1)} = ${name}`);
    return { row: h("label", {}, tile, h("div", {}, title, weight), box), tile, weight, box };
  }

  /** @type {ReturnType<typeof termRow>[]} */
  let rows = [];
  store.watch(["picture", "experiment", "theme"], ({ picture }) => {
    if (!picture) return;
    const { terms, weights, maps } = /** @type {Basis} */ (picture.studies.basis);
    const { negative: from, positive: to } = palette();
    rebuild(terms, () => {
      rows = terms.map(termRow);
      return rows.map(({ row }) => row);
    });
    for (const [j, { tile, weight, box }] of rows.entries()) {
      box.checked = inUse().includes(terms[j]);
      box.disabled = box.checked && inUse().length === 1;
      const last = box.disabled ? ", the only term left" : "";
      setText(weight, box.checked ? `weight ${fixed(weights[j], 2)}${last}` : "off");
      const reach = Math.max(-maps.low[j], maps.high[j]);
      paintTile(tile, unpack(maps)[j], { middle: 0, reach, from, to });
    }
    setText(accuracy, `${percent(picture.metrics.train_accuracy)} of points right`);
  });
}
