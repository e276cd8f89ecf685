// The pad's picture: the network's region, the unit being pointed at, and the outlines.

import { freshPen } from "../../draw/canvas.js";
import { drawPoints } from "../../draw/markers.js";
import { css, palette } from "../../draw/palette.js";
import { polyline, zeroLine } from "../../draw/shapes.js";
import { fillUnit, linesOf } from "../../draw/threshold-units.js";

/** @type {(pen: CanvasRenderingContext2D, view: Projection, bounds: Range2[]) => void} */
function graphPaper(pen, view, [[left, right], [bottom, top]]) {
  const { line, strongLine, muted, font } = palette();
  Object.assign(pen, { font: `${palette().tiny}px ${font}`, fillStyle: muted });
  for (let at = Math.ceil(Math.min(left, bottom)); at < Math.max(right, top); at++) {
    for (const weights of [
      [-at, 1, 0],
      [-at, 0, 1],
    ]) {
      zeroLine(pen, view, weights, { colour: at ? line : strongLine, width: at ? 1 : 0.5 });
    }
    if (at % 2) continue;
    const text = String(at).replace("-", "−");
    pen.fillText(text, view.x(at) + 3, view.size - 4);
    pen.fillText(text, 3, view.y(at) - 3);
  }
  pen.fillText("x₁", view.size - 16, view.y(0) - 4);
  pen.fillText("x₂", view.x(0) + 4, 13);
}

/**
 * @param {HTMLCanvasElement[]} canvases from the bottom up
 * @param {Projection} view
 * @param {AppState} now
 * @param {number[] | null} next where a click would put a corner
 */
export function paint(canvases, view, { picture, options, focus, bounds, points }, next) {
  const [paper, whole, part, pen] = canvases.map((one) => freshPen(one, view.size, view.size));
  const { ink, accent, ofClass } = palette();
  graphPaper(paper, view, bounds);

  /** @type {import("../../draw/threshold-units.js").Region | undefined} */
  const region = picture?.studies.region;
  const weights = region?.model?.weights;
  if (weights) fillUnit(whole, view, weights, [weights.length, 0], css(ofClass(1)));
  if (weights && focus && weights[focus[0] - 1]?.[focus[1]]) {
    fillUnit(part, view, weights, focus, accent);
    for (const line of linesOf(weights, focus)) {
      zeroLine(pen, view, weights[0][line], { colour: accent, width: 1.5, dash: [6, 4] });
    }
  }

  /** @type {import("./outlines.js").Outline[]} */
  const outlines = options.region.outlines;
  for (const { corners, hole, closed } of outlines) {
    const path = closed ? [...corners, ...corners.slice(0, 2)] : corners;
    polyline(pen, view, path, { colour: closed ? ink : accent, dash: hole ? [7, 4] : [] });
    if (closed || !next) continue;
    polyline(pen, view, [...corners.slice(-1), next], { colour: accent, width: 1 });
  }
  if (points) drawPoints(pen, points, view, Math.min(7, view.size / 65));
  if (!next) return;
  Object.assign(pen, { strokeStyle: accent, lineWidth: 2 });
  pen.beginPath();
  pen.arc(view.x(next[0]), view.y(next[1]), 6, 0, 2 * Math.PI);
  pen.stroke();
}
