// Paints a recurrent network twice: folded, with its loop, and unrolled, with a copy for each step.

import { css, mix, palette } from "../../draw/palette.js";
import { arrow } from "../../draw/shapes.js";
import { disc, PIXELS, write } from "../../draw/sketch.js";
import { fixed } from "../../ui/format.js";

/**
 * @typedef {{x: number[], z: number[][], y: number[], r: number[], share: number[] | null}} Unrolled
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {ReturnType<typeof rowsFor>} Rows
 */

const RADIUS = 15;
const BOX = 12; // half the width of a hidden layer
const NARROWEST_COPY = 62;
const SYMBOL = { font: "italic 600 13px" };

/** The heights of a copy's parts. */
function rowsFor(/** @type {number} */ height) {
  const [y, x] = [42, height - 38];
  const gap = Math.min(40, 0.13 * (x - y)) + RADIUS;
  return { r: 12, y, top: y + gap, middle: (x + y) / 2, bottom: x - gap, x, time: height - 9 };
}

/** @type {(pen: Pen, from: number[], to: number[], colour?: string, width?: number) => void} */
const link = (pen, from, to, colour = palette().strongLine, width = 1.5) =>
  arrow(pen, PIXELS, from, to, { colour, width });

/** @type {(pen: Pen, x: number, y: number, value: number, text: string, marked?: boolean) => void} */
function node(pen, x, y, value, text, marked = false) {
  const { paper, positive, negative, strongLine, accent, ink } = palette();
  const fill = mix(paper, value < 0 ? negative : positive, 0.4 * Math.min(1, Math.abs(value)));
  disc(pen, x, y, RADIUS, css(fill), marked ? accent : strongLine, marked ? 3 : 1.25);
  write(pen, text, x, y + 0.5, {
    colour: ink,
    font: text.length > 1 ? `${palette().tiny}px` : "600 13px",
  });
}

/** One copy's arrows and hidden layer. @type {(pen: Pen, rows: Rows, x: number, z: number[], named: boolean) => void} */
function body(pen, rows, x, z, named) {
  const { ofSigned, strongLine, ink } = palette();
  link(pen, [x, rows.x - RADIUS], [x, rows.bottom + 1]);
  link(pen, [x, rows.top], [x, rows.y + RADIUS + 1]);
  const cell = (rows.bottom - rows.top - 4) / z.length;
  for (const [unit, value] of z.entries()) {
    pen.fillStyle = css(ofSigned(value));
    pen.fillRect(x - BOX + 3, rows.top + 3 + unit * cell, 2 * BOX - 6, Math.max(1, cell - 2));
  }
  Object.assign(pen, { strokeStyle: strongLine, lineWidth: 1.25 });
  pen.beginPath();
  pen.roundRect(x - BOX, rows.top, 2 * BOX, rows.bottom - rows.top, 4);
  pen.stroke();
  if (!named) return;
  write(pen, "W", x - 14, (rows.x - RADIUS + rows.bottom) / 2 + 1, { ...SYMBOL, colour: ink });
  write(pen, "V", x - 14, (rows.y + RADIUS + rows.top) / 2 + 1, { ...SYMBOL, colour: ink });
}

/** @type {(pen: Pen, rows: Rows, x: number, z: number[]) => void} */
function drawFolded(pen, rows, x, z) {
  const { accent, ink } = palette();
  body(pen, rows, x, z, true);
  node(pen, x, rows.x, 0, "x");
  node(pen, x, rows.y, 0, "y");
  const [edge, reach] = [x + BOX, Math.min(22, (rows.bottom - rows.top) / 2 - 4)];
  Object.assign(pen, { strokeStyle: accent, lineWidth: 2 });
  pen.beginPath();
  pen.moveTo(edge, rows.middle - reach);
  pen.arc(edge + 10, rows.middle, reach, -Math.PI / 2, Math.PI / 2);
  pen.stroke();
  link(pen, [edge + 12, rows.middle + reach], [edge + 1, rows.middle + reach], accent, 2);
  write(pen, "U", edge + 14, rows.middle, { ...SYMBOL, colour: accent });
  write(pen, "z", x - BOX - 10, rows.middle, { font: "600 13px", colour: ink });
  write(pen, "folded", x, rows.time);
}

/** The error on its way back, thinner as it fades. @type {(pen: Pen, from: number, to: number, y: number, share: number) => void} */
function drawReturn(pen, from, to, y, share) {
  const strength = Math.max(0.05, Math.min(1.2, 1 + Math.log10(share) / 5));
  pen.globalAlpha = Math.min(1, 0.2 + strength);
  link(pen, [from, y], [to, y], css(palette().ofClass(1)), 5 * strength);
  pen.globalAlpha = 1;
  const text = share < 0.01 || share >= 100 ? share.toExponential(0) : fixed(share, 2);
  const style = { font: `${palette().tiny}px`, colour: palette().ink };
  write(pen, text.replace("-", "−").replace("+", ""), (from + to) / 2, y + 16, style);
}

const brief = (/** @type {number} */ value) =>
  Number.isInteger(value) && Math.abs(value) < 100 ? fixed(value, 0) : fixed(+value.toFixed(2), 2);

/**
 * @param {Pen} pen
 * @param {Unrolled} found
 * @param {number | null} lag how far back the input lies that the last output needs
 * @param {number} width
 * @param {number} height
 */
export function drawUnrolled(pen, { x, z, y, r, share }, lag, width, height) {
  const { accent, line, ink } = palette();
  const rows = rowsFor(height);
  const left = width < 500 ? 88 : 150;
  drawFolded(pen, rows, 0.42 * left - 8, z[z.length - 1]);
  pen.fillStyle = line;
  pen.fillRect(left - 4, 4, 1, height - 8);

  const copies = Math.min(x.length, Math.floor((width - left) / NARROWEST_COPY));
  const step = (width - left) / copies;
  const forward = share ? rows.middle - 14 : rows.middle;
  const backs = Array.from({ length: copies }, (_, place) => place);
  // Where there is no room for every copy, the middle ones make way for the one that matters.
  if (lag !== null && lag >= copies && lag < x.length && copies > 2) backs[copies - 1] = lag;
  for (const [place, back] of backs.entries()) {
    const [t, across] = [x.length - 1 - back, width - (place + 0.36) * step];
    const skips = backs[place + 1] > back + 1;
    const before = Math.max(left + 4, across - step + BOX);
    body(pen, rows, across, z[t], true);
    link(pen, [before, forward], [across - BOX - 1, forward], accent, 2);
    write(pen, skips ? "· · ·" : "U", (before + across - BOX) / 2 - 2, forward - 12, {
      ...SYMBOL,
      colour: accent,
    });
    node(pen, across, rows.x, x[t], brief(x[t]), back === lag);
    node(pen, across, rows.y, y[t], brief(y[t]), lag !== null && back === 0);
    write(pen, `r = ${brief(r[t])}`, across, rows.r, back ? {} : { colour: ink, font: "600 12px" });
    write(pen, back ? `t − ${back}` : "t", across, rows.time);
    if (share && place + 1 < copies) {
      drawReturn(pen, across - BOX - 2, before + 2, rows.middle + 6, share[backs[place + 1]]);
    }
  }
}
