import { SPEEDS } from "./pace.js";

/**
 * The work that a built-in data set starts as. The data has a seed of its own, so that new
 * starting weights leave the points alone.
 * @param {Preset} preset
 * @returns {Work}
 */
export function workFrom({ experiment, bounds }) {
  const source = { ...experiment.data, seed: 0 };
  return { experiment: { ...experiment, data: source }, source, bounds, state: null, moments: [] };
}

/** @param {Preset} preset */
export const speedFor = (preset) =>
  SPEEDS.findIndex(({ epochs }) => epochs >= preset.epochs_per_second);

/**
 * A new data set's experiment, with as many of the user's settings as suit it.
 * @param {Experiment} fresh
 * @param {Experiment} own
 * @returns {Experiment}
 */
export function withSettings(fresh, own) {
  const sameTask = fresh.task === own.task;
  if (!sameTask && own.model.kind === "perceptron") return fresh;
  return {
    ...fresh,
    features: sameTask && own.task === "classification" ? own.features : fresh.features,
    model: { ...own.model, weights: null, loss: sameTask ? own.model.loss : null },
    training: own.training,
  };
}
