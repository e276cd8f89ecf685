// What to ask for in order to draw a field.

import { isCurve } from "./points.js";

/** Samples along a side: few while things move, and many once they stand still. */
const GRID = { coarse: 72, sharp: 128, fine: 256, curve: 256 };
/** A finer grid is not worth more multiplications than this, nor more bytes. */
const FINE_WORK = 2e9;
const FINE_BYTES = 600_000;
/** Cells times inputs or features, all of which the server makes for each request. */
const MOST_NUMBERS = { moving: 1e6, fine: 6e6 };

/** @type {(now: AppState, fine: boolean) => number} */
export function gridSize({ points, experiment, state }, fine) {
  if (points && isCurve(points)) return GRID.curve;
  const outputs = state?.weights.at(-1)?.length ?? 1;
  const work = experiment.model.hidden.reduce((sum, units) => sum + units * units, 1);
  const inputs = experiment.data.kind === "points" ? experiment.data.input_names : null;
  const width = Math.max(inputs?.length ?? 2, state?.features.length ?? 0);
  const cells = MOST_NUMBERS[fine ? "fine" : "moving"] / width;
  const affordable = Math.sqrt(Math.min(FINE_WORK / work, FINE_BYTES / outputs, cells));
  // A threshold's field has hard edges, where coarse cells would show.
  const moving = experiment.model.kind === "perceptron" && outputs < 5 ? GRID.sharp : GRID.coarse;
  return Math.floor(Math.min(fine ? GRID.fine : moving, affordable));
}

/**
 * How many inputs are plotted, known even before the points have come.
 * @param {AppState} now
 * @param {Catalogue} catalogue
 */
export function dimensionOf({ points, source, experiment, lessonStep }, { presets }) {
  if (lessonStep) return lessonStep.dimension;
  const listed = experiment.data.kind === "points" ? experiment.data : points;
  const known =
    listed?.input_names ?? listed?.inputs[0] ?? presets[source.name].thumbnail.inputs[0];
  return Math.min(2, known?.length ?? (experiment.task === "regression" ? 1 : 2));
}
