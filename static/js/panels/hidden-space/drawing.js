// The points and the mesh, part of the way from the input plot to hidden space.

import { spaceOf, withoutUnits } from "../../core/hidden-space.js";
import { placeOn, targetRange } from "../../core/plane.js";
import { freshPen, projection } from "../../draw/canvas.js";
import { drawField, ringMistakes } from "../../draw/field.js";
import { unpack } from "../../draw/maps.js";
import { drawPoints, markerRadius } from "../../draw/markers.js";
import { palette } from "../../draw/palette.js";
import { label, polyline } from "../../draw/shapes.js";
import { subscript, unitSymbol } from "../../ui/format.js";
import { axisTitles, isNamed, shortened } from "../../ui/names.js";
import { lens } from "./camera.js";
import { drawCube, drawSquare, MARGIN } from "./frame.js";

/**
 * @typedef {object} Look
 * @property {number} size of the square, in pixels
 * @property {number} morph 0 is the input plot, and 1 is hidden space
 * @property {import("./camera.js").Eye} eye
 * @property {number[] | undefined} probed the layer's values at the input being pointed at
 *
 * @typedef {(place: number[]) => number[]} Spot
 */

/** So few points are labelled with their inputs. */
const MOST_LABELLED = 4;
/** On a single axis the classes would hide one another, so each has a row, within this height. */
const ROWS_HEIGHT = 0.16;

/** @type {(from: number[], to: number[], share: number) => number[]} */
const between = (from, to, share) => from.map((start, i) => start + share * (to[i] - start));

/** @type {(pen: CanvasRenderingContext2D, view: Projection, picture: Picture, spot: Spot, morph: number) => void} */
function drawMesh(pen, view, picture, spot, morph) {
  const { mesh } = spaceOf(picture);
  const [, lines, samples] = mesh.shape;
  const axes = unpack(mesh);
  for (let line = 0; line < lines; line++) {
    const level = line < lines / 2;
    const offset = lines === 1 ? 0.5 : (line % (lines / 2)) / (lines / 2 - 1);
    const spots = Array.from({ length: samples }, (_, i) => {
      const flat = level ? [i / (samples - 1), offset] : [offset, i / (samples - 1)];
      return between(flat, spot(axes.map((axis) => axis[line * samples + i])), morph);
    });
    pen.globalAlpha = lines === 1 ? 0.9 : 0.45;
    polyline(pen, view, spots, { colour: level ? palette().accent : palette().muted, width: 1 });
  }
  pen.globalAlpha = 1;
}

/** @type {(pen: CanvasRenderingContext2D, view: Projection, picture: Picture, spot: Spot, look: Look) => void} */
function drawData(pen, view, picture, spot, { morph, eye }) {
  const { data, points } = withoutUnits(picture);
  const space = spaceOf(picture);
  const axes = unpack(space.points);
  const onInput = lens(space.bounds, eye);
  const rows = axes.length === 1 ? (data.classes?.length ?? 1) - 1 : 0;
  const shown = Array.from(axes[0], (_, i) => {
    const row = i * space.stride;
    const [x, y, near = 0] = spot(axes.map((axis) => axis[i]));
    const lift = rows && ROWS_HEIGHT * (data.targets[row] / rows - 0.5);
    return {
      row,
      near,
      at: between(onInput(placeOn(picture.slice, data.inputs[row])), [x, y + lift], morph),
    };
  }).sort((a, b) => a.near - b.near);
  /** @type {<T>(all: T[]) => T[]} */
  const pick = (all) => shown.map(({ row }) => all[row]);
  const moved = {
    ...data,
    inputs: shown.map(({ at }) => at),
    targets: pick(data.targets).map((all) => [all].flat()[picture.target]),
    target_range: targetRange(data, picture.target),
    test: pick(data.test),
    input_names: ["across", "up"],
  };
  drawPoints(pen, moved, view, markerRadius(shown.length, view.size));
  pen.save();
  if (points)
    ringMistakes(
      pen,
      view,
      moved,
      shown.map(({ row }) => points.predicted[row / (picture.views.stride ?? 1)]),
    );
  pen.restore();
  if (shown.length <= MOST_LABELLED && !picture.slice)
    labelPoints(pen, view, moved.inputs, pick(data.inputs));
}

/**
 * Points that have landed together have their labels stacked.
 * @type {(pen: CanvasRenderingContext2D, view: Projection, spots: number[][], inputs: number[][]) => void}
 */
function labelPoints(pen, view, spots, inputs) {
  for (const [i, [x, y]] of spots.entries()) {
    const near = (/** @type {number[]} */ [a, b]) =>
      Math.abs(a - x) * view.size < 70 && Math.abs(b - y) * view.size < 18;
    const reach = 28 + 18 * spots.slice(0, i).filter(near).length;
    const numbers = inputs[i].map((value) => String(+value.toPrecision(2)).replace("-", "−"));
    const shift = [0, y > 0.7 ? reach : -reach];
    label(pen, view, [x, y], `x = (${numbers.join(", ")})`, palette().ink, shift);
  }
}

/** @type {(pen: CanvasRenderingContext2D, view: Projection, picture: Picture, spot: Spot) => void} */
function drawSolidBoundary(pen, view, picture, spot) {
  const { sheet, wires } = spaceOf(picture);
  const { ink } = palette();
  const strength = pen.globalAlpha;
  if (sheet.length) {
    polyline(pen, view, [...sheet, sheet[0]].map(spot), { colour: ink, width: 1.75 });
    Object.assign(pen, { fillStyle: ink, globalAlpha: 0.09 * strength });
    pen.fill();
  }
  if (!wires) return;
  const ends = unpack(wires);
  Object.assign(pen, { strokeStyle: ink, lineWidth: 1, globalAlpha: 0.5 * strength });
  pen.beginPath();
  for (const i of ends[0].keys()) {
    const both = ends.map((coordinates) => coordinates[i]);
    const [from, to] = [spot(both.slice(0, 3)), spot(both.slice(3))];
    pen.moveTo(view.x(from[0]), view.y(from[1]));
    pen.lineTo(view.x(to[0]), view.y(to[1]));
  }
  pen.stroke();
}

/** @param {Picture} picture */
function axisNames(picture) {
  const { ranges, variance, layer } = spaceOf(picture);
  return ranges.map((_, i) =>
    variance === null ? unitSymbol(picture, [layer, i]) : `u${subscript(i + 1)}`,
  );
}

/** @type {(canvas: HTMLCanvasElement, picture: Picture | null, look: Look) => void} */
export function drawSpace(canvas, picture, look) {
  const { size, morph, eye, probed } = look;
  const pen = freshPen(canvas, size + MARGIN.l + MARGIN.r, size + MARGIN.t + MARGIN.b);
  if (!picture) return;
  const { ranges, bounds, field, centre, carry, off } = spaceOf(picture);
  const view = projection(Array(2).fill([0, 1]), size);
  const spot = lens(ranges, eye);
  pen.translate(MARGIN.l, MARGIN.t);

  // Each end's shading and axes fade in as the points arrive there.
  pen.globalAlpha = Math.max(0, 4 * Math.abs(morph - 0.5) - 1);
  const shade = (/** @type {Frame["grid"]} */ grid) =>
    picture.data.inputs.length &&
    drawField(pen, { ...picture, grid }, null, projection(grid.bounds, size));
  if (morph < 0.5) {
    const { grid } = withoutUnits(picture);
    if (grid?.bounds.length === 2) shade(grid);
    const plain = bounds.length === 1 && !isNamed(picture.data);
    const titles = plain ? ["x"] : axisTitles(picture.data, picture.views.axes, picture.slice);
    drawSquare(
      pen,
      size,
      bounds,
      titles.map((title) => shortened(title, Math.floor(size / 7.5))),
    );
  } else if (field) {
    shade(field);
    drawSquare(pen, size, ranges, axisNames(picture));
  } else {
    drawCube(pen, view, spot, ranges, axisNames(picture));
    if (picture.data.inputs.length) drawSolidBoundary(pen, view, picture, spot);
  }
  drawMesh(pen, view, picture, spot, morph);
  drawData(pen, view, picture, spot, look);

  // The probe goes through the whole network, so it has no place here while units are off.
  if (probed?.length !== centre.length || off.length || morph < 1) return;
  const [x, y] = spot(
    carry.axes.map((axis) => axis.reduce((u, share, h) => u + share * (probed[h] - centre[h]), 0)),
  );
  Object.assign(pen, { strokeStyle: palette().accent, lineWidth: 3 });
  pen.beginPath();
  pen.arc(view.x(x), view.y(y), 9, 0, 2 * Math.PI);
  pen.stroke();
}
