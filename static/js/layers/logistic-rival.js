// Logistic regression's boundary, to set beside the Gaussians'.

import { palette } from "../draw/palette.js";
import { zeroLine } from "../draw/shapes.js";

/** @type {Layer} */
export const layer = {
  draw(pen, view, { studies: { gaussians } }) {
    const stroke = { colour: palette().accent, width: 2.5, dash: [8, 6] };
    zeroLine(pen, view, gaussians.logistic.weights, stroke);
  },
};
