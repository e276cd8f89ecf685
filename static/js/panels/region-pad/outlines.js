// Edits to a drawing. Each returns a new list of outlines. Only the last can be unfinished.

/**
 * @typedef {{corners: number[][], hole: boolean, closed: boolean}} Outline
 * @typedef {[outline: number, corner: number]} Corner
 */

export const MOST_CORNERS = 48;

/** @type {(a: number[], b: number[]) => boolean} */
export const samePlace = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @param {Outline[]} outlines */
export const unfinished = (outlines) => outlines.find(({ closed }) => !closed);

/** @param {Outline[]} outlines */
export const cornerCount = (outlines) => outlines.flatMap(({ corners }) => corners).length;

/** @param {Outline[]} outlines */
export const withoutUnfinished = (outlines) => outlines.filter(({ closed }) => closed);

/** @type {(outlines: Outline[]) => Outline[]} */
export const finished = (outlines) =>
  outlines.map((one) => (one.corners.length < 3 ? one : { ...one, closed: true }));

/**
 * Starts an outline or goes on with one. Coming back to its first or latest corner finishes it.
 * @type {(outlines: Outline[], place: number[], hole: boolean) => Outline[]}
 */
export function extended(outlines, place, hole) {
  const draft = unfinished(outlines);
  if (!draft) return [...outlines, { corners: [place], hole, closed: false }];
  const ends = [draft.corners[0], ...draft.corners.slice(-1)];
  if (ends.some((end) => samePlace(end, place))) return finished(outlines);
  return outlines.with(-1, { ...draft, corners: [...draft.corners, place] });
}

/**
 * Takes out `count` corners and puts in others. An outline left with too few goes altogether.
 * @type {(outlines: Outline[], at: Corner, count: number, ...places: number[][]) => Outline[]}
 */
export const spliced = (outlines, [which, corner], count, ...places) =>
  outlines
    .map((one, i) =>
      i === which ? { ...one, corners: one.corners.toSpliced(corner, count, ...places) } : one,
    )
    .filter(({ corners, closed }) => corners.length >= (closed ? 3 : 1));

/** @type {(outline: Outline, corner: number) => number[]} of the edge that ends at a corner */
export const middleOf = ({ corners }, corner) =>
  corners[corner].map((end, axis) => (end + Number(corners.at(corner - 1)?.[axis])) / 2);
