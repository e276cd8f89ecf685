// The four multiclass rules side by side. Pressing one puts it on the input plot.

import { describe } from "../core/paths.js";
import { freshPen, projection } from "../draw/canvas.js";
import { ringMistakes } from "../draw/field.js";
import { drawPoints } from "../draw/markers.js";
import { drawRegions } from "../draw/regions.js";
import { h, setText } from "../ui/dom.js";

const RULE = "options.multiclass.rule";
const MAP_SIZE = 220;

/** @param {number} share */
const roughly = (share) => (share > 0 && share < 0.005 ? "<1%" : `${Math.round(100 * share)}%`);

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store, editor, catalogue }) {
  const { enum: rules = [], names = {} } = describe(catalogue, RULE);
  const tiles = rules.map((rule) => {
    const canvas = h("canvas", { "aria-hidden": true });
    const figures = h("span", { class: "label" });
    const onclick = () => editor.change({ [RULE]: rule });
    const button = h("button", { onclick }, h("b", {}, names[rule]), canvas, figures);
    return { rule, canvas, figures, button };
  });
  element.append(
    h("header", {}, h("h2", {}, "Press a rule to enlarge it")),
    h("div", { class: "rules" }, ...tiles.map(({ button }) => button)),
  );

  store.watch(["picture", "theme"], ({ picture }) => {
    if (!picture) return;
    const { data, studies, options } = picture;
    for (const { rule, canvas, figures, button } of tiles) {
      const { regions, predicted, accuracy } = studies.multiclass.compared[rule];
      const pen = freshPen(canvas, MAP_SIZE, MAP_SIZE);
      const view = projection(regions.bounds, MAP_SIZE);
      drawRegions(pen, view, regions);
      drawPoints(pen, data, view, 3.6);
      ringMistakes(pen, view, data, predicted);
      setText(figures, `${roughly(accuracy)} right\n${roughly(regions.undecided_share)} hatched`);
      button.ariaPressed = String(rule === options.multiclass.rule);
    }
  });
}
