// Where the steps and the lanes of a series go.

const PAD = { left: 62, right: 6, top: 18, bottom: 18, between: 8, inside: 9 };

/**
 * @typedef {object} Stretch what the series study finds
 * @property {number} start
 * @property {number} first_test
 * @property {number} length
 * @property {boolean} forecasts
 * @property {number[]} x
 * @property {number[]} r
 * @property {number[]} y
 * @property {number[][] | null} z
 * @property {{t: number, window: number[], y: number, r: number, is_test: boolean}} here
 * @property {{y: number[], on_track: number} | null} free
 * @typedef {ReturnType<typeof lane>} Lane
 * @typedef {ReturnType<typeof layOut>} Layout
 */

/** @param {number} top @param {number} height @param {number[]} range */
function lane(top, height, [low, high]) {
  const [floor, rise] = [top + height - PAD.inside, height - 2 * PAD.inside];
  return {
    top,
    height,
    low,
    high,
    /** A wild value goes only just out of sight. */
    y: (/** @type {number} */ value) =>
      floor - rise * Math.max(-1, Math.min(2, (value - low) / (high - low))),
    valueAt: (/** @type {number} */ y) =>
      low + (high - low) * Math.max(0, Math.min(1, (floor - y) / rise)),
  };
}

/** @param {Stretch} stretch @param {number} width @param {number} height */
export function layOut({ start, x, z, forecasts }, width, height) {
  const range = forecasts ? [-1, 1] : [0, 1];
  const step = (width - PAD.left - PAD.right) / x.length;
  const room = height - PAD.top - PAD.bottom - PAD.between * (z ? 2 : 1);
  const hidden = z ? room * (forecasts ? 0.3 : 0.5) : 0;
  const input = (room - hidden) * (z ? 0.42 : 0.5);
  const output = room - hidden - input;
  return {
    left: PAD.left,
    right: width - PAD.right,
    top: PAD.top,
    bottom: height - PAD.bottom,
    step,
    x: (/** @type {number} */ t) => PAD.left + (t - start + 0.5) * step,
    stepAt: (/** @type {number} */ across) =>
      start + Math.max(0, Math.min(x.length - 1, Math.floor((across - PAD.left) / step))),
    input: lane(PAD.top, input, range),
    hidden: lane(PAD.top + input + PAD.between, hidden, range),
    output: lane(height - PAD.bottom - output, output, range),
  };
}
