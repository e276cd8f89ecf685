import { pixelRatio } from "../ui/projector.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {(canvas: HTMLCanvasElement, width: number, height: number) => {density: number, wrap: (pen: Pen) => Pen} | null} Lender */

/** @type {Lender | null} */
let lender = null;

/** While a picture is exported, its canvases are painted finer, with pens that note each mark. */
export function lendPens(/** @type {Lender | null} */ from) {
  lender = from;
}

/**
 * Clears a canvas, matches it to the screen's pixels, and returns a pen that works in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function freshPen(canvas, width, height) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const lent = lender?.(canvas, width, height);
  const density = lent?.density ?? pixelRatio();
  const [across, down] = [width, height].map((size) => Math.round(size * density));
  if (canvas.width !== across || canvas.height !== down) {
    Object.assign(canvas, { width: across, height: down });
  }
  pen.reset();
  pen.scale(density, density);
  return lent ? lent.wrap(pen) : pen;
}

/**
 * Converts between places in the data's units and pixels in a square.
 * @param {Range2[]} bounds
 * @param {number} size
 */
export function projection([[left, right], [bottom, top]], size) {
  return {
    size,
    x: (/** @type {number} */ value) => ((value - left) / (right - left)) * size,
    y: (/** @type {number} */ value) => ((top - value) / (top - bottom)) * size,
    /** @type {(x: number, y: number) => number[]} */
    place: (x, y) => [left + (x / size) * (right - left), top - (y / size) * (top - bottom)],
  };
}

/** @typedef {ReturnType<typeof projection>} Projection */
