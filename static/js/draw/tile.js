import { putImage, shade } from "./maps.js";

const STRENGTH = 0.8;

/**
 * Paints one square map into a canvas of its own size, for the style sheet to stretch.
 * @param {HTMLCanvasElement} canvas
 * @param {Float32Array} values
 * @param {import("./maps.js").Shading} shading
 */
export function paintTile(canvas, values, shading) {
  const side = Math.sqrt(values.length);
  const image = new ImageData(side, side);
  shade(image, 0, values, shading, STRENGTH);
  putImage(canvas, image);
}
