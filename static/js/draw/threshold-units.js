// Where the units of the `region` study's network are on: half-planes, pieces and the whole.

/**
 * @typedef {object} Region
 * @property {(Experiment["model"] & {weights: Weights}) | null} model
 * @property {number} lines
 * @property {number} pieces
 * @property {number} cuts
 * @property {number} mistakes
 * @property {number[][] | null} marked
 * @property {{verdict: string, shortcut: number[] | null} | null} judgement
 * @property {boolean} revealed
 */

/** Farther than any plot reaches, in the data's units. */
const FAR = 300;

/** @type {(pen: CanvasRenderingContext2D, view: Projection, line: number[], side: number) => void} */
function clipToSide(pen, view, [w0, w1, w2], side) {
  const foot = -w0 / (w1 ** 2 + w2 ** 2);
  pen.beginPath();
  for (const [along, out] of [
    [-FAR, 0],
    [FAR, 0],
    [FAR, side * FAR],
    [-FAR, side * FAR],
  ]) {
    pen.lineTo(view.x((foot + out) * w1 - along * w2), view.y((foot + out) * w2 + along * w1));
  }
  pen.clip();
}

/**
 * The first-layer units that a unit depends on, by index.
 * @type {(weights: Weights, unit: Unit) => number[]}
 */
export const linesOf = (weights, [layer, index]) =>
  [...weights[0].keys()].filter((line) =>
    layer === 1 ? line === index : layer === 3 || weights[1][index][line + 1],
  );

/**
 * Call it on a blank canvas, since cut pieces are rubbed out.
 * @type {(pen: CanvasRenderingContext2D, view: Projection, weights: Weights, unit: Unit, colour: string) => void}
 */
export function fillUnit(pen, view, weights, [layer, index], colour) {
  if (layer === 3) {
    for (const [piece, vote] of weights[2][0].slice(1).entries()) {
      pen.globalCompositeOperation = vote > 0 ? "source-over" : "destination-out";
      fillUnit(pen, view, weights, [2, piece], colour);
    }
    pen.globalCompositeOperation = "source-over";
    return;
  }
  pen.save();
  for (const line of linesOf(weights, [layer, index])) {
    clipToSide(pen, view, weights[0][line], layer === 1 ? 1 : weights[1][index][line + 1]);
  }
  pen.fillStyle = colour;
  pen.fillRect(0, 0, view.size, view.size);
  pen.restore();
}
