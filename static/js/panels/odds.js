// The sigmoid, read three ways for the marked input: logit below, odds above, probability beside.

import { mountChart } from "../draw/chart.js";
import { palette } from "../draw/palette.js";
import { axis, classMarkers, curve, dots } from "../draw/plain-chart.js";
import { h } from "../ui/dom.js";

const REACH = 6;
const ODDS = { "1:100": 0.01, "1:10": 0.1, "1:1": 1, "10:1": 10, "100:1": 100 };

/** Logits beyond the chart wait at its edge. */
const inView = (/** @type {number} */ logit) => Math.max(-REACH, Math.min(REACH, logit));

/** @param {Picture} picture */
function figure({ studies, data, marker }) {
  /** @type {{logit: number, probability: number, logits: number[], probabilities: number[], curve: number[][]}} */
  const { logit, probability, logits, probabilities, curve: pairs } = studies.odds;
  const { muted, accent } = palette();
  const [scores, outputs] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  const [o, y, guide] = [inView(logit), probability, { width: 1.5, dash: "4px,3px" }];
  const marked = [
    curve([o, o], [-1, 2], accent, guide),
    curve([-REACH, o], [y, y], accent, guide),
    dots([o], [y], { color: accent, size: 16 }),
  ];
  const range = [-REACH, REACH];
  return {
    data: [
      { ...curve(scores, outputs, muted), xaxis: "x2" },
      dots(logits.map(inView), probabilities, classMarkers(data.targets)),
      ...(marker ? marked : []),
    ],
    layout: {
      margin: { l: 48, r: 12, t: 40, b: 36 },
      xaxis: axis("logit w·x + w₀", { range, dtick: 2, showgrid: false, overlaying: "x2" }),
      xaxis2: axis("odds y : (1 − y)", {
        range,
        side: "top",
        tickvals: Object.values(ODDS).map(Math.log),
        ticktext: Object.keys(ODDS),
      }),
      yaxis: axis("probability y", { range: [-0.04, 1.04], dtick: 0.25 }),
    },
  };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  element.append(h("header", {}, h("h2", {}, "Logit, odds and probability")));
  mountChart(element, store, "The sigmoid, with each point at its logit and probability", figure);
}
