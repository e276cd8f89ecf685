// Sliders for the weights of a lone unit.

import { slider } from "./controls.js";
import { h } from "./dom.js";
import { snapped, subscript } from "./format.js";

const LARGEST_TYPED = 1000;

/** @type {(low: number, high: number, step: number) => number[]} */
export const evenStops = (low, high, step) =>
  Array.from({ length: Math.round((high - low) / step) + 1 }, (_, i) =>
    snapped(low + i * step, step),
  );

/**
 * @param {App} app
 * @param {{column: number, stops: number[], help: string}[]} rows column 0 is the bias
 */
export function weightSliders({ store, editor }, rows) {
  const sliders = rows.map(({ column, stops, help }) => {
    const field = {
      title: `${column ? "Weight" : "Bias"} w${subscript(column)}`,
      description: help,
      minimum: -LARGEST_TYPED,
      maximum: LARGEST_TYPED,
      properties: {},
    };
    const { element, show } = slider(
      field,
      (value, gesture) => editor.setWeight([1, 0, column], value, gesture),
      () => stops,
    );
    store.watch(["state"], ({ state }) => state && show(state.weights[0][0][column]));
    return element;
  });
  return h("div", { class: "weight-sliders" }, ...sliders);
}
