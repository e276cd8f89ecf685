// What the hidden_space study finds, which its panel and its layer both draw.

/**
 * @typedef {object} HiddenSpace
 * @property {number} layer
 * @property {number} units
 * @property {boolean} last
 * @property {number | null} variance
 * @property {number | null} agreement
 * @property {number[]} centre
 * @property {{axes: number[][]}} carry
 * @property {Range2[]} ranges
 * @property {number} stride
 * @property {Packed} points
 * @property {Packed} mesh
 * @property {Range2[]} bounds
 * @property {Frame["grid"] | null} field
 * @property {Packed | null} wires
 * @property {number[][]} sheet
 * @property {{segments: Packed, counts: number[], tags: Tag[]} | null} lines
 * @property {Unit[]} off
 * @property {Pick<Frame, "metrics" | "grid" | "points"> | null} without
 *
 * @typedef {{unit: number, place: number[], uphill: number[]}} Tag
 */

/** @type {(picture: Picture) => HiddenSpace} */
export const spaceOf = ({ studies }) => studies.hidden_space;

/** @type {(units: Unit[], layer: number, index: number) => boolean} */
export const isAmong = (units, layer, index) =>
  units.some((unit) => unit[0] === layer && unit[1] === index);

/** @type {WeakMap<Picture, Picture>} */
const reduced = new WeakMap();

/**
 * The picture of the network without the units that are switched off.
 * @param {Picture} picture
 * @returns {Picture}
 */
export function withoutUnits(picture) {
  const { without } = spaceOf(picture);
  if (without && !reduced.has(picture)) reduced.set(picture, { ...picture, ...without });
  return reduced.get(picture) ?? picture;
}
