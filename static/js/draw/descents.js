// What the pictures of a race down the error surface have in common.

import { css, palette } from "./palette.js";
import { axis, curve, dots } from "./plain-chart.js";

/**
 * @typedef {{path: number[][], errors: number[], rates: number[], error: number, finished: number | null, diverged: boolean}} Lane
 * @typedef {{learning_rate: number | null, momentum: number | null}} Rival
 * @typedef {{rivals: Rival[], length: number, finish: number, whole: boolean}} Options
 */

const RIVAL_CLASSES = [1, 2, 3];
/** Errors that have this many times to fall are drawn on a log scale. */
const LOG_FROM = 50;

/** The run's own lane comes first. */
export function lanesOf(/** @type {Picture} */ { studies }) {
  const { accent, ofClass } = palette();
  return /** @type {Lane[]} */ (studies.descents.lanes).map((lane, i) => ({
    ...lane,
    own: i === 0,
    colour: i ? css(ofClass(RIVAL_CLASSES[i - 1])) : accent,
    place: lane.path[lane.path.length - 1],
  }));
}

/**
 * A curve for each lane with a dot at its end, the run's own on top.
 * @type {(picture: Picture, measure: "errors" | "rates", line?: object) => object[]}
 */
export const laneCurves = (picture, measure, line = {}) =>
  lanesOf(picture)
    .toReversed()
    .flatMap(({ [measure]: values, colour, own }) => [
      curve([...values.keys()], values, colour, { width: own ? 2.5 : 1.5, ...line }),
      { ...dots([values.length - 1], values.slice(-1), { color: colour }), cliponaxis: true },
    ]);

/** @param {Picture} picture */
export function updatesAxis({ options }) {
  const { length } = options.descents;
  return axis("updates", { range: [-0.015 * length, 1.015 * length], zeroline: false });
}

/** The lanes' errors, and the line that they must get under. */
export function errorFigure(/** @type {Picture} */ picture) {
  /** @type {Options} */
  const { finish } = picture.options.descents;
  const { muted } = palette();
  const start = Math.max(lanesOf(picture)[0].errors[0], 1.5 * finish);
  const log = finish > 0 && start > LOG_FROM * finish;
  const range = log
    ? [Math.log10(finish) - 1.5, Math.log10(start) + 1]
    : [Math.max(0, finish - 0.15 * (start - finish)), start + 0.15 * (start - finish)];
  const line = { color: muted, width: 1, dash: "5px,4px" };
  const label = {
    text: "finish",
    textposition: "start",
    yanchor: "top",
    font: { color: muted, size: palette().tiny },
  };
  return {
    data: laneCurves(picture, "errors"),
    layout: {
      xaxis: updatesAxis(picture),
      yaxis: axis("error E", {
        range,
        ...(log && { type: "log", dtick: 2, exponentformat: "power" }),
      }),
      shapes: [{ type: "line", xref: "paper", x0: 0, x1: 1, y0: finish, y1: finish, line, label }],
    },
  };
}
