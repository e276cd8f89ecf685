// Each point's residual r − y, as a stroke from the fitted line, in the colour of its sign.

import { css, palette } from "../draw/palette.js";
import { polyline } from "../draw/shapes.js";

/** @type {Layer} */
export const layer = {
  draw(pen, view, { studies, data }) {
    /** @type {{rows: number[], outputs: number[]}} */
    const { rows, outputs } = studies.point_errors;
    const { positive, negative } = palette();
    for (const [i, row] of rows.entries()) {
      const [[x], r, y] = [data.inputs[row], data.targets[row], outputs[i]];
      const ends = [y, r].map((height) => [x, height]);
      polyline(pen, view, ends, { colour: css(r > y ? positive : negative), width: 2.5 });
    }
  },
};
