// Each first-layer unit's line, and what the network answers with some units switched off.

import { isAmong, spaceOf, withoutUnits } from "../core/hidden-space.js";
import { projection } from "../draw/canvas.js";
import { traceCurve, unpack } from "../draw/maps.js";
import { css, palette } from "../draw/palette.js";
import { arrow, label } from "../draw/shapes.js";
import { counted, subscript, unitName } from "../ui/format.js";

const ARROW_PIXELS = 18;
/** A name stands this far behind its arrow. */
const NAME_PIXELS = 14;

/** @type {(pen: CanvasRenderingContext2D, view: Projection, ends: Float32Array[], from: number, to: number) => void} */
function strokeSegments(pen, view, [startX, startY, endX, endY], from, to) {
  pen.beginPath();
  for (let i = from; i < to; i++) {
    pen.moveTo(view.x(startX[i]), view.y(startY[i]));
    pen.lineTo(view.x(endX[i]), view.y(endY[i]));
  }
  pen.stroke();
}

/** @type {(pen: CanvasRenderingContext2D, view: Projection, picture: Picture) => void} */
function drawLines(pen, plot, picture) {
  const { lines, off, bounds } = spaceOf(picture);
  if (!lines) return;
  const across = [plot.place(0, 0)[0], plot.place(plot.size, 0)[0]];
  const upright = /** @type {Range2[]} */ ([across, [0, 1]]);
  const view = bounds.length === 1 ? projection(upright, plot.size) : plot;
  const colourOf = (/** @type {number} */ unit) =>
    isAmong(off, 1, unit) ? palette().strongLine : css(palette().positive);

  const layerMark = picture.state.weights.length > 2 ? "⁽¹⁾" : "";

  // Too many lines to name would bury the points.
  pen.globalAlpha = lines.tags.length ? 1 : 0.3;
  let first = 0;
  for (const [unit, count] of lines.counts.entries()) {
    const isOff = isAmong(off, 1, unit);
    pen.strokeStyle = colourOf(unit);
    pen.lineWidth = lines.tags.length && !isOff ? 1.4 : 0.7;
    strokeSegments(pen, view, unpack(lines.segments), first, first + count);
    first += count;
  }
  for (const { unit, place, uphill } of lines.tags) {
    const [x, y] = [view.x(place[0]), view.y(place[1])];
    const along = (/** @type {number} */ pixels) => [
      x + pixels * uphill[0],
      y - pixels * uphill[1],
    ];
    const [tipX, tipY] = along(ARROW_PIXELS);
    arrow(pen, view, place, view.place(tipX, tipY), { colour: colourOf(unit), width: 1.2 });
    const [textX, textY] = along(-NAME_PIXELS);
    const isOff = isAmong(off, 1, unit);
    const text = `z${subscript(unit + 1)}${layerMark}${isOff ? " off" : ""}`;
    label(
      pen,
      view,
      view.place(textX, textY),
      text,
      isOff ? palette().muted : colourOf(unit),
      [0, 0],
    );
  }
}

/**
 * The whole network's boundary or curve, to compare with.
 * @type {(pen: CanvasRenderingContext2D, view: Projection, picture: Picture) => void}
 */
function drawWhole(pen, view, { grid }) {
  Object.assign(pen, { strokeStyle: palette().ink, globalAlpha: 0.28, lineWidth: 4 });
  if (grid.boundary) {
    const ends = unpack(grid.boundary);
    pen.lineCap = "round";
    strokeSegments(pen, view, ends, 0, ends[0].length);
  } else if (grid.bounds.length === 1) {
    const [left, right] = grid.bounds[0].map(view.x);
    traceCurve(pen, unpack(grid.outputs)[0], left, right, view.y);
    pen.stroke();
  }
}

/** @type {Layer} */
export const layer = {
  instead: withoutUnits,

  caption(picture) {
    const { off, lines } = spaceOf(picture);
    if (!off.length) return lines ? "Lines: the units of layer 1" : "";
    const which = off.length > 1 ? counted(off.length, "unit") : unitName(picture, off[0]);
    const flat = !picture.data.classes && picture.grid.bounds.length > 1;
    return `${which} off${flat ? "" : " (grey: all on)"}`;
  },

  draw(pen, view, picture) {
    if (!picture.data.inputs.length) return;
    drawLines(pen, view, picture);
    if (spaceOf(picture).without) drawWhole(pen, view, picture);
  },
};
