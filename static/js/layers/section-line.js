// The line along which the Gaussians' section is charted.

import { palette } from "../draw/palette.js";
import { arrow } from "../draw/shapes.js";

/** @type {Layer} */
export const layer = {
  draw(pen, view, { studies: { gaussians } }) {
    const [from, to] = gaussians.section.ends;
    arrow(pen, view, from, to, { colour: palette().muted, width: 1.5, dash: [2, 4] });
  },
};
