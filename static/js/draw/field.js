// What the network answers everywhere: the shaded field and its boundary, or the fitted curve.

import { plottedIn } from "../core/plane.js";
import { placeOf } from "../core/points.js";
import { h, prefersStillness } from "../ui/dom.js";
import { freshPen } from "./canvas.js";
import { putImage, shade, shadeClasses, shadingOf, traceCurve, unpack } from "./maps.js";
import { curveColour, markerRadius } from "./markers.js";
import { css, palette } from "./palette.js";

/** @typedef {import("./canvas.js").Projection} Projection */

export const STRENGTH = { classes: 0.36, values: 0.7 };
/** Frames that stay up longer than this fade into one another. */
const SLOW_FRAME_MS = 45;
const LONGEST_FADE_MS = 200;
const scratch = h("canvas");

/**
 * The map of the unit being pointed at: its full grid, or its small picture until that comes.
 * @param {Picture} picture
 * @param {Unit} unit
 */
function mapOf({ grid, hidden, views }, unit) {
  if (grid.unit && String(views.grid?.unit) === String(unit)) return unpack(grid.unit)[0];
  const layer = hidden?.[unit[0]];
  return layer && unpack(layer)[unit[1] - (views.hidden?.first[unit[0]] ?? 0)];
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Picture} picture
 * @param {Unit | null} focus
 * @param {Projection} view
 */
export function drawField(pen, picture, focus, view) {
  const { grid, state, data, target } = picture;
  const focused = focus && mapOf(picture, focus);
  const outputs = unpack(grid.outputs);
  const maps = focused ? [focused] : data.classes ? outputs : [outputs[target]];
  const side = Math.sqrt(maps[0].length);
  const image = new ImageData(side, side);
  /** @type {Unit} */
  const unit = focused ? focus : [state.weights.length, target];
  const strength =
    data.classes && unit[0] === state.weights.length ? STRENGTH.classes : STRENGTH.values;
  const largest = focused ? focused.reduce((most, z) => Math.max(most, Math.abs(z)), 0) : 1;
  if (maps.length > 1) shadeClasses(image, maps, strength);
  else shade(image, 0, maps[0], shadingOf(picture, unit, largest), strength);
  drawOver(pen, view, image, grid.bounds);
  if (grid.boundary && !focused) drawBoundary(pen, view, grid.boundary);
}

/** @type {(pen: CanvasRenderingContext2D, view: Projection, image: ImageData, bounds: Range2[]) => void} */
export function drawOver(pen, view, image, [[left, right], [bottom, top]]) {
  putImage(scratch, image);
  // Samples lie on the bounds, so the image is cropped to its outer pixels' centres.
  const [x, y, inner] = [view.x(left), view.y(top), image.width - 1];
  pen.drawImage(scratch, 0.5, 0.5, inner, inner, x, y, view.x(right) - x, view.y(bottom) - y);
}

/** @type {(pen: CanvasRenderingContext2D, view: Projection, boundary: Packed) => void} */
export function drawBoundary(pen, view, boundary) {
  const [startX, startY, endX, endY] = unpack(boundary);
  Object.assign(pen, { strokeStyle: palette().ink, lineWidth: 1.75, lineCap: "square" });
  pen.beginPath();
  for (let i = 0; i < startX.length; i++) {
    pen.moveTo(view.x(startX[i]), view.y(startY[i]));
    pen.lineTo(view.x(endX[i]), view.y(endY[i]));
  }
  pen.stroke();
}

/**
 * With one input, each class's stretch of it is an upright band.
 * @type {(pen: CanvasRenderingContext2D, picture: Picture, view: Projection) => void}
 */
function drawBands(pen, { grid }, view) {
  const outputs = unpack(grid.outputs);
  const [left, right] = grid.bounds[0].map(view.x);
  const edge = (/** @type {number} */ i) =>
    Math.round(left + ((right - left) * (i - 0.5)) / (outputs[0].length - 1));
  pen.globalAlpha = STRENGTH.classes / 2;
  for (const i of outputs[0].keys()) {
    const y = outputs.length > 1 ? outputs.map((values) => values[i]) : [0.5, outputs[0][i]];
    pen.fillStyle = css(palette().ofClass(y.indexOf(Math.max(...y))));
    pen.fillRect(edge(i), 0, edge(i + 1) - edge(i), view.size);
  }
  pen.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Picture} picture
 * @param {Unit | null} focus
 * @param {Projection} view
 */
function drawCurve(pen, picture, focus, view) {
  const { line, positive } = palette();
  const [left, right] = picture.grid.bounds[0].map(view.x);
  pen.fillStyle = line;
  pen.fillRect(0, Math.round(view.y(0)), view.size, 1);
  pen.fillRect(Math.round(view.x(0)), 0, 1, view.size);
  Object.assign(pen, { lineWidth: 3, lineJoin: "round" });
  for (const [output, values] of unpack(picture.grid.outputs).entries()) {
    pen.strokeStyle = curveColour(picture, output);
    traceCurve(pen, values, left, right, view.y);
    pen.stroke();
  }
  const focused = focus && focus[0] < picture.state.weights.length && mapOf(picture, focus);
  if (!focused) return;
  pen.strokeStyle = css(positive);
  pen.setLineDash([8, 5]);
  traceCurve(pen, focused, left, right, view.y);
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Projection} view
 * @param {Points} data
 * @param {number[]} choices the class chosen for each point
 */
export function ringMistakes(pen, view, data, choices) {
  const radius = 1.35 * markerRadius(data.inputs.length, view.size) + 2;
  Object.assign(pen, {
    strokeStyle: palette().ink,
    lineWidth: 1,
    globalAlpha: Math.min(0.8, 0.2 + radius / 25),
  });
  for (const [index, predicted] of choices.entries()) {
    if (predicted === data.targets[index]) continue;
    const [x, y] = placeOf(data, index);
    pen.beginPath();
    pen.arc(view.x(x), view.y(y), radius, 0, 2 * Math.PI);
    pen.stroke();
  }
}

/**
 * The field or the curve, with the mistakes ringed.
 * @type {(pen: CanvasRenderingContext2D, picture: Picture, focus: Unit | null, view: Projection, inLesson: boolean) => void}
 */
export function drawAnswers(pen, picture, focus, view, inLesson) {
  const ring = () => ringMistakes(pen, view, plottedIn(picture), picture.points?.predicted ?? []);
  if (picture.grid.bounds.length === 1) {
    const classifies = picture.data.classes && !inLesson;
    if (classifies) drawBands(pen, picture, view);
    drawCurve(pen, picture, focus, view);
    return classifies ? ring() : undefined;
  }
  drawField(pen, picture, focus, view);
  if (!focus) ring();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Store} store
 * @param {() => Projection} currentView
 */
export function createFieldPainter(canvas, store, currentView) {
  /** @type {Picture | null} */
  let latest = null;
  /** @type {Picture | null} */
  let previous = null;
  let since = 0;
  let fading = 0;

  return function paint() {
    const { picture, focus, layers, lessonStep, axes } = store.get();
    const view = currentView();
    const pen = freshPen(canvas, view.size, view.size);
    if (picture !== latest) [previous, latest, since] = [latest, picture, performance.now()];
    cancelAnimationFrame(fading);
    // With no points, a boundary would only be noise.
    if (!picture || !(picture.data.inputs.length || focus || (lessonStep && layers.length))) return;
    if (picture.slice && picture.views.axes !== axes) return;
    const replacement = layers.find((layer) => layer.field);
    if (replacement) return replacement.field?.(pen, view, picture);

    const shown = (performance.now() - since) / Math.min(picture.duration, LONGEST_FADE_MS);
    const fades = picture.duration > SLOW_FRAME_MS && shown < 1 && !prefersStillness.matches;
    if (fades && previous && picture.grid.bounds.length > 1) {
      drawField(pen, previous, focus, view);
      pen.globalAlpha = shown;
      fading = requestAnimationFrame(paint);
    }
    drawAnswers(pen, picture, focus, view, Boolean(lessonStep));
  };
}
