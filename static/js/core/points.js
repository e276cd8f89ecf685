// Edits to a set of points. Each returns a new set, or the same one if nothing changes.
// A place is a position on the plot: (x₁, x₂), or (x, r) when there is one input.

/** @param {Points} points */
export const isCurve = (points) => points.input_names.length === 1;

/** In a lesson each target may be a list, with a number for each output. */
export const targetCount = (/** @type {{targets: unknown[]}} */ { targets: [first] }) =>
  Array.isArray(first) ? first.length : 1;

/** @type {(points: Points, index: number) => number[][]} on a curve, one for each target */
export const placesOf = (points, index) =>
  isCurve(points)
    ? [points.targets[index]].flat().map((target) => [points.inputs[index][0], target])
    : [points.inputs[index]];

/** @type {(points: Points, index: number) => number[]} */
export const placeOf = (points, index) => placesOf(points, index)[0];

/** @type {(points: Points, place: number[], target: number, test: boolean) => Points} */
export const withPoint = (points, place, target, test) => ({
  ...points,
  inputs: [...points.inputs, isCurve(points) ? [place[0]] : place],
  targets: [...points.targets, isCurve(points) ? place[1] : target],
  test: [...points.test, test],
});

/** @type {(points: Points, index: number, place: number[]) => Points} */
export function withMoved(points, index, place) {
  if (index >= points.inputs.length) return points;
  return {
    ...points,
    inputs: points.inputs.with(index, isCurve(points) ? [place[0]] : place),
    targets: isCurve(points) ? points.targets.with(index, place[1]) : points.targets,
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
