// The boundary of the one layer that a network's matrices multiply out to, or of a guess at it.

import { palette } from "../draw/palette.js";
import { zeroLine } from "../draw/shapes.js";

/** @type {Layer} */
export const layer = {
  caption: ({ options }) =>
    options.collapse.guess ? "Dashed: your single layer" : "Dashed: the matrices multiplied out",

  draw(pen, view, { studies }) {
    const stroke = { colour: palette().accent, width: 4, dash: [10, 10] };
    zeroLine(pen, view, studies.collapse.single[0], stroke);
  },
};
