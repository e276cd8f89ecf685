// From the top: each class's score, the instances on their line, and the class that is chosen.

import { estimatesOf, plain } from "../../core/estimates.js";
import { traceCurve, unpack } from "../../draw/maps.js";
import { css, mix, palette } from "../../draw/palette.js";

const MARGIN = { left: 58, right: 16 };
/** Bin edges that are closer than this many pixels are not drawn. */
const NARROWEST_BIN = 3;

/**
 * Where things go, in pixels.
 * @param {Range2} bounds
 * @param {number} width
 * @param {number} height
 */
export function layout([low, high], width, height) {
  const [left, right] = [MARGIN.left, width - MARGIN.right];
  return {
    low,
    high,
    left,
    right,
    queryLevel: 32,
    top: 52,
    base: height - 112,
    instanceLevel: height - 92,
    axis: height - 72,
    band: height - 26,
    x: (/** @type {number} */ value) => left + ((value - low) / (high - low)) * (right - left),
    value: (/** @type {number} */ x) => low + ((x - left) / (right - left)) * (high - low),
  };
}

/**
 * @typedef {ReturnType<typeof layout>} Layout
 * @typedef {(pen: CanvasRenderingContext2D, view: Layout, picture: Picture) => void} Part
 */

/** @type {(pen: CanvasRenderingContext2D, text: string, x: number, y: number, colour: string, align?: CanvasTextAlign) => void} */
function write(pen, text, x, y, colour, textAlign = "center") {
  const font = `550 12px ${palette().font}`;
  Object.assign(pen, { font, textAlign, textBaseline: "middle", fillStyle: colour });
  pen.fillText(text, x, y);
}

/** @type {Part} */
function drawWindow(pen, { x, low, high, left, right, queryLevel, top, axis }, picture) {
  const { settings, estimate } = estimatesOf(picture);
  const { accent, strongLine } = palette();
  const [start, end] = estimate.window.map((edge) => Math.min(right, Math.max(left, x(edge))));
  Object.assign(pen, { fillStyle: accent, globalAlpha: 0.1 });
  pen.fillRect(start, queryLevel, end - start, axis - queryLevel);
  pen.globalAlpha = 1;
  pen.fillRect(start, queryLevel - 0.5, end - start, 1);
  const { method, origin, width } = settings;
  if (method !== "histogram" || x(width) - x(0) < NARROWEST_BIN) return;
  Object.assign(pen, { fillStyle: strongLine, globalAlpha: 0.6 });
  for (let m = Math.ceil((low - origin) / width); origin + m * width <= high; m++) {
    pen.fillRect(Math.round(x(origin + m * width)), top, 1, axis - top);
  }
  pen.globalAlpha = 1;
}

/** @type {Part} */
function drawScores(pen, { left, right, top, base }, picture) {
  const { curves } = estimatesOf(picture).found;
  const { ofClass, line, muted } = palette();
  const highest = Math.max(...curves.high) || 1;
  const decade = 10 ** Math.floor(Math.log10(highest / 4));
  const step = decade * ([1, 2, 5].find((n) => 4 * n * decade >= highest) ?? 10);
  const steps = Math.ceil(highest / step - 1e-6);
  const y = (/** @type {number} */ score) => base - (score / (steps * step)) * (base - top);
  for (let i = 0; i <= steps; i++) {
    write(pen, plain(i * step), left - 16, y(i * step), muted, "right");
    pen.fillStyle = line;
    pen.fillRect(left, Math.round(y(i * step)), right - left, 1);
  }
  for (const [i, scores] of unpack(curves).entries()) {
    const colour = css(ofClass(i));
    Object.assign(pen, { strokeStyle: colour, fillStyle: colour, lineWidth: 2, lineJoin: "round" });
    // Equal scores would otherwise hide one another.
    pen.setLineDash(i % 2 ? [6, 4] : []);
    traceCurve(pen, scores, left, right, y);
    pen.stroke();
    pen.lineTo(right, base);
    pen.lineTo(left, base);
    pen.globalAlpha = 0.16;
    pen.fill();
    pen.globalAlpha = 1;
  }
  pen.setLineDash([]);
}

/** @type {Part} */
function drawAxis(pen, { x, low, high, left, right, axis, queryLevel, band }, { marker }) {
  const { strongLine, muted, accent } = palette();
  for (let tick = Math.ceil(low); tick <= high; tick++) {
    write(pen, plain(tick), x(tick), band - 10, muted);
    pen.fillStyle = strongLine;
    pen.fillRect(Math.round(x(tick)), axis, 1, 6);
  }
  pen.fillRect(left, axis, right - left, 1);
  const query = marker?.[0] ?? 0;
  write(pen, `x = ${plain(query)}`, Math.min(x(query), right - 10), queryLevel - 22, accent);
  pen.fillRect(x(query) - 1, queryLevel, 2, axis - queryLevel);
}

/** @type {Part} */
function drawChoices(pen, { x, left, band }, picture) {
  const { ofClass, paper, ink, muted, line, strongLine } = palette();
  write(pen, "choice", left - 8, band + 11, muted, "right");
  for (const { start, end, chosen, empty } of estimatesOf(picture).found.stretches) {
    const width = x(end) - x(start);
    const undecided = empty ? css(paper) : line;
    pen.fillStyle = chosen === null ? undecided : css(mix(paper, ofClass(chosen), 0.4));
    pen.fillRect(x(start), band, width, 22);
    Object.assign(pen, { strokeStyle: strongLine, lineWidth: 0.5 });
    pen.strokeRect(x(start), band, width, 22);
    const name = picture.data.classes?.[chosen ?? -1] ?? (empty ? "empty" : "tie");
    if (pen.measureText(name).width + 3 < width)
      write(pen, name, x(start) + width / 2, band + 11, ink);
  }
}

/** @type {Part} */
export function drawLine(pen, view, picture) {
  for (const part of [drawWindow, drawScores, drawAxis, drawChoices]) part(pen, view, picture);
}
