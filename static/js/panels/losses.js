// Two losses against the output's score, above the signals that they send back.

import { mountChart } from "../draw/chart.js";
import { palette } from "../draw/palette.js";
import { axis, chartKey, curve, dots } from "../draw/plain-chart.js";
import { h } from "../ui/dom.js";

/** @param {Picture} picture */
function figure({ studies: { losses }, options }) {
  const { accent, ink, muted } = palette();
  const { score } = options.losses;
  const data = Object.entries({ squared: ink, cross_entropy: accent }).flatMap(([name, color]) =>
    Object.entries({ error: "y", signal: "y2" }).flatMap(([part, yaxis]) => [
      { ...curve(losses.scores, losses[name][`${part}s`], color, { width: 2.5 }), yaxis },
      { ...dots([score], [losses[name][part]], { color, size: 12 }), yaxis },
    ]),
  );
  const guide = { color: muted, width: 1, dash: "dot" };
  /** @type {(text: string, x: number) => object} */
  const side = (text, x) => ({
    text,
    x,
    yref: "paper",
    y: 0.5,
    yanchor: "middle",
    showarrow: false,
  });
  return {
    data,
    layout: {
      xaxis: axis("score o, for a point with r = 1", { range: [-10, 10], anchor: "y2" }),
      yaxis: axis("error E", { range: [-0.3, 10.5], domain: [0.54, 1] }),
      yaxis2: axis("signal sent back", { range: [-0.04, 1.08], domain: [0, 0.46] }),
      shapes: [{ type: "line", x0: score, x1: score, yref: "paper", y0: 0, y1: 1, line: guide }],
      annotations: [side("← wrong", -2), side("right →", 2)],
    },
  };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  const key = chartKey({ boundary: "squared error", curve: "cross-entropy" });
  element.append(h("header", {}, h("h2", {}, "Two losses"), key));
  mountChart(element, store, "Each loss and its slope against the output's score", figure);
}
