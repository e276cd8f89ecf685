// The regions that a study gives to each class, hatched where it chooses none.

import { drawBoundary, drawOver, STRENGTH } from "./field.js";
import { shadeClasses, unpack } from "./maps.js";
import { palette } from "./palette.js";

/**
 * @typedef {object} Regions
 * @property {Range2[]} bounds
 * @property {Packed} classes
 * @property {Packed | null} undecided
 * @property {number} undecided_share
 * @property {Packed} boundary
 */

const HATCH_SPACING = 9;

/**
 * An image that is opaque where a map is 1, with the map's first row at the bottom.
 * @type {(map: Float32Array, side: number) => ImageData}
 */
function stencil(map, side) {
  const image = new ImageData(side, side);
  for (let i = 0; i < map.length; i++) {
    image.data[4 * (side * (side - 1 - Math.floor(i / side)) + (i % side)) + 3] = 255 * map[i];
  }
  return image;
}

/** @type {(pen: CanvasRenderingContext2D, size: number) => void} */
function hatch(pen, size) {
  Object.assign(pen, { strokeStyle: palette().strongLine, lineWidth: 1 });
  pen.beginPath();
  for (let x = 0; x < 2 * size; x += HATCH_SPACING) {
    pen.moveTo(x, 0);
    pen.lineTo(x - size, size);
  }
  pen.stroke();
}

/**
 * Call it on a blank canvas, as a layer's `field` is given.
 * @type {(pen: CanvasRenderingContext2D, view: Projection, regions: Regions) => void}
 */
export function drawRegions(pen, view, { bounds, classes, undecided, boundary }) {
  const side = classes.shape[1];
  pen.save();
  if (undecided) {
    drawOver(pen, view, stencil(unpack(undecided)[0], side), bounds);
    pen.globalCompositeOperation = "source-in";
    hatch(pen, view.size);
  }
  const colours = new ImageData(side, side);
  shadeClasses(colours, unpack(classes), STRENGTH.classes);
  pen.globalCompositeOperation = "destination-over";
  drawOver(pen, view, colours, bounds);
  pen.globalCompositeOperation = "source-over";
  drawBoundary(pen, view, boundary);
  pen.restore();
}
