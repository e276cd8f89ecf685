// The model's and the training's settings.

import { h } from "../ui/dom.js";
import { settingControl } from "../ui/setting-control.js";

const MAIN = [
  "model.kind",
  "model.activation",
  "training.learning_rate",
  "training.batch_size",
  "training.optimizer",
  "training.momentum",
];
const MORE = [
  "model.loss",
  "training.reduction",
  "training.shuffle",
  "training.l1",
  "training.l2",
  "training.adaptive",
  "training.adaptive.every",
  "training.adaptive.increase",
  "training.adaptive.decrease",
  "features.scaling",
  "model.start",
  "model.start_range",
  "seed",
];

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, app) {
  /** @param {string[]} paths */
  const controls = (paths) => paths.map((path) => settingControl(`experiment.${path}`, app));
  const ontoggle = () => more.open && more.scrollIntoView({ block: "nearest" });
  /** @type {HTMLDetailsElement} */
  const more = h("details", { ontoggle }, h("summary", {}, "More settings"), ...controls(MORE));
  element.append(h("header", {}, h("h2", {}, "Model and training")), ...controls(MAIN), more);
}
