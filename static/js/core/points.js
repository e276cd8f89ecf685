// Edits to a set of points. Each returns a new set, or the same one if nothing changes.
// A place is a position on the plot: (x₁, x₂), or (x, r) when there is one input.

/**
 * Points with no split of their own are split by the experiment's seed.
 * @type {(one: Experiment, other: Experiment) => boolean}
 */
export const haveSamePoints = (one, other) =>
  one.data === other.data &&
  one.test_fraction === other.test_fraction &&
  (one.data.kind !== "points" || one.seed === other.seed);

/** @param {Pick<Points, "input_names">} points */
export const isCurve = (points) => points.input_names.length === 1;

/** Each target may be a list, with a number for each output. */
export const targetCount = (/** @type {{targets: unknown[]}} */ { targets: [first] }) =>
  Array.isArray(first) ? first.length : 1;

/**
 * On a curve there is one for each target, and classes have rows from 0 to 1.
 * @type {(points: Omit<Points, "test">, index: number) => number[][]}
 */
export function placesOf(points, index) {
  if (!isCurve(points)) return [points.inputs[index]];
  const top = Math.max(1, (points.classes?.length ?? 0) - 1);
  return [points.targets[index]].flat().map((target) => [points.inputs[index][0], target / top]);
}

/** @param {Points} points */
const heightIsTarget = (points) => isCurve(points) && !points.classes;

/** @type {(points: Points, index: number) => number[]} */
export const placeOf = (points, index) => placesOf(points, index)[0];

/** @type {(points: Points, place: number[], target: number, test: boolean) => Points} */
export const withPoint = (points, place, target, test) => ({
  ...points,
  inputs: [...points.inputs, isCurve(points) ? [place[0]] : place],
  targets: [...points.targets, heightIsTarget(points) ? place[1] : target],
  test: [...points.test, test],
});

/** @type {(points: Points, index: number, place: number[]) => Points} */
export function withMoved(points, index, place) {
  if (index >= points.inputs.length) return points;
  return {
    ...points,
    inputs: points.inputs.with(index, isCurve(points) ? [place[0]] : place),
    targets: heightIsTarget(points) ? points.targets.with(index, place[1]) : points.targets,
  };
}

/** @type {(points: Points, goes: (index: number) => boolean) => Points} */
export function without(points, goes) {
  const kept = [...points.inputs.keys()].filter((index) => !goes(index));
  if (kept.length === points.inputs.length) return points;
  return {
    ...points,
    inputs: kept.map((index) => points.inputs[index]),
    targets: kept.map((index) => points.targets[index]),
    test: kept.map((index) => points.test[index]),
  };
}

/** @type {(points: Points) => Points} */
export const withNewClass = (points) => ({
  ...points,
  classes: points.classes && [...points.classes, `Class ${points.classes.length}`],
});

/** @type {(points: Points) => Points} */
export function withoutLastClass(points) {
  const classes = points.classes?.slice(0, -1) ?? [];
  return { ...without(points, (index) => points.targets[index] === classes.length), classes };
}
