// The potential up to the playhead, on a canvas, since it is drawn in every frame.

import { freshPen } from "../../draw/canvas.js";
import { palette } from "../../draw/palette.js";
import { polyline } from "../../draw/shapes.js";
import { fixed } from "../../ui/format.js";

export const MARGINS = { left: 32, right: 10, top: 6, bottom: 34 };
/** How tall a spike is drawn, in thresholds. The model gives it no height of its own. */
const SPIKE = 1.6;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLElement} room
 * @param {{potentials: number[], steps: number, fired: number[], threshold: number}} trace
 * @param {number} time
 */
export function drawPotential(canvas, room, { potentials, steps, fired, threshold }, time) {
  const { clientWidth: width, clientHeight: height } = room;
  const pen = freshPen(canvas, width, height);
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const { left, right, top, bottom } = MARGINS;
  const { font, ink, muted, line, strongLine, surface, accent } = palette();
  const [low, high] = [1.1 * Math.min(-threshold / 3, ...potentials), SPIKE * threshold];
  const view = /** @type {Projection} */ ({
    x: (at) => left + (at / steps) * (width - left - right),
    y: (level) => top + ((high - level) / (high - low)) * (height - top - bottom),
  });
  /** @type {(level: number, colour: string, dash?: number[]) => void} */
  const across = (level, colour, dash) =>
    polyline(
      pen,
      view,
      [0, steps].map((at) => [at, level]),
      { colour, width: 1, dash },
    );
  /** @type {(at: number, from: number, colour: string, thickness?: number) => void} */
  const upright = (at, from, colour, thickness = 1) =>
    polyline(
      pen,
      view,
      [from, high].map((level) => [at, level]),
      { colour, width: thickness },
    );
  /** @type {(text: string, x: number, y: number, align?: CanvasTextAlign) => void} */
  const write = (text, x, y, textAlign = "center") =>
    Object.assign(pen, { fillStyle: muted, textAlign }).fillText(text, x, y);
  Object.assign(pen, { font: `12px ${font}`, textBaseline: "middle" });

  for (let at = 0; at <= steps; at += 20) {
    upright(at, low, line);
    write(String(at), view.x(at), view.y(low) + 11);
  }
  write("time, ms", view.x(steps / 2), height - 7);
  const gap = 5 * Math.ceil((high - low) / 40);
  for (let level = gap * Math.ceil(low / gap); level <= high; level += gap) {
    across(level, level ? line : strongLine);
    write(fixed(level, 0), left - 6, view.y(level), "right");
  }
  across(threshold, ink, [5, 4]);

  const perMs = (potentials.length - 1) / steps;
  const seen = potentials.slice(0, Math.floor(time * perMs) + 1);
  const places = seen.map((level, i) => [i / perMs, level]);
  polyline(pen, view, places, { colour: ink });
  for (const at of fired) upright(at, 0, accent, 3);
  Object.assign(pen, { strokeStyle: surface, lineWidth: 6, textAlign: "left" });
  pen.strokeText("threshold θ", left + 4, view.y(threshold) - 11);
  write("threshold θ", left + 4, view.y(threshold) - 11, "left");
  if (time === steps) return;
  upright(time, low, accent);
  pen.fillStyle = accent;
  pen.beginPath();
  pen.arc(view.x(time), view.y(seen.at(-1) ?? 0), 5, 0, 2 * Math.PI);
  pen.fill();
}
