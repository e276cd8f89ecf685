// What the charts of several runs have in common: their colours, measures and axes.

import { fixed, percent } from "../ui/format.js";
import { errorRange } from "./live-chart.js";
import { css, palette } from "./palette.js";
import { axis } from "./plain-chart.js";
import { themedLayout } from "./plotly.js";

/** @typedef {keyof Metrics} Measure */

/** @type {Record<Measure, string>} */
export const MEASURES = {
  train_error: "Training error",
  test_error: "Test error",
  train_accuracy: "Training accuracy",
  test_accuracy: "Test accuracy",
  train_r2: "Training R²",
  test_r2: "Test R²",
};

/** The same colours as --lane in race.css. */
export function laneColour(/** @type {number} */ lane) {
  const { ink, accent, positive, ofClass } = palette();
  return [ink, accent, css(positive), css(ofClass(2))][lane];
}

/**
 * The figure that runs are judged by: on the test points, if there are any.
 * @type {(now: AppState) => Measure}
 */
export const scoreOf = ({ points, experiment }) =>
  `${points?.test.includes(true) ? "test" : "train"}_${experiment.task === "regression" ? "r2" : "accuracy"}`;

/** @type {(measure: Measure, value: number | null) => string} */
export const spelt = (measure, value) =>
  measure.endsWith("accuracy") ? percent(value) : fixed(value);

/**
 * @param {Measure} measure
 * @param {Range2} epochs
 * @param {(number | null)[]} values
 * @param {boolean} logScale for errors
 */
export function runsLayout(measure, epochs, values, logScale) {
  const fit = measure.endsWith("accuracy")
    ? { tickformat: ".0%", hoverformat: ".1%" }
    : { hoverformat: ".3f" };
  const scale = measure.endsWith("error")
    ? errorRange(values, logScale)
    : { ...fit, type: "linear", range: [0, 1.05], dtick: 0.25 };
  const plain = { automargin: false, zeroline: false, nticks: 5 };
  const linecolor = palette().strongLine;
  return {
    ...themedLayout(),
    margin: { l: 42, r: 16, t: 8, b: 34, autoexpand: false },
    xaxis: axis("epoch", {
      ...plain,
      range: epochs,
      showgrid: false,
      linecolor,
      hoverformat: ",.1~f",
    }),
    yaxis: axis("", { ...plain, ...scale }),
  };
}
