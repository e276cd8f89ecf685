import { pixelRatio } from "../ui/projector.js";

/**
 * Clears a canvas, matches it to the screen's pixels, and returns a pen that works in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function freshPen(canvas, width, height) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const ratio = pixelRatio();
  const [across, down] = [width, height].map((size) => Math.round(size * ratio));
  if (canvas.width !== across || canvas.height !== down) {
    Object.assign(canvas, { width: across, height: down });
  }
  pen.reset();
  pen.scale(ratio, ratio);
  return pen;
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
