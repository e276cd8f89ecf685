// Arrows, lines and labels on a canvas. Places are in the data's units.

import { palette } from "./palette.js";

/**
 * @typedef {import("./canvas.js").Projection} Projection
 * @typedef {{colour: string, width?: number, dash?: number[]}} Stroke
 */

/** @type {(pen: CanvasRenderingContext2D, view: Projection, places: number[][], stroke: Stroke) => void} */
export function polyline(pen, view, places, { colour, width = 2, dash = [] }) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineJoin: "round" });
  pen.setLineDash(dash);
  pen.beginPath();
  for (const [x, y] of places) pen.lineTo(view.x(x), view.y(y));
  pen.stroke();
  pen.setLineDash([]);
}

/** @type {(pen: CanvasRenderingContext2D, view: Projection, from: number[], to: number[], stroke: Stroke) => void} */
export function arrow(pen, view, from, to, stroke) {
  const [x, y] = [view.x(to[0]), view.y(to[1])];
  const [across, down] = [x - view.x(from[0]), y - view.y(from[1])];
  const length = Math.hypot(across, down);
  if (length < 1) return;
  const head = Math.min(length, 6 + 2.5 * (stroke.width ?? 2));
  const neck = to.map((end, axis) => end + ((from[axis] - end) * 0.8 * head) / length);
  polyline(pen, view, [from, neck], stroke);
  const angle = Math.atan2(down, across);
  pen.fillStyle = stroke.colour;
  pen.beginPath();
  pen.moveTo(x, y);
  for (const side of [-0.4, 0.4]) {
    pen.lineTo(x - head * Math.cos(angle + side), y - head * Math.sin(angle + side));
  }
  pen.fill();
}

/**
 * The line w₀ + w₁x₁ + w₂x₂ = 0, right across the plot.
 * @type {(pen: CanvasRenderingContext2D, view: Projection, weights: number[], stroke: Stroke) => void}
 */
export function zeroLine(pen, view, [w0, w1, w2], stroke) {
  if (!w1 && !w2) return;
  const corners = [view.place(0, 0), view.place(view.size, view.size)];
  const ends = corners.map(([x, y]) =>
    Math.abs(w2) > Math.abs(w1) ? [x, -(w0 + w1 * x) / w2] : [-(w0 + w2 * y) / w1, y],
  );
  polyline(pen, view, ends, stroke);
}

/**
 * Text with a halo, `shift` pixels from a place and never outside the plot.
 * @type {(pen: CanvasRenderingContext2D, view: Projection, place: number[], text: string, colour?: string, shift?: number[]) => void}
 */
export function label(pen, view, place, text, colour = palette().ink, shift = [0, -20]) {
  const { font, surface } = palette();
  Object.assign(pen, { font: `600 14px ${font}`, textAlign: "center", textBaseline: "middle" });
  const half = pen.measureText(text).width / 2 + 4;
  const x = Math.min(view.size - half, Math.max(half, view.x(place[0]) + shift[0]));
  const y = Math.min(view.size - 10, Math.max(10, view.y(place[1]) + shift[1]));
  Object.assign(pen, { strokeStyle: surface, lineWidth: 4, lineJoin: "round", fillStyle: colour });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}
