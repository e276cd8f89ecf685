// Takes a network that a study has built to the playground.

import { handOver } from "../core/storage.js";

/**
 * The lesson's experiment with another model, whose weights are for unscaled inputs.
 * @type {(app: App, model: Experiment["model"]) => Experiment}
 */
export function experimentWith({ store }, model) {
  const { experiment } = store.get();
  return { ...experiment, model, features: { terms: null, degree: 1, scaling: "none" } };
}

/** @type {(app: App, experiment: Experiment) => void} */
export function openInPlayground({ editor }, experiment) {
  handOver({ ...editor.work(), experiment, state: null, moments: [] });
  location.assign(`${document.body.dataset.root}/`);
}
