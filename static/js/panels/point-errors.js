// The loss as a curve, with every training point at its place on it.

import { mountChart } from "../draw/chart.js";
import { css, palette } from "../draw/palette.js";
import { axis, classMarkers, curve, dots } from "../draw/plain-chart.js";
import { h } from "../ui/dom.js";

/** @typedef {{fits: number[], errors: number[]}} Fits */

/** @param {Picture} picture */
function figure({ studies, data }) {
  /** @type {Fits & {rows: number[], largest: number, curve: Fits}} */
  const { fits, errors, rows, largest, curve: loss } = studies.point_errors;
  const { muted, positive, negative } = palette();
  const markers = data.classes
    ? classMarkers(rows.map((row) => data.targets[row]))
    : { color: fits.map((residual) => css(residual > 0 ? positive : negative)) };
  const layout = data.classes
    ? {
        xaxis: axis("probability given to its own class", { range: [0, 1.02] }),
        yaxis: axis("cross-entropy", { range: [0, Math.max(5, Math.ceil(largest))] }),
      }
    : { xaxis: axis("residual r − y"), yaxis: axis("½ (r − y)²", { rangemode: "tozero" }) };
  return { data: [curve(loss.fits, loss.errors, muted), dots(fits, errors, markers)], layout };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  element.append(h("header", {}, h("h2", {}, "Each point's error")));
  mountChart(element, store, "Each point's error, which rises as its fit gets worse", figure);
}
