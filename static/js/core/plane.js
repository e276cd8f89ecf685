// Which part of the input space the plot shows, and where the points fall on it.

import { isCurve, placesOf, targetCount } from "./points.js";

/**
 * Two inputs, counted from 0, or the first two principal components.
 * @typedef {[number, number] | "principal"} Axes
 *
 * From the engine: the place u on the plot stands for the input origin + Σ uₖ directionsₖ.
 * @typedef {{origin: number[], directions: number[][], readers: number[][], variance: number[] | null}} Slice
 */

/** Many more points than this would only hide the field, and slow the page. */
const ENOUGH_DRAWN = 5000;

/** @type {(points: Pick<Points, "input_names">) => boolean} */
export const isWide = (points) => (points.input_names?.length ?? 0) > 2;

/** @type {(a: number, b: number) => number} */
const commonFactor = (a, b) => (b ? commonFactor(b, a % b) : a);

/**
 * Every so-manyth point is drawn. Classes that take turns in the rows all get their share.
 * @param {Pick<Points, "inputs" | "classes">} points
 */
export function strideOf({ inputs, classes }) {
  let stride = Math.max(1, Math.floor(inputs.length / ENOUGH_DRAWN));
  while (commonFactor(stride, classes?.length ?? 1) > 1) stride++;
  return stride;
}

/**
 * Whether a place on the plot says all there is to say about a point, so that points can be drawn.
 * @param {Points} points
 */
export const isDrawable = (points) =>
  !isWide(points) && targetCount(points) === 1 && strideOf(points) === 1;

/** @type {(slice: Slice | null, input: number[]) => number[]} */
export const placeOn = (slice, input) =>
  slice?.readers.map((reader) =>
    reader.reduce((u, share, j) => u + share * (input[j] - slice.origin[j]), 0),
  ) ?? input;

/** @type {(slice: Slice, place: number[]) => number[]} */
export const inputAt = ({ origin, directions: [across, up] }, [u, v]) =>
  origin.map((start, j) => start + u * across[j] + v * up[j]);

/** @type {(values: number[]) => Range2} */
function extent(values) {
  const low = values.reduce((least, value) => Math.min(least, value), values[0] ?? 0);
  return [low, values.reduce((most, value) => Math.max(most, value), low)];
}

/** @type {(points: Pick<Points, "targets">, target: number) => number[]} */
const targetColumn = (points, target) =>
  targetCount(points) > 1 ? points.targets.map((row) => Object(row)[target]) : points.targets;

/** @type {WeakMap<number[], Range2[]>} */
const targetRanges = new WeakMap();

/** @type {(points: Pick<Points, "targets">, target: number) => Range2} */
export function targetRange(points, target) {
  const ranges = targetRanges.get(points.targets) ?? [];
  ranges[target] ??= extent(targetColumn(points, target));
  targetRanges.set(points.targets, ranges);
  return ranges[target];
}

/** @type {WeakMap<Points, {slice: Slice | null, target: number, flat: Points}>} */
const flattened = new WeakMap();

/**
 * The points as they are drawn: not too many, each at its place on the slice and with one target.
 * @type {(points: Points, slice: Slice | null, target: number) => Points}
 */
export function plotted(points, slice, target) {
  const stride = strideOf(points);
  const oneOfMany = targetCount(points) > 1 && !isCurve(points);
  if (!slice && !oneOfMany && stride === 1) return points;
  const known = flattened.get(points);
  if (known?.slice === slice && known.target === target) return known.flat;
  /** @type {<T>(all: T[]) => T[]} */
  const some = (all) => all.filter((_, row) => row % stride === 0);
  const flat = {
    ...points,
    inputs: some(points.inputs).map((input) => placeOn(slice, input)),
    targets: some(oneOfMany ? targetColumn(points, target) : points.targets),
    test: some(points.test),
    input_names: points.input_names.slice(0, 2),
    target_range: targetRange(points, target),
  };
  flattened.set(points, { slice, target, flat });
  return flat;
}

/** @param {Picture} picture */
export const plottedIn = ({ data, slice, target }) => plotted(data, slice, target);

/**
 * An edit shows at once, but points in a slice wait for the engine to say where the slice lies.
 * @param {AppState} now
 */
export function plottedNow({ points, picture, target, axes }) {
  if (points && isWide(points))
    return picture?.slice && picture.views.axes === axes ? plottedIn(picture) : null;
  return points && plotted(points, null, target);
}

/** @type {(values: number[]) => Range2} */
function withMargin(values) {
  const [low, high] = extent(values);
  const margin = 0.08 * (high - low) || Math.max(1, Math.abs(low) / 10);
  return [Math.max(-1e30, low - margin), Math.min(1e30, high + margin)];
}

/**
 * Bounds that hold every point. Principal components need their slice.
 * @type {(points: Omit<Points, "test">, axes: Axes, slice?: Slice | null) => Range2[]}
 */
export function fittedBounds(points, axes, slice = null) {
  const { inputs, classes } = points;
  if (isCurve(points) && classes) return [withMargin(inputs.flat()), withMargin([0, 1])];
  const places = isCurve(points)
    ? inputs.flatMap((_, row) => placesOf(points, row))
    : inputs.map((x) => (axes === "principal" ? placeOn(slice, x) : axes.map((j) => x[j])));
  return [0, 1].map((axis) => withMargin(places.map((place) => place[axis])));
}

/** Unless the engine or the user has chosen others. @type {[number, number]} */
export const FIRST_TWO = [0, 1];

/**
 * What a plot of the inputs asks the engine for, beside its grid.
 * @param {AppState} now
 * @returns {Views}
 */
export const planeViews = ({ axes, experiment: { data } }) =>
  data.kind === "points" ? { axes, stride: strideOf(data) } : { axes };

/**
 * Calls the listener whenever other points are to be drawn.
 * @type {(store: Store, listener: () => void) => void}
 */
export function watchPlotted(store, listener) {
  /** @type {Points | null} */
  let drawn = null;
  store.watch(["points", "picture", "target", "axes"], (now) => {
    if (plottedNow(now) === drawn) return;
    drawn = plottedNow(now);
    listener();
  });
}
