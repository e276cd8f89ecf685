// A disc round each point, with an area in proportion to its error. The largest is written out.

import { css, palette } from "../draw/palette.js";
import { label } from "../draw/shapes.js";
import { fixed } from "../ui/format.js";

/** The radius for an error of 1, as a share of the plot. */
const RADIUS = 0.05;

/** @type {Layer} */
export const layer = {
  draw(pen, view, { studies, data }) {
    /** @type {{rows: number[], errors: number[], worst: number}} */
    const { rows, errors, worst } = studies.point_errors;
    const { ofClass, ink } = palette();
    const radii = errors.map((error) => view.size * Math.min(1, RADIUS * Math.sqrt(error)));
    for (const [i, row] of rows.entries()) {
      const [x, y] = data.inputs[row];
      pen.fillStyle = pen.strokeStyle = css(ofClass(data.targets[row]));
      pen.beginPath();
      pen.arc(view.x(x), view.y(y), radii[i], 0, 2 * Math.PI);
      pen.globalAlpha = 0.2;
      pen.fill();
      pen.globalAlpha = 1;
      pen.stroke();
    }
    const shift = [0, -Math.max(radii[worst], 10) - 12];
    label(pen, view, data.inputs[rows[worst]], fixed(errors[worst], 2), ink, shift);
  },
};
