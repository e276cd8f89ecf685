// Who takes part in a race: the run as it is, and rivals that each change one setting.

import { at, changed } from "./paths.js";
import { NAMES, SETTINGS } from "./settings.js";
import { VIEWS } from "./views.js";

/**
 * @typedef {object} Rival
 * @property {string} path its setting
 * @property {Record<string, unknown>} changes by path: that setting, and whatever must go with it
 */

export const MOST_RIVALS = 3;
/** Every lane's weights travel in each request, which may only be so large. */
const MOST_WEIGHTS = 400_000;
export const LETTERS = "ABCD";

const tidy = (/** @type {number} */ number) => Number(number.toPrecision(6));
const named = (/** @type {string} */ value) => NAMES[value];
/** @type {(usual: unknown, otherwise: unknown) => (value: unknown) => unknown} */
const either = (usual, otherwise) => (value) => (value === usual ? otherwise : usual);

/**
 * What a rival may change: how a value is written, and one worth racing against the run's own.
 * @type {Record<string, {label: (value: any) => string, other: (value: any) => unknown}>}
 */
export const CONTESTS = {
  "training.learning_rate": {
    label: (rate) => `η = ${rate}`,
    other: (rate) => tidy(rate < 10 ? rate * 10 : rate / 100),
  },
  "training.momentum": { label: (alpha) => `α = ${alpha}`, other: either(0.9, 0) },
  "training.optimizer": { label: named, other: either("adam", "sgd") },
  "training.batch_size": {
    label: (size) => (size ? `Batch of ${size}` : "Full batch"),
    other: either(1, null),
  },
  "model.activation": { label: named, other: either("relu", "tanh") },
  "model.loss": {
    label: (loss) => named(loss ?? "cross_entropy"),
    other: either("squared", "cross_entropy"),
  },
  "training.l1": { label: (penalty) => `λ₁ = ${penalty}`, other: either(0.01, 0) },
  "training.l2": { label: (penalty) => `λ₂ = ${penalty}`, other: either(0.01, 0) },
  "training.adaptive": { label: (on) => (on ? "Adaptive η" : "Fixed η"), other: (on) => !on },
  "training.reduction": { label: (step) => `${named(step)} step`, other: either("sum", "mean") },
  "training.shuffle": { label: (on) => (on ? "Shuffled" : "In order"), other: (on) => !on },
};

/** @param {string} path */
export const settingAt = (path) => SETTINGS.find((one) => one.path === path) ?? { path };

/** @type {(path: string, experiment: Experiment) => boolean} */
export const applies = (path, experiment) => settingAt(path).when?.(experiment) ?? true;

/** Whether Play and the other buttons of the run bar drive a race. */
export const isRacing = (/** @type {AppState} */ { view, lessonStep }) =>
  view ? VIEWS[view].panels.includes("race") : Boolean(lessonStep?.rivals.length);

/** @type {(path: string, value: unknown) => Rival} */
const rival = (path, value) => ({ path, changes: { [path]: value } });

/** Until the user chooses: a slower rate, a faster one, and another way of stepping. */
function usualRivals(/** @type {Experiment} */ experiment) {
  const rate = "training.learning_rate";
  const third = ["training.momentum", "training.batch_size"].filter((path) =>
    applies(path, experiment),
  )[0];
  return [
    rival(rate, tidy(experiment.training.learning_rate / 10)),
    ...[rate, third].map((path) => rival(path, CONTESTS[path].other(at(experiment, path)))),
  ];
}

/** @type {(now: AppState) => Rival[]} */
export function rivalsOf({ lessonStep, options, experiment }) {
  if (!lessonStep) return options.race?.rivals ?? usualRivals(experiment);
  return lessonStep.rivals.flatMap((change) =>
    Object.keys(CONTESTS)
      .filter((path) => at(change, path) !== undefined)
      .slice(0, 1)
      .map((path) => rival(path, at(change, path))),
  );
}

/**
 * Each lane's label and changes. A rival whose setting has ceased to apply changes nothing.
 * @param {AppState} now
 */
export function lanesOf(now) {
  const { experiment } = now;
  const rivals = rivalsOf(now);
  const fit = (/** @type {Rival} */ { path }) => applies(path, experiment);
  const varied = [...new Set(rivals.filter(fit).map(({ path }) => path))];
  const own = varied.map((path) => CONTESTS[path].label(at(experiment, path))).join(", ");
  return [
    { label: own || "As it is", changes: {} },
    ...rivals.map((one) =>
      fit(one)
        ? { label: CONTESTS[one.path].label(one.changes[one.path]), changes: one.changes }
        : { label: "As it is", changes: {} },
    ),
  ];
}

/** How many lanes can run: all of them, unless the network is very large. */
export function roomFor(/** @type {Experiment} */ { model: { hidden } }) {
  const weights = hidden.reduce((sum, units, i) => sum + units * (hidden[i - 1] ?? 1), 1);
  return Math.max(1, Math.floor(MOST_WEIGHTS / weights));
}

/** The lanes as the server takes them. */
export const changesOf = (/** @type {AppState} */ now) =>
  lanesOf(now)
    .slice(0, roomFor(now.experiment))
    .map(({ changes }) => changed({}, changes));
