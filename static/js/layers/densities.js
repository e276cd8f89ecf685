// Each class's Gaussian as ellipses, over the regions that Bayes' rule gives the classes.

import { ringMistakes } from "../draw/field.js";
import { css, palette } from "../draw/palette.js";
import { drawRegions } from "../draw/regions.js";
import { label, polyline } from "../draw/shapes.js";
import { subscript } from "../ui/format.js";

/** @typedef {{mean: number[], axes: number[][]}} Density */

const CORNERS = 72;

/** @type {(density: Density, deviations: number) => number[][]} */
const ellipse = ({ mean, axes: [a, b] }, deviations) =>
  Array.from({ length: CORNERS + 1 }, (_, corner) => {
    const turn = (2 * Math.PI * corner) / CORNERS;
    return mean.map((m, j) => m + deviations * (a[j] * Math.cos(turn) + b[j] * Math.sin(turn)));
  });

/** @type {Layer} */
export const layer = {
  field(pen, view, { studies: { gaussians }, data }) {
    drawRegions(pen, view, gaussians.regions);
    for (const [k, density] of gaussians.classes.entries()) {
      const colour = css(palette().ofClass(k));
      polyline(pen, view, ellipse(density, 1), { colour, width: 2 });
      polyline(pen, view, ellipse(density, 2), { colour, width: 1 });
      label(pen, view, density.mean, "+", palette().ink, [0, 0]);
      label(pen, view, density.mean, `m${subscript(k)}`, palette().ink, [k ? 18 : -18, 0]);
    }
    ringMistakes(pen, view, data, gaussians.predicted);
  },
};
