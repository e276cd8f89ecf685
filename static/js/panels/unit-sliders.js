// Sliders for the three weights of each hidden unit, in a network with one input and one output.

import { slider } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { subscript } from "../ui/format.js";
import { evenStops } from "../ui/weight-sliders.js";

const LARGEST_TYPED = 1000;

/** @type {(unit: number) => {title: string, description: string, place: WeightPlace, reach: number}[]} */
function weightsOf(unit) {
  const name = subscript(unit + 1);
  return [
    {
      title: `Bias w${name}₀`,
      description: `Added to the sum of z${name}.`,
      place: [1, unit, 0],
      reach: 4,
    },
    {
      title: `Weight w${name}₁`,
      description: `Multiplies x in the sum of z${name}.`,
      place: [1, unit, 1],
      reach: 20,
    },
    {
      title: `Weight v${name}`,
      description: `Multiplies z${name} in the output.`,
      place: [2, 0, unit + 1],
      reach: 8,
    },
  ];
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store, editor }) {
  const [units] = store.get().experiment.model.hidden;
  const rows = Array.from({ length: units }, (_, unit) => weightsOf(unit)).flat();
  const sliders = rows.map(({ place, reach, ...named }) => {
    const [layer, index, column] = place;
    const stops = evenStops(-reach, reach, reach / 40);
    const { element, show } = slider(
      { ...named, minimum: -LARGEST_TYPED, maximum: LARGEST_TYPED, properties: {} },
      (value, gesture) => editor.setWeight(place, value, gesture),
      () => stops,
    );
    store.watch(["state"], ({ state }) => state && show(state.weights[layer - 1][index][column]));
    return element;
  });
  element.append(h("header", {}, h("h2", {}, "The hidden units' weights")), ...sliders);
}
