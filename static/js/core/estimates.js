// What the `estimators` and `neighbours` studies find.

/**
 * @typedef {"histogram" | "naive" | "kernel" | "neighbours"} Method
 * @typedef {{method: Method, width: number, origin: number, k: number}} Settings
 * @typedef {{start: number, end: number, chosen: number | null, empty: boolean}} Stretch
 * @typedef {object} Vote
 * @property {number[]} weights
 * @property {number[]} votes
 * @property {number} total
 * @property {number[] | null} posteriors
 * @property {number[]} leaders
 * @property {"decided" | "tie" | "empty"} outcome
 * @property {number | null} chosen
 * @typedef {Vote & {scores: number[], window: Range2}} Estimate
 * @typedef {{count: number, distances: number[], curves: Packed, stretches: Stretch[]}} Line
 */

/**
 * A picture's settings and findings, and the estimate by the method that is on show.
 * @param {Picture} picture
 * @returns {{settings: Settings, found: Line & Record<Method, Estimate>, estimate: Estimate}}
 */
export const estimatesOf = ({ options: { estimators: settings }, studies: { estimators } }) => ({
  settings,
  found: estimators,
  estimate: estimators[settings.method],
});

/**
 * A number as it would be written by hand: 4.5, not 4.500000000000001.
 * @param {number} number
 */
export const plain = (number) => String(Number(number.toFixed(6))).replace("-", "−");
