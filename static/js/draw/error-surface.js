// What the flat and the solid pictures of an error surface have in common.

import { trainingCount } from "../core/timeline.js";
import { snapped, subscript } from "../ui/format.js";
import { unpack } from "./maps.js";
import { css, mix, palette } from "./palette.js";
import { runSoFar } from "./plain-chart.js";

/**
 * @typedef {{places: WeightPlace[], ranges: Range2[], size: number, height: "error" | "mistakes"}} Options
 * @typedef {{heights: Packed, here: number[], gradient: number[] | null}} Findings
 */

/**
 * w₁ for a lone unit; otherwise the unit comes first, and the second layer's weights are v.
 * @type {(weights: Weights, place: WeightPlace) => string}
 */
function symbol(weights, [layer, unit, column]) {
  const letter = layer > 1 && layer === weights.length ? "v" : "w";
  const name = `${letter}${weights[layer - 1].length > 1 ? subscript(unit + 1) : ""}${subscript(column)}`;
  return weights.length > 2 ? `${name} of layer ${layer}` : name;
}

/** @param {Picture} picture */
export function surfaceOf({ options, studies, state }) {
  /** @type {Options} */
  const { places, ranges, size, height } = options.error_surface;
  /** @type {Findings} */
  const { heights, here, gradient } = studies.error_surface;
  const [values] = unpack(heights);
  const counts = height === "mistakes";
  const [x, y] = ranges.map(([low, high]) =>
    Array.from({ length: size }, (_, i) => low + ((high - low) * i) / (size - 1)),
  );
  const z = y.map((_, row) =>
    Array.from(values.subarray(row * size, (row + 1) * size), (v) => (counts ? Math.round(v) : v)),
  );
  const [[low], [high]] = [heights.low, heights.high];
  const names = places.map((place) => symbol(state.weights, place));
  return { x, y, z, low, high, names, places, ranges, counts, here, gradient };
}

/**
 * The run so far, as [across, up, height].
 * @type {(moments: Moment[], picture: Picture) => number[][]}
 */
export function pathOf(moments, picture) {
  /** @type {Options} */
  const { places, height } = picture.options.error_surface;
  const points = trainingCount(picture.data);
  return runSoFar(moments, picture).map(({ state, metrics }) => [
    ...places.map(([layer, unit, column]) => state.weights[layer - 1]?.[unit]?.[column]),
    height === "mistakes"
      ? Math.round(points * (1 - Number(metrics.train_accuracy)))
      : Number(metrics.train_error),
  ]);
}

/** Low ground is pale, and high ground deep. */
export function groundColours(palest = 0.04) {
  const { paper, positive } = palette();
  return [css(mix(paper, positive, palest)), css(mix(paper, positive, 0.72))];
}

/** A start is one of this many places along each side. */
export const STOPS = 120;

/**
 * Starts the run again from a place on the surface.
 * @param {App} app
 * @param {(weight: number, range: Range2, side: number) => number} choose
 * @param {unknown} [gesture]
 */
export function startAt({ store, editor }, choose, gesture) {
  const { picture } = store.get();
  if (!picture) return;
  const { places, ranges, here } = surfaceOf(picture);
  const weights = structuredClone(picture.state.weights);
  for (const [side, [layer, unit, column]] of places.entries()) {
    const [low, high] = ranges[side];
    const weight = snapped(choose(here[side], ranges[side], side), (high - low) / STOPS);
    weights[layer - 1][unit][column] = Math.max(low, Math.min(high, weight));
  }
  editor.restart({ "model.weights": weights }, gesture);
}
