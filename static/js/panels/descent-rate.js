// The learning rate above the error, with each of the adaptive rule's cuts marked on both.

import { mountChart } from "../draw/chart.js";
import { errorFigure, laneCurves, lanesOf } from "../draw/descents.js";
import { css, palette } from "../draw/palette.js";
import { axis, chartKey, dots } from "../draw/plain-chart.js";
import { h } from "../ui/dom.js";

/** @param {Picture} picture */
function figure(picture) {
  const { line, negative } = palette();
  const lanes = lanesOf(picture);
  const [{ rates, errors }] = lanes;
  /** @type {number[]} */
  const cuts = picture.studies.descents.adapting?.cuts ?? [];
  // Once under the finish, the error rises by amounts too small to see.
  const overshoots = cuts.filter((t) => errors[t] > picture.options.descents.finish);
  /** @type {(updates: number[], height: (t: number) => number) => object} */
  const marks = (updates, height) => ({
    ...dots(updates, updates.map(height), { color: css(negative), symbol: "triangle-down" }),
    cliponaxis: true,
  });
  const above = [
    ...laneCurves(picture, "rates", { shape: "hv" }),
    marks(cuts, (t) => rates[t - 1]),
  ];
  const { data, layout } = errorFigure(picture);
  const top = Math.ceil(1.05 * Math.max(...lanes.flatMap((lane) => lane.rates)));
  const guides = overshoots.map((t) => ({
    type: "line",
    layer: "below",
    yref: "paper",
    x0: t,
    x1: t,
    y0: 0,
    y1: 1,
    line: { color: line, width: 1 },
  }));
  return {
    data: [
      ...data,
      marks(overshoots, (t) => errors[t]),
      ...above.map((trace) => ({ ...trace, yaxis: "y2" })),
    ],
    layout: {
      xaxis: { ...layout.xaxis, showgrid: false },
      yaxis: { ...layout.yaxis, domain: [0, 0.48] },
      yaxis2: axis("learning rate η", { range: [0, top], domain: [0.54, 1] }),
      shapes: [...layout.shapes, ...guides],
      margin: { l: 52, r: 12, t: 8, b: 36 },
    },
  };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  element.append(h("header", {}, h("h2", {}, "Rate and error")));
  const summary = "The learning rate above the training error, against the number of updates";
  mountChart(element, store, summary, figure);
  element.append(chartKey({ curve: "your run", cut: "E did not fall, so η was cut" }));
}
