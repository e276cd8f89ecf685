// The boundary of the best weights so far.

import { palette } from "../draw/palette.js";
import { zeroLine } from "../draw/shapes.js";

/** @type {Layer} */
export const layer = {
  draw(pen, view, { studies }) {
    const stroke = { colour: palette().accent, width: 3, dash: [9, 6] };
    zeroLine(pen, view, studies.replay.best_weights, stroke);
  },
};
