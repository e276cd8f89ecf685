// The size of the one hidden layer, in steps that offer the `shape` control.

import { slider } from "../../ui/controls.js";

const STOPS = [1, 2, 3, 5, 10, 15, 20, 30];

/** @param {App} app */
export function unitsSlider({ store, editor }) {
  const field = {
    title: "Hidden units H",
    description: "How many sigmoids the curve is made of. Changing it restarts the run.",
    type: "integer",
    minimum: 1,
    maximum: 100,
    properties: {},
  };
  const { element, show } = slider(
    field,
    (units, gesture) => editor.restart({ "model.hidden": [units], "model.weights": null }, gesture),
    () => STOPS,
  );
  store.watch(["experiment"], ({ experiment, lessonStep }) => {
    element.hidden = !lessonStep?.controls.includes("shape");
    show(experiment.model.hidden[0]);
  });
  return element;
}
