// One frame of the video: the input plot on the left, and the epoch and error curve on the right.

import { plottedIn } from "../../core/plane.js";
import { projection } from "../../draw/canvas.js";
import { drawAnswers } from "../../draw/field.js";
import { roundedUp } from "../../draw/live-chart.js";
import { drawPoints, markerRadius, traceMarker } from "../../draw/markers.js";
import { css, palette } from "../../draw/palette.js";
import { write } from "../../draw/sketch.js";
import { fixed, percent, significant, whole } from "../../ui/format.js";
import { axisTitles, className, shortened } from "../../ui/names.js";
import { blankPen } from "../picture/markup.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {import("./moments.js").Still} Still */
/** @typedef {import("../picture/markup.js").Box} Box */

/** Laid out at 960 by 540, and drawn at twice that. */
const ZOOM = 2;
const PLOT = { x: 70, y: 48, width: 410, height: 410 };
const NAMED_CLASSES = 8;

/** @param {Range2} range */
function ticks([low, high]) {
  const rough = (high - low) / 7;
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * ([1, 2, 5].find((n) => n * decade >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** @type {(pen: Pen, box: Box, ranges: Range2[], titles: string[], label?: (tick: number) => string) => void} */
function drawAxes(pen, { x, y, width, height }, ranges, titles, label) {
  const view = projection(ranges, 1);
  const { strongLine, ink } = palette();
  const plain = (/** @type {number} */ tick) => significant(tick, 6);
  Object.assign(pen, { strokeStyle: strongLine, lineWidth: 1 });
  pen.strokeRect(x, y, width, height);
  for (const tick of ticks(ranges[0])) {
    pen.strokeRect(x + width * view.x(tick), y + height, 0, 4);
    write(pen, plain(tick), x + width * view.x(tick), y + height + 14);
  }
  for (const tick of ticks(ranges[1])) {
    pen.strokeRect(x - 4, y + height * view.y(tick), 4, 0);
    write(pen, (label ?? plain)(tick), x - 7, y + height * view.y(tick), { align: "right" });
  }
  write(pen, titles[0], x + width / 2, y + height + 33, { font: "14px", colour: ink });
  pen.save();
  pen.translate(x - 52, y + height / 2);
  pen.rotate(-Math.PI / 2);
  write(pen, titles[1], 0, 0, { font: "14px", colour: ink });
  pen.restore();
}

/** @type {(pen: Pen, classes: string[]) => void} */
function drawClassKey(pen, classes) {
  const room = (870 - PLOT.x) / Math.min(classes.length, NAMED_CLASSES);
  let x = PLOT.x + 6;
  for (const [k, name] of classes.slice(0, NAMED_CLASSES).entries()) {
    traceMarker(pen, k, x, 517, 5);
    pen.fillStyle = css(palette().ofClass(k));
    pen.fill();
    const text = shortened(name, Math.floor((room - 34) / 7));
    write(pen, text, x + 11, 517, { align: "left", font: "13px" });
    x += pen.measureText(text).width + 34;
  }
  const more = classes.length - NAMED_CLASSES;
  if (more > 0) write(pen, `and ${more} more`, x - 6, 517, { align: "left", font: "13px" });
}

/** @type {(pen: Pen, part: string) => void} */
function penFor(pen, part) {
  const { ink, accent } = palette();
  Object.assign(pen, { strokeStyle: part === "train" ? ink : accent, lineWidth: 2 });
  pen.lineJoin = "round";
  pen.setLineDash(part === "train" ? [] : [5, 3]);
}

/**
 * @param {AppState} now
 * @param {Still[]} stills
 * @returns {{canvas: HTMLCanvasElement, draw: (index: number) => void}}
 */
export function createSlide({ bounds, logScale, moments, axes, lessonStep }, stills) {
  const { surface, ink } = palette();
  const [pen, marks] = [
    blankPen(960 * ZOOM, 540 * ZOOM),
    blankPen(PLOT.width * ZOOM, PLOT.height * ZOOM),
  ];
  const last = stills[stills.length - 1];
  const { data, grid } = last;
  const view = projection(bounds, PLOT.width);
  const left = grid ? 580 : 100;
  const chart = { x: left, y: 168, width: 925 - left, height: 290 };
  marks.scale(ZOOM, ZOOM);
  const points = grid && plottedIn(last);
  if (points) drawPoints(marks, points, view, markerRadius(points.inputs.length, view.size));
  const titles = axisTitles(data, axes, last.slice).map((title) => shortened(title, 50));
  const classes = data.classes?.map((_, k) => className(data, k));

  // The errors as they were measured at the time, and those of any stretch that was trained again.
  const measured = new Map(
    stills.map(({ state, epoch, metrics }) => [state.updates, { epoch, metrics }]),
  );
  for (const moment of moments) {
    if (moment.updates < last.state.updates) measured.set(moment.updates, moment);
  }
  const history = [...measured.values()].sort((a, b) => a.epoch - b.epoch);
  const errors = history.flatMap(({ metrics }) =>
    [metrics.train_error || [], metrics.test_error || []].flat(),
  );
  const [least, most] = errors.length ? [Math.min(...errors), Math.max(...errors)] : [0.1, 1];
  const scaled = logScale ? Math.log10 : Number;
  /** @type {Range2[]} */
  const ranges = [
    [0, last.epoch || 1],
    logScale ? [Math.ceil(scaled(least)) - 1, scaled(roundedUp(most))] : [0, roundedUp(most)],
  ];
  const decades = (/** @type {number} */ power) => significant(10 ** power, 2);
  const curves = projection(ranges, 1);

  /** @param {Still} still */
  function drawPlot(still) {
    write(pen, "Input space", PLOT.x, 28, { align: "left", font: "600 16px", colour: ink });
    const held = still.slice ? "the rest held at the training mean" : "";
    write(pen, held, PLOT.x + PLOT.width, 29, { align: "right" });
    pen.save();
    pen.translate(PLOT.x, PLOT.y);
    pen.beginPath();
    pen.rect(0, 0, PLOT.width, PLOT.height);
    pen.clip();
    pen.save();
    drawAnswers(pen, still, null, view, Boolean(lessonStep));
    pen.restore();
    pen.drawImage(marks.canvas, 0, 0, PLOT.width, PLOT.height);
    pen.restore();
    drawAxes(pen, PLOT, bounds, titles);
    if (classes) drawClassKey(pen, classes);
  }

  /** @type {(still: Still, part: "train" | "test", y: number) => void} */
  function drawErrors({ epoch, state, metrics: own }, part, y) {
    const metrics = measured.get(state.updates)?.metrics ?? own;
    if (metrics[`${part}_error`] === null) return;
    pen.save();
    penFor(pen, part);
    pen.beginPath();
    for (const one of history.filter((other) => other.epoch <= epoch)) {
      const error = one.metrics[`${part}_error`];
      const down = Math.min(1, curves.y(scaled(error ?? Number.NaN)));
      pen.lineTo(chart.x + chart.width * curves.x(one.epoch), chart.y + chart.height * down);
    }
    pen.moveTo(left, y);
    pen.lineTo(left + 22, y);
    pen.stroke();
    pen.restore();
    const accuracy = metrics[`${part}_accuracy`];
    const fit = data.classes
      ? `accuracy ${percent(accuracy)}`
      : `R² ${fixed(metrics[`${part}_r2`])}`;
    const style = /** @type {const} */ ({ align: "left", font: "15px", colour: ink });
    write(pen, part, left + 30, y, style);
    write(pen, `error ${fixed(metrics[`${part}_error`])}`, left + 80, y, style);
    write(pen, fit, left + 200, y, style);
  }

  /** @param {number} index */
  function draw(index) {
    const still = stills[index];
    pen.reset();
    pen.scale(ZOOM, ZOOM);
    pen.fillStyle = surface;
    pen.fillRect(0, 0, 960, 540);
    if (grid) drawPlot(still);
    const epoch = last.epoch < 10 ? fixed(still.epoch, 2) : whole(still.state.epoch);
    write(pen, `Epoch ${epoch}`, left, 64, { align: "left", font: "600 32px", colour: ink });
    drawAxes(pen, chart, ranges, ["epoch", "error"], logScale ? decades : undefined);
    drawErrors(still, "train", 112);
    drawErrors(still, "test", 138);
  }

  return { canvas: pen.canvas, draw };
}
