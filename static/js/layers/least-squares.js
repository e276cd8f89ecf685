// The line with the least squared error.

import { palette } from "../draw/palette.js";
import { namedLine } from "../draw/regression.js";

/** @type {Layer} */
export const layer = {
  draw(pen, view, { studies }) {
    namedLine(pen, view, studies.least_squares.weights, palette().ink, "least squares", 0.1);
  },
};
