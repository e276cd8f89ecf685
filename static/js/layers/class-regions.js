// The regions that a multiclass rule gives each class, over its discriminants' own lines.

import { drawBoundary, ringMistakes } from "../draw/field.js";
import { css, palette } from "../draw/palette.js";
import { drawRegions } from "../draw/regions.js";
import { zeroLine } from "../draw/shapes.js";

/** @type {Layer} */
export const layer = {
  field(pen, view, { studies, options, data }) {
    const { regions, weights, pairs, predicted } = studies.multiclass;
    const { ofClass, muted } = palette();
    drawRegions(pen, view, regions);
    // The thresholds' lines are their boundary already, and softmax has no use for a score's zero.
    if (["largest", "pairwise"].includes(options.multiclass.rule)) {
      for (const [k, row] of weights.entries()) {
        const colour = pairs ? muted : css(ofClass(k));
        zeroLine(pen, view, row, { colour, width: 1.5, dash: [6, 5] });
      }
      drawBoundary(pen, view, regions.boundary);
    }
    ringMistakes(pen, view, data, predicted);
  },
};
