// The softened network's field, over the boundary that its steps had.

import { drawBoundary, drawField } from "../draw/field.js";

/** @type {Layer} */
export const layer = {
  field(pen, view, picture) {
    const { grid, sharp_boundary } = picture.studies.softening;
    drawField(pen, { ...picture, grid }, null, view);
    pen.globalAlpha = 0.2;
    drawBoundary(pen, view, sharp_boundary);
  },
};
