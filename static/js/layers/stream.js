// A stream of points: the latest stand out, beside the line that was fitted to the first.

import { palette } from "../draw/palette.js";
import { namedLine, traceDisc } from "../draw/regression.js";
import { polyline } from "../draw/shapes.js";

/** How much of the other points is hidden. */
const VEIL = 0.86;

/** @type {Layer} */
export const layer = {
  draw(pen, view, { studies, data, state, grid }) {
    /** @type {{latest: number[], one_off: number[]}} */
    const { latest, one_off } = studies.stream;
    const { surface, ink, accent } = palette();
    Object.assign(pen, { fillStyle: surface, globalAlpha: VEIL });
    pen.fillRect(0, 0, view.size, view.size);
    for (const [age, row] of latest.entries()) {
      Object.assign(pen, { fillStyle: ink, globalAlpha: 0.35 + (0.65 * age) / latest.length });
      traceDisc(pen, view, data, row, view.size / 90);
      pen.fill();
    }
    pen.globalAlpha = 1;
    const [bias, slope] = state.weights[0][0];
    const ends = grid.bounds[0].map((x) => [x, bias + slope * x]);
    polyline(pen, view, ends, { colour: accent, width: 3 });
    namedLine(pen, view, one_off, ink, "fitted once");
  },
};
