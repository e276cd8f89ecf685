// The Gaussians' discriminant beside logistic regression's.

import { h, setText } from "../ui/dom.js";
import { fixed, percent, snapped } from "../ui/format.js";

/** @typedef {{weights: number[] | null, parameters: number, accuracy: number}} Fit */

/** @type {(j: number) => (fit: Fit) => string} */
const weight = (j) => (fit) =>
  fit.weights ? fixed(snapped(fit.weights[j], 0.01), 2) : "not linear";

/** @type {Record<string, (fit: Fit) => string>} */
const ROWS = {
  "Weight w₁": weight(1),
  "Weight w₂": weight(2),
  "Bias w₀": weight(0),
  "Points right": ({ accuracy }) => percent(accuracy),
  "Numbers estimated": ({ parameters }) => String(parameters),
};
const FITS = { bayes: "Gaussians", logistic: "Logistic" };

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  const headings = Object.entries(FITS).map(([fit, name]) =>
    h("th", { scope: "col" }, h("i", { class: fit }), name),
  );
  const rows = Object.entries(ROWS).map(([name, read]) => {
    const cells = Object.keys(FITS).map((fit) => {
      const cell = h("td");
      store.watch(["picture"], ({ picture }) => {
        if (picture) setText(cell, read(picture.studies.gaussians[fit]));
      });
      return cell;
    });
    return h("tr", {}, h("th", { scope: "row" }, name), ...cells);
  });
  const angle = h("span", { class: "label", "data-testid": "fits-angle" });
  store.watch(["picture"], ({ picture }) => {
    const degrees = picture?.studies.gaussians.angle ?? null;
    setText(angle, degrees === null ? "" : `The lines are ${fixed(degrees, 1)}° apart`);
  });
  element.append(
    h("header", {}, h("h2", {}, "Two fits"), angle),
    h("table", {}, h("tr", {}, h("td"), ...headings), ...rows),
  );
}
