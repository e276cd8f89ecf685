// Bayes' rule along one line: each class's weighted density above, and the posterior below.

import { mountChart } from "../draw/chart.js";
import { css, palette } from "../draw/palette.js";
import { h } from "../ui/dom.js";

/** @typedef {{distances: number[], joints: number[][], posterior: number[], logistic: number[]}} Section */

/** @type {(picture: Picture, withLogistic: boolean) => {data: object[], layout: object}} */
function figure({ studies, marker }, withLogistic) {
  const { distances, joints, posterior, logistic } = /** @type {Section} */ (
    studies.gaussians.section
  );
  const { ofClass, ink, accent, line, strongLine } = palette();
  const curve = { x: distances, mode: "lines", hoverinfo: "skip" };
  const bells = joints.map((y, k) => ({
    ...curve,
    y,
    yaxis: "y2",
    fill: "tozeroy",
    fillcolor: `rgba(${ofClass(k)},0.2)`,
    line: { color: css(ofClass(k)), width: 2 },
  }));
  const rival = { ...curve, y: logistic, line: { color: accent, width: 2, dash: "7px,5px" } };
  const axis = { gridcolor: line, zeroline: false, fixedrange: true };
  const atMarker = { type: "line", x0: 0, x1: 0, yref: "paper", y0: 0, y1: 1 };
  const title = marker ? "Distance from x" : "Distance from half-way between the means";
  return {
    data: [
      ...bells,
      { ...curve, y: posterior, line: { color: ink, width: 2 } },
      ...(withLogistic ? [rival] : []),
    ],
    layout: {
      margin: { l: 54, r: 8, t: 4, b: 38 },
      xaxis: { ...axis, title: { text: title }, linecolor: strongLine },
      yaxis: {
        ...axis,
        title: { text: "P(C₁|x)" },
        domain: [0, 0.42],
        range: [-0.05, 1.05],
        dtick: 0.5,
      },
      yaxis2: {
        ...axis,
        title: { text: "p(x|C) P(C)" },
        domain: [0.5, 1],
        rangemode: "tozero",
        nticks: 4,
        exponentformat: "e",
      },
      shapes: marker ? [{ ...atMarker, line: { color: accent, width: 1.5 } }] : [],
    },
  };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  element.append(h("header", {}, h("h2", {}, "Along the dotted arrow")));
  const summary = "Each class's density times its prior, and the posterior of class 1";
  mountChart(element, store, summary, (picture) =>
    figure(picture, Boolean(store.get().lessonStep?.layers.includes("logistic-rival"))),
  );
}
