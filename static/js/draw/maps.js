// From the server's packed arrays to images.

import { targetRange } from "../core/plane.js";
import { palette } from "./palette.js";

/** @typedef {import("./palette.js").Rgb} Rgb */

/** @type {WeakMap<Packed, Float32Array[]>} */
const unpacked = new WeakMap();

/**
 * @param {Packed} packed
 * @returns {Float32Array[]} one for each slice along the first axis
 */
export function unpack(packed) {
  const known = unpacked.get(packed);
  if (known) return known;
  const text = atob(packed.levels);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const levels = packed.type === "uint8" ? bytes : new Uint16Array(bytes.buffer);
  const length = levels.length / packed.low.length;
  const slices = packed.low.map((low, slice) => {
    const step = (packed.high[slice] - low) / (256 ** levels.BYTES_PER_ELEMENT - 1);
    const values = new Float32Array(length);
    for (let i = 0; i < length; i++) values[i] = low + step * levels[slice * length + i];
    return values;
  });
  unpacked.set(packed, slices);
  return slices;
}

/**
 * How a map is coloured: `from` at the bottom of the range, the paper at `middle`, `to` at the top.
 * @typedef {{middle: number, reach: number, from: Rgb, to: Rgb}} Shading
 */

/**
 * Outputs take the classes' colours; every other number takes its sign's.
 * @param {Picture} picture
 * @param {Unit} unit
 * @param {number} largest the largest size of the unit's values
 * @returns {Shading}
 */
export function shadingOf({ state, data }, [layer, index], largest) {
  const { negative, positive, ofClass } = palette();
  if (layer < state.weights.length) {
    return { middle: 0, reach: Math.max(1, largest), from: negative, to: positive };
  }
  if (!data.classes) return targetShading(data, index);
  if (data.classes.length === 2)
    return { middle: 0.5, reach: 0.5, from: ofClass(0), to: ofClass(1) };
  return { middle: 0, reach: 1, from: negative, to: ofClass(index) };
}

/**
 * A table's target may lie far from 0, as prices do, so its colours span its own range.
 * @type {(data: Points, target?: number) => Shading}
 */
export function targetShading(data, target = 0) {
  const [low, high] = data.target_range ?? targetRange(data, target);
  const middle = data.target_names ? (low + high) / 2 : 0;
  const reach = Math.max(high - middle, middle - low) || 1;
  return { middle, reach, from: palette().negative, to: palette().positive };
}

/**
 * Paints one square map into an image, with its first row at the bottom.
 * @param {ImageData} image
 * @param {number} top the row of the image that the map starts at
 * @param {Float32Array} values
 * @param {Shading} shading
 * @param {number} strength how far the colours go from the paper's
 */
export function shade({ data, width }, top, values, { middle, reach, from, to }, strength) {
  const [red, green, blue] = palette().paper;
  for (let row = 0; row < width; row++) {
    let at = 4 * width * (top + width - 1 - row);
    for (let i = row * width; i < (row + 1) * width; i++, at += 4) {
      const colour = values[i] < middle ? from : to;
      const share = strength * Math.min(1, Math.abs(values[i] - middle) / reach);
      data[at] = red + share * (colour[0] - red);
      data[at + 1] = green + share * (colour[1] - green);
      data[at + 2] = blue + share * (colour[2] - blue);
      data[at + 3] = 255;
    }
  }
}

/**
 * Paints the leading class of K, the more strongly the further it is ahead of the next.
 * @param {ImageData} image
 * @param {Float32Array[]} outputs
 * @param {number} strength
 */
export function shadeClasses({ data, width }, outputs, strength) {
  const { paper, ofClass } = palette();
  for (let i = 0; i < width * width; i++) {
    let best = 0;
    let second = 0;
    for (let k = 1; k < outputs.length; k++) {
      const y = outputs[k][i];
      second = Math.max(second, Math.min(y, outputs[best][i]));
      if (y > outputs[best][i]) best = k;
    }
    const colour = ofClass(best);
    const share = strength * (outputs[best][i] - second);
    const at = 4 * (width * (width - 1 - Math.floor(i / width)) + (i % width));
    for (let c = 0; c < 3; c++) data[at + c] = paper[c] + share * (colour[c] - paper[c]);
    data[at + 3] = 255;
  }
}

/** @type {(canvas: HTMLCanvasElement, image: ImageData) => void} */
export function putImage(canvas, image) {
  const { width, height } = image;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/**
 * Adds evenly spaced values to the pen's path, as a line from `left` to `right`.
 * @param {CanvasRenderingContext2D} pen
 * @param {Float32Array} values
 * @param {number} left
 * @param {number} right
 * @param {(value: number) => number} y
 */
export function traceCurve(pen, values, left, right, y) {
  pen.beginPath();
  for (const [i, value] of values.entries()) {
    pen.lineTo(left + ((right - left) * i) / (values.length - 1), y(value));
  }
}

/**
 * The largest size that a unit's small picture reaches.
 * @type {(picture: Picture, layer: number, row: number) => number}
 */
export const largestValue = ({ hidden }, layer, row) =>
  Math.max(-hidden[layer].low[row], hidden[layer].high[row]);
