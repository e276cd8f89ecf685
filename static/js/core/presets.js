import { SPEEDS } from "./pace.js";

/**
 * The work that a built-in data set starts as. The data has a seed of its own, so that new
 * starting weights leave the points alone.
 * @param {Preset} preset
 * @returns {Work}
 */
export function workFrom({ experiment, bounds, axes }) {
  const source = { ...experiment.data, seed: 0 };
  const unstudied = { options: {}, marker: null };
  return {
    experiment: { ...experiment, data: source },
    source,
    bounds,
    axes: axes ?? undefined,
    state: null,
    moments: [],
    ...unstudied,
  };
}

/**
 * The slowest speed that reaches so many epochs a second; 0 is one update a second, and any
 * fraction is the fastest speed that is counted in updates alone.
 * @param {number} wanted
 */
export const speedFor = (wanted) =>
  wanted > 0 && wanted < 1
    ? SPEEDS.findIndex(({ epochs }) => epochs > 0) - 1
    : SPEEDS.findIndex(({ epochs, updates }) => epochs >= wanted || updates === Infinity);

/**
 * Whether the user has changed the model or the training that a data set came with.
 * @type {(own: Experiment, preset: {experiment: Experiment}) => boolean}
 */
export function isCustomised(own, preset) {
  const settings = (/** @type {Experiment} */ { features, model, training }) =>
    JSON.stringify([features, { ...model, weights: null }, training]);
  return settings(own) !== settings(preset.experiment);
}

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
