// Paints a series: its inputs under the window, any hidden state, and outputs against targets.

import { css, palette } from "../../draw/palette.js";
import { polyline } from "../../draw/shapes.js";
import { disc, PIXELS, write } from "../../draw/sketch.js";

/**
 * @typedef {import("./layout.js").Layout} Layout
 * @typedef {import("./layout.js").Lane} Lane
 * @typedef {import("./layout.js").Stretch} Stretch
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {(pen: Pen, layout: Layout, stretch: Stretch) => void} Painter
 */

const dotSize = (/** @type {Layout} */ { step }) => Math.max(1.2, Math.min(3.5, 0.36 * step));

/** @type {(layout: Layout, lane: Lane, values: number[], from: number) => number[][]} */
const places = (layout, lane, values, from) =>
  values.map((value, i) => [layout.x(from + i), lane.y(value)]);

/** The lanes, their names, the time axis and the test part. @type {Painter} */
function drawGround(pen, layout, { start, x, z, first_test }) {
  const { left, right, top, bottom, step, input, hidden, output } = layout;
  const { line, ink } = palette();
  const border = Math.min(right, layout.x(first_test) - step / 2);
  pen.fillStyle = line;
  pen.globalAlpha = 0.5;
  pen.fillRect(border, 0, right - border, bottom);
  pen.globalAlpha = 1;
  write(pen, "training", border - 6, top / 2, { align: "right" });
  if (border < right) write(pen, "test", border + 6, top / 2, { align: "left" });

  /** @type {(lane: Lane, name: string) => void} */
  const title = (lane, name) =>
    write(pen, name, 0, lane.top + lane.height / 2, { align: "left", colour: ink });
  title(input, "input");
  title(output, "output");
  if (z) title(hidden, "hidden z");
  for (const lane of [input, output]) {
    for (const value of [lane.low, lane.high]) {
      pen.fillStyle = line;
      pen.fillRect(left, Math.round(lane.y(value)), right - left, 1);
      const text = String(value).replace("-", "−");
      write(pen, text, left - 5, lane.y(value), { align: "right", font: `${palette().tiny}px` });
    }
  }
  const every = [10, 20, 50].find((steps) => steps * step > 48) ?? 100;
  write(pen, "step t", 0, bottom + 10, { align: "left" });
  for (let t = Math.ceil(start / every) * every; t < start + x.length; t += every) {
    if (layout.x(t) < right - 12)
      write(pen, String(t), layout.x(t), bottom + 10, { font: `${palette().tiny}px` });
  }
}

/** @type {(pen: Pen, layout: Layout, lane: Lane, bits: number[], from: number, colour: string) => void} */
function drawBits(pen, layout, lane, bits, from, colour) {
  const width = Math.max(1, 0.62 * layout.step);
  pen.fillStyle = colour;
  for (const [x, y] of places(layout, lane, bits, from)) {
    pen.fillRect(x - width / 2, y - 1, width, lane.y(0) - y + 2);
  }
}

/** @type {Painter} */
function drawInputs(pen, layout, { start, x, here, length, forecasts }) {
  const { input, step } = layout;
  const { accent, muted, strongLine } = palette();
  // The window reaches neither into the sequence before nor off the plot.
  const seen = here.window.slice(0, 1 + Math.min(here.t % length, here.t - start)).reverse();
  const from = here.t + 1 - seen.length;
  pen.beginPath();
  pen.roundRect(layout.x(from) - step / 2 - 1, input.top, seen.length * step + 2, input.height, 4);
  Object.assign(pen, { fillStyle: accent, strokeStyle: accent, lineWidth: 1.5, globalAlpha: 0.16 });
  pen.fill();
  pen.globalAlpha = 1;
  pen.stroke();
  if (!forecasts) {
    drawBits(pen, layout, input, x, start, strongLine);
    drawBits(pen, layout, input, seen, from, accent);
    return;
  }
  const all = places(layout, input, x, start);
  polyline(pen, PIXELS, all, { colour: strongLine, width: 1 });
  for (const [a, b] of all) disc(pen, a, b, dotSize(layout), muted);
  for (const [a, b] of places(layout, input, seen, from))
    disc(pen, a, b, dotSize(layout) + 1, accent);
}

/** A row for each hidden unit, and a column for each step. @type {Painter} */
function drawHidden(pen, layout, { start, z }) {
  if (!z) return;
  const { hidden, step } = layout;
  const row = hidden.height / z.length;
  const gap = step > 6 ? 1 : -0.5;
  for (const [unit, values] of z.entries()) {
    for (const [i, value] of values.entries()) {
      pen.fillStyle = css(palette().ofSigned(value));
      pen.fillRect(layout.x(start + i) - step / 2, hidden.top + unit * row, step - gap, row - 1);
    }
  }
}

/** @type {Painter} */
function drawOutputs(pen, layout, { start, first_test, r, y, here, free, forecasts }) {
  const { output, left, right } = layout;
  const { accent, muted, surface, ofClass, strongLine } = palette();
  pen.save();
  pen.beginPath();
  pen.rect(left, output.top - 4, right - left, output.height + 8);
  pen.clip();
  const answers = places(layout, output, y, start);
  if (forecasts) {
    const targets = places(layout, output, r, start);
    polyline(pen, PIXELS, targets, { colour: strongLine, width: 0.75 });
    for (const [i, [a, b]] of targets.entries()) {
      disc(pen, a, b, dotSize(layout), start + i < first_test ? muted : surface, muted, 1);
    }
    polyline(pen, PIXELS, answers, { colour: accent, width: free ? 1.25 : 2 });
  } else {
    pen.globalAlpha = 0.45;
    drawBits(pen, layout, output, r, start, strongLine);
    pen.globalAlpha = 1;
    for (const [a, b] of answers) disc(pen, a, b, dotSize(layout), accent);
  }
  if (free) {
    const own = places(layout, output, free.y, first_test);
    polyline(pen, PIXELS, own, { colour: css(ofClass(1)), width: 2.5 });
  }
  pen.restore();
  const height = Math.max(output.top, Math.min(layout.bottom, output.y(here.y)));
  disc(pen, layout.x(here.t), height, 4.5, accent, surface, 1.5);
}

/** @type {Painter} */
export function drawSeries(pen, layout, stretch) {
  const { start, x, length, here } = stretch;
  const { top, bottom, input, step } = layout;
  /** @type {(across: number, from: number, stroke: import("../../draw/shapes.js").Stroke) => void} */
  const upright = (across, from, stroke) =>
    polyline(
      pen,
      PIXELS,
      [
        [across, from],
        [across, bottom],
      ],
      stroke,
    );
  for (const paint of [drawGround, drawHidden, drawInputs]) paint(pen, layout, stretch);
  for (let t = start - (start % length) + length; t < start + x.length; t += length) {
    upright(layout.x(t) - step / 2, top, { colour: palette().ink, width: 1, dash: [3, 3] });
  }
  upright(layout.x(here.t), input.top + input.height, { colour: palette().accent, width: 1.25 });
  drawOutputs(pen, layout, stretch);
}
