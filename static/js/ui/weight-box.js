import { numberBox } from "./controls.js";
import { fixed, weightName } from "./format.js";

const LARGEST_WEIGHT = 1e30;

/**
 * One weight or bias, to read and to type over.
 * @param {Editor} editor
 * @param {Picture} picture
 * @param {WeightPlace} place
 */
export function weightBox(editor, picture, place) {
  const [layer, index, column] = place;
  const field = {
    title: weightName(picture, place),
    minimum: -LARGEST_WEIGHT,
    maximum: LARGEST_WEIGHT,
  };
  const box = numberBox(field, (value) => editor.setWeight(place, value), { format: fixed });
  return {
    element: box.element,
    /** @param {Weights} weights */
    show(weights) {
      const value = weights[layer - 1][index][column];
      box.show(value);
      box.element.dataset.sign = String(Math.sign(value));
    },
  };
}
