// Paints the diagram: edges, each unit's picture, and the biases.

import { freshPen } from "../../draw/canvas.js";
import { largestValue, putImage, shade, shadingOf, traceCurve, unpack } from "../../draw/maps.js";
import { curveColour } from "../../draw/markers.js";
import { css, palette } from "../../draw/palette.js";
import { h } from "../../ui/dom.js";
import { drawValues, drawWeightLabels } from "./labels.js";
import { drawLitEdges, drawLitNumbers, drawLitUnits } from "./lighting.js";

/**
 * @typedef {import("./layout.js").Layout} Layout
 * @typedef {import("./layout.js").Edge} Edge
 * @typedef {CanvasRenderingContext2D} Pen
 */

/** Every unit's map, one above the other, so that they reach the screen in one image. */
const atlas = h("canvas");

/** A weight's size as a share that never quite reaches 1. */
const weightShare = (/** @type {number} */ weight) => Math.abs(weight) / (Math.abs(weight) + 1.5);

/** @param {number} weight */
const signColour = (weight) => (weight < 0 ? palette().negative : palette().positive);

/**
 * @param {Pen} pen
 * @param {Layout} layout
 * @param {Weights} weights
 * @param {number} strength
 * @param {number} dim
 * @param {(edge: Edge) => boolean} isDimmed
 */
function drawEdges(pen, { edges, size }, weights, strength, dim, isDimmed) {
  const thickest = Math.min(5.5, size / 8);
  for (const edge of edges) {
    const [layer, index, column] = edge.place;
    const weight = weights[layer - 1][index][column];
    const share = weightShare(weight);
    pen.globalAlpha = isDimmed(edge) ? dim : strength * (0.22 + 0.75 * share);
    pen.strokeStyle = weight === 0 ? palette().muted : css(signColour(weight));
    pen.lineWidth = Math.max(0.75, thickest * share);
    pen.beginPath();
    pen.moveTo(edge.from[0], edge.from[1]);
    pen.lineTo(edge.to[0], edge.to[1]);
    pen.stroke();
  }
  pen.globalAlpha = 1;
}

/** @type {(pen: Pen, layout: Layout, picture: Picture) => void} */
function drawMaps(pen, { tiles, size }, picture) {
  const side = picture.hidden[0].shape[1];
  const image = new ImageData(side, side * tiles.flat().length);
  let top = 0;
  for (const [layer, column] of tiles.entries()) {
    for (const [row, { unit }] of column.entries()) {
      const shading = shadingOf(picture, unit, largestValue(picture, layer, row));
      shade(image, top, unpack(picture.hidden[layer])[row], shading, 0.85);
      top += side;
    }
  }
  putImage(atlas, image);
  for (const [i, { x, y }] of tiles.flat().entries()) {
    pen.drawImage(
      atlas,
      0.5,
      i * side + 0.5,
      side - 1,
      side - 1,
      x - size / 2,
      y - size / 2,
      size,
      size,
    );
  }
}

/**
 * An input on neither axis is the same all over the slice. A blank picture would look broken.
 * @type {(pen: Pen, layout: Layout, picture: Picture) => void}
 */
function drawHeld(pen, { tiles, size }, picture) {
  for (const [row, { x, y }] of tiles[0].entries()) {
    const values = unpack(picture.hidden[0])[row];
    if (values.some((value) => value !== values[0])) continue;
    pen.fillStyle = palette().line;
    pen.fillRect(x - size / 2, y - size / 2, size, size);
    pen.fillStyle = palette().muted;
    pen.fillRect(x - size / 5, y - 0.75, size / 2.5, 1.5);
  }
}

/** @type {(pen: Pen, layout: Layout, picture: Picture) => void} */
function drawCurves(pen, { tiles, size }, picture) {
  const { surface, line, positive } = palette();
  pen.lineWidth = 2;
  for (const [layer, column] of tiles.entries()) {
    for (const [row, { unit, x, y }] of column.entries()) {
      const reach = Math.max(1, largestValue(picture, layer, row));
      pen.fillStyle = surface;
      pen.fillRect(x - size / 2, y - size / 2, size, size);
      pen.fillStyle = line;
      pen.fillRect(x - size / 2, y, size, 1);
      pen.strokeStyle = layer === tiles.length - 1 ? curveColour(picture, unit[1]) : css(positive);
      const height = (/** @type {number} */ value) => y - (0.4 * size * value) / reach;
      traceCurve(pen, unpack(picture.hidden[layer])[row], x - size / 2, x + size / 2, height);
      pen.stroke();
    }
  }
}

/** @type {(pen: Pen, layout: Layout, weights: Weights) => void} */
function drawBiases(pen, { tiles, size }, weights) {
  Object.assign(pen, { strokeStyle: palette().surface, lineWidth: 1.5 });
  for (const { unit, x, y } of tiles.slice(1).flat()) {
    const bias = weights[unit[0] - 1][unit[1]][0];
    pen.fillStyle = bias === 0 ? palette().muted : css(signColour(bias));
    pen.beginPath();
    pen.arc(
      x - size / 2 - 1,
      y - size / 2 + 3,
      2.5 + (size / 9) * weightShare(bias),
      0,
      2 * Math.PI,
    );
    pen.fill();
    pen.stroke();
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Layout} layout
 * @param {Picture} picture
 * @param {{focus: Unit | null, edge: WeightPlace | null, probed: number[][] | null, lit: Lighting | null}} pointedAt
 */
export function drawDiagram(canvas, layout, picture, { focus, edge, probed, lit }) {
  const pen = freshPen(canvas, layout.width, layout.height);
  const { weights } = picture.state;
  if (lit) drawLitEdges(pen, layout, lit);
  // An edge must stay in sight while its weight is written on it.
  const dim = lit && layout.labelled ? 0.25 : 0.07;
  drawEdges(pen, layout, weights, probed && !lit ? 0.45 : 1, dim, ({ place }) => {
    if (edge) return String(place) !== String(edge);
    if (lit) return !lit.weight(place);
    if (!focus) return false;
    const [layer, index, column] = place;
    return (
      !(layer === focus[0] && index === focus[1]) &&
      !(layer - 1 === focus[0] && column - 1 === focus[1])
    );
  });
  (picture.data.input_names.length === 1 ? drawCurves : drawMaps)(pen, layout, picture);
  if (picture.slice) drawHeld(pen, layout, picture);
  const { size } = layout;
  Object.assign(pen, { strokeStyle: palette().strongLine, lineWidth: 1 });
  for (const { x, y } of layout.tiles.flat()) {
    pen.strokeRect(x - size / 2 - 0.5, y - size / 2 - 0.5, size + 1, size + 1);
  }
  if (lit) drawLitUnits(pen, layout, lit);
  drawBiases(pen, layout, weights);
  if (probed && !lit) drawValues(pen, layout, picture, probed);
  else drawWeightLabels(pen, layout, weights);
  if (lit) drawLitNumbers(pen, layout, lit);
}
