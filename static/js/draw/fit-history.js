// What the pictures of a regression's earlier fits have in common.

import { css, palette } from "./palette.js";

/** @typedef {{epoch: number, training: number | null, validation: number | null}} Errors */

const FIT_CLASSES = [1, 2, 4, 5, 6];

/** A chosen epoch has the same colour on the plot, on the error chart and on its chip. */
export const fitColour = (/** @type {Picture} */ { options }, /** @type {number} */ epoch) =>
  css(palette().ofClass(FIT_CLASSES[options.fit_history.epochs.indexOf(epoch)]));
