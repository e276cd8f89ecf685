// Each class's convex hull, with the widest corridor between them or the place where they overlap.

import { css, palette } from "../draw/palette.js";
import { label, polyline, zeroLine } from "../draw/shapes.js";
import { fixed } from "../ui/format.js";

/** @typedef {{weights: number[], width: number, sides: number[][], bridge: number[][]}} Margin */

/** @type {(pen: CanvasRenderingContext2D, view: Projection, corners: number[][]) => void} */
function outline(pen, view, corners) {
  pen.beginPath();
  for (const [x, y] of corners) pen.lineTo(view.x(x), view.y(y));
  pen.closePath();
}

/** @type {(pen: CanvasRenderingContext2D, view: Projection, margin: Margin) => void} */
function drawCorridor(pen, view, { weights, width, sides, bridge }) {
  const { ink, accent } = palette();
  Object.assign(pen, { globalAlpha: 0.1, lineCap: "square" });
  zeroLine(pen, view, weights, { colour: accent, width: view.x(2 * width) - view.x(0) });
  Object.assign(pen, { globalAlpha: 1, lineCap: "butt" });
  for (const side of sides) zeroLine(pen, view, side, { colour: accent, width: 1, dash: [6, 5] });
  zeroLine(pen, view, weights, { colour: ink, width: 1.75 });
  polyline(pen, view, bridge, { colour: accent });
  const middle = bridge[0].map((x, axis) => (x + bridge[1][axis]) / 2);
  label(pen, view, middle, `2ρ = ${fixed(2 * width, 2)}`, accent, [0, -30]);
}

/** @type {Layer} */
export const layer = {
  field(pen, view, { studies }) {
    /** @type {{hulls: number[][][], margin: Margin | null, separable: boolean}} */
    const { hulls, margin, separable } = studies.separability;
    const { ofClass, ink } = palette();
    for (const [k, corners] of hulls.entries()) {
      outline(pen, view, corners);
      const colour = css(ofClass(k));
      Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 1.5 });
      pen.globalAlpha = 0.2;
      pen.fill();
      pen.globalAlpha = 1;
      pen.stroke();
    }
    if (margin) drawCorridor(pen, view, margin);
    if (separable) return;
    pen.save();
    outline(pen, view, hulls[0]);
    pen.clip();
    Object.assign(pen, { fillStyle: ink, globalAlpha: 0.35 });
    outline(pen, view, hulls[1]);
    pen.fill();
    pen.restore();
  },

  draw(pen, view, { studies }) {
    const { overlap } = studies.separability;
    if (!overlap) return;
    Object.assign(pen, { strokeStyle: palette().ink, lineWidth: 2 });
    pen.beginPath();
    pen.arc(view.x(overlap[0]), view.y(overlap[1]), 15, 0, 2 * Math.PI);
    pen.stroke();
    label(pen, view, overlap, "p, in both hulls", palette().ink, [0, -28]);
  },
};
