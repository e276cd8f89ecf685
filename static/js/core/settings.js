// When each setting applies and what goes with it. A new setting is one more row in the table.

import { presetOf } from "./own-data.js";
import { describe } from "./paths.js";

/**
 * @typedef {object} Setting
 * @property {string} path
 * @property {(number | null)[]} [stops] makes it a slider
 * @property {(experiment: Experiment) => boolean} [when] it applies
 * @property {(value: any, app: App) => Record<string, unknown>} [also] what changes with it
 * @property {boolean} [restarts] the run, since it decides how a run starts
 * @property {string} [schema] where the schema describes it, if not at its path
 * @property {string} [unset] what null means
 * @property {string[]} [offered] the choices, if not all that the schema allows
 */

/** @type {Record<string, string>} */
export const NAMES = {
  network: "Network",
  perceptron: "Perceptron",
  sigmoid: "Sigmoid",
  tanh: "Tanh",
  relu: "ReLU",
  leaky_relu: "Leaky ReLU",
  linear: "Linear",
  step: "Step",
  cross_entropy: "Cross-entropy",
  squared: "Squared error",
  sgd: "SGD",
  adam: "Adam",
  mean: "Mean",
  sum: "Sum",
  standard: "Standard",
  none: "None",
  auto: "Auto",
  glorot: "Glorot",
  he: "He",
  uniform: "Uniform ±a",
  zeros: "Zeros",
};
const RATES = [0.0001, 0.0003, 0.001, 0.003, 0.005, 0.01, 0.03, 0.05, 0.1, 0.3, 0.5, 1, 3, 10];
const PENALTIES = [0, 0.00001, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3];

/** @param {Experiment} experiment */
const isNetwork = ({ model }) => model.kind !== "perceptron";
/** @param {Experiment} experiment */
const classifies = ({ task }) => task === "classification";
/** @param {Experiment} experiment */
const adapts = ({ training }) => training.adaptive !== null;
const drawAgain = () => ({ "model.weights": null });

/** @type {Experiment | undefined} As it was before the kind of model last changed. */
let otherKind;

/**
 * The model and training last used with that kind, or else those of a preset of that kind.
 * @param {string} kind
 * @param {App} app
 */
function settingsFor(kind, { store, catalogue }) {
  const { experiment } = store.get();
  const left = otherKind;
  otherKind = experiment;
  if (left?.model.kind === kind)
    return { model: { ...left.model, weights: null }, training: left.training };
  const candidates = [presetOf(store.get(), catalogue), ...Object.values(catalogue.presets)];
  const { model, training } = candidates.filter((p) => p.experiment.model.kind === kind)[0]
    .experiment;
  return { model, training };
}

/** @type {Setting[]} */
export const SETTINGS = [
  {
    path: "model.kind",
    offered: ["network", "perceptron"],
    when: classifies,
    also: settingsFor,
    restarts: true,
  },
  { path: "model.activation", when: (e) => isNetwork(e) && e.model.hidden.length > 0 },
  { path: "training.learning_rate", stops: RATES },
  { path: "training.batch_size", stops: [1, 2, 5, 10, 20, 32, 64, 128, null] },
  { path: "training.optimizer", when: isNetwork, also: () => ({ "training.momentum": 0 }) },
  {
    path: "training.momentum",
    stops: [0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99],
    when: (e) => isNetwork(e) && e.training.optimizer === "sgd",
  },
  { path: "model.loss", when: (e) => isNetwork(e) && classifies(e), unset: "cross_entropy" },
  { path: "training.reduction" },
  { path: "training.shuffle" },
  { path: "training.l1", stops: PENALTIES, when: isNetwork },
  { path: "training.l2", stops: PENALTIES, when: isNetwork },
  {
    path: "training.adaptive",
    when: isNetwork,
    also(on, { catalogue }) {
      const fields = Object.entries(describe(catalogue, "training.adaptive").properties);
      const defaults = Object.fromEntries(fields.map(([name, field]) => [name, field.default]));
      return { "training.adaptive": on ? defaults : null };
    },
  },
  { path: "training.adaptive.every", stops: [1, 2, 5, 10, 20, 50], when: adapts },
  { path: "training.adaptive.increase", stops: [0, 0.0001, 0.001, 0.01, 0.03, 0.1], when: adapts },
  { path: "training.adaptive.decrease", stops: [0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7], when: adapts },
  { path: "features.scaling", restarts: true },
  { path: "model.start", also: drawAgain, restarts: true },
  {
    path: "model.start_range",
    stops: [0.001, 0.01, 0.1, 0.5, 1, 2, 5, 10],
    when: (e) => e.model.start === "uniform",
    also: drawAgain,
    restarts: true,
  },
  { path: "seed", also: drawAgain, restarts: true },
  { path: "features.degree", stops: [1, 2, 3, 4, 5, 6, 7, 8, 9] },
  { path: "data.stretch", schema: "Generated.stretch", stops: [1, 2, 3, 5, 10, 30, 100] },
  { path: "data.drift", schema: "Generated.drift", stops: [0, 0.25, 0.5, 0.75, 1] },
  { path: "data.window", schema: "Series.window", stops: [1, 2, 3, 4, 5, 6, 7, 8] },
  { path: "data.lag", schema: "Series.lag", stops: [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12] },
  {
    path: "data.name",
    schema: "Series.name",
    also: (name, { catalogue }) => ({ task: describe(catalogue, "Series.name").tasks?.[name] }),
    restarts: true,
  },
];
