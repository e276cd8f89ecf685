// Points. Classes differ in shape as well as colour, and test points are hollow.

import { placesOf, targetCount } from "../core/points.js";
import { h } from "../ui/dom.js";
import { freshPen } from "./canvas.js";
import { targetShading } from "./maps.js";
import { css, mix, palette } from "./palette.js";

/** Corners, turn, size, and how far in a star's inner corners lie. 7 shapes × 8 colours differ. */
const SHAPES = [
  [0, 0, 1, 1],
  [3, 0, 1.35, 1],
  [4, 0.5, 1.22, 1],
  [4, 0, 1.3, 1],
  [3, 0.5, 1.35, 1],
  [10, 0, 1.5, 0.5],
  [8, 0, 1.55, 0.42],
];

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} shape
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function traceMarker(pen, shape, x, y, radius) {
  const [corners, turn, size, inner] = SHAPES[shape % SHAPES.length];
  pen.beginPath();
  if (!corners) pen.arc(x, y, radius, 0, 2 * Math.PI);
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * (corner + turn)) / corners;
    const reach = radius * size * (corner % 2 ? inner : 1);
    pen.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  pen.closePath();
}

/** @type {WeakMap<HTMLCanvasElement, Points>} For the key of an exported picture. */
export const pointsDrawn = new WeakMap();

/** @type {(picture: Picture, output: number) => string} */
export const curveColour = ({ state }, output) =>
  state.weights.at(-1)?.length === 1 ? palette().accent : css(palette().ofClass(output));

/** @type {(count: number, size: number) => number} */
export const markerRadius = (count, size) =>
  Math.min(1.3, Math.max(0.8, size / 500)) * Math.min(9, Math.max(1.5, 16 / count ** 0.25));

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Points} points
 * @param {import("./canvas.js").Projection} view
 * @param {number} radius
 */
export function drawPoints(pen, points, view, radius) {
  const { ofClass, paper, positive, negative, surface, muted } = palette();
  // The field is blank at a middling value, but a point as pale as that would look hollow.
  const grey = mix(paper, mix(negative, positive, 0.5), 0.55);
  const ofValue = (/** @type {number} */ value) =>
    mix(grey, value < 0 ? negative : positive, Math.min(1, Math.abs(value)));
  const { middle, reach } = targetShading(points);
  const shaded = !points.classes && points.input_names.length > 1;
  pointsDrawn.set(pen.canvas, points);
  pen.lineJoin = "round";
  const several = targetCount(points) > 1;
  /** @type {(index: number, place: number[], output: number) => void} */
  function draw(index, [x, y], output) {
    const target = points.targets[index];
    // Several outputs are told apart as classes are.
    const kind = points.classes ? target : output;
    const colour =
      points.classes || several
        ? css(ofClass(kind))
        : shaded
          ? css(ofValue((target - middle) / reach))
          : muted;
    const hollow = points.test[index];
    traceMarker(pen, kind, view.x(x), view.y(y), radius);
    pen.fillStyle = hollow ? surface : colour;
    pen.strokeStyle = hollow ? colour : surface;
    pen.lineWidth = hollow ? radius / 2.6 : 0.8;
    pen.fill();
    // A pale outline would leave little of a small point.
    if (radius > (hollow || shaded ? 1.4 : 2.2)) pen.stroke();
  }
  for (const index of points.inputs.keys()) {
    for (const [output, place] of placesOf(points, index).entries()) draw(index, place, output);
  }
}

/**
 * A class's marker on its own, for buttons and tables.
 * @param {number} k
 */
export function classMarker(k) {
  const canvas = h("canvas", { class: "marker", "aria-hidden": true });
  const pen = freshPen(canvas, 16, 16);
  traceMarker(pen, k, 8, k % SHAPES.length === 1 ? 9.5 : 8, 5.2);
  pen.fillStyle = css(palette().ofClass(k));
  pen.fill();
  return canvas;
}
