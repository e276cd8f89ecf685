// What can be dragged along the number line.

import { estimatesOf } from "../../core/estimates.js";
import { snapped } from "../../ui/format.js";

export const STEP = 0.1;
/** Anything less is 0.000 in the table. */
const FAINTEST_VOTE = 0.0005;

/**
 * @typedef {object} LineHandle
 * @property {string} label
 * @property {"queryLevel" | "instanceLevel" | "axis"} level
 * @property {number} place on the line
 * @property {number} value what it sets
 * @property {(value: number, gesture: unknown) => void} set
 * @property {(place: number) => number} [valueAt] if the value is not the place itself
 * @property {number} [step] for the arrow keys
 * @property {string} [symbol] written on it
 * @property {number} [target] an instance's class
 * @property {boolean} [votes]
 */

/**
 * Values come from the store, so that keys pressed faster than pictures arrive all count.
 * @type {(picture: Picture, app: App) => LineHandle[]}
 */
export function handlesOf(picture, { store, editor }) {
  const { options, marker, points } = store.get();
  /** @type {import("../../core/estimates.js").Settings} */
  const { method, width, origin, k } = options.estimators;
  const { estimate, found } = estimatesOf(picture);
  const x = marker?.[0] ?? 0;
  /** @type {(path: string, least: number, most?: number) => LineHandle["set"]} */
  const setter =
    (path, least, most = Infinity) =>
    (value, gesture) =>
      editor.change(
        { [`options.estimators.${path}`]: Math.max(least, Math.min(most, value)) },
        gesture,
      );
  const widthHandle = {
    label: "Drag the width h",
    symbol: "h",
    value: width,
    set: setter("width", STEP),
  };

  /** @type {Record<typeof method, LineHandle[]>} */
  const own = {
    histogram: [
      {
        label: "Drag the bin origin",
        symbol: "x₀",
        level: "axis",
        place: origin,
        value: origin,
        set: setter("origin", -Infinity),
      },
      { ...widthHandle, level: "axis", place: origin + width, valueAt: (at) => at - origin },
    ],
    naive: [
      {
        ...widthHandle,
        level: "axis",
        place: x + width / 2,
        valueAt: (at) => 2 * Math.abs(at - x),
      },
    ],
    kernel: [
      { ...widthHandle, level: "axis", place: x + width, valueAt: (at) => Math.abs(at - x) },
    ],
    neighbours: [
      {
        label: "Drag the number of neighbours k",
        symbol: "k",
        level: "axis",
        place: estimate.window[1],
        value: k,
        step: 1,
        valueAt: (at) => found.distances.filter((d) => d <= Math.abs(at - x) + STEP / 2).length,
        set: setter("k", 1, found.count),
      },
    ],
  };

  /** @type {LineHandle[]} */
  const instances = (points?.inputs ?? []).map(([place], t) => ({
    label: `Drag instance ${t + 1}`,
    level: "instanceLevel",
    place,
    value: place,
    target: points?.targets[t],
    votes: estimate.weights[t] >= FAINTEST_VOTE,
    set: (value, gesture) =>
      editor.editPoints((now) => ({ ...now, inputs: now.inputs.with(t, [value]) }), gesture),
  }));
  /** @type {LineHandle} */
  const query = {
    label: "Drag the query x",
    symbol: "?",
    level: "queryLevel",
    place: x,
    value: x,
    set: (value, gesture) => editor.change({ marker: [value] }, gesture),
  };
  return [query, ...own[method], ...instances];
}

/** @type {(handle: LineHandle, value: number, gesture: unknown) => void} */
export function setHandle(handle, value, gesture) {
  const tidy = snapped(value, handle.step ?? STEP);
  if (tidy !== handle.value) handle.set(tidy, gesture);
}
