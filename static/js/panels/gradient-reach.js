// How much of one step's gradient reaches each earlier step.

import { mountChart } from "../draw/chart.js";
import { css, palette } from "../draw/palette.js";
import { axis, curve, dots } from "../draw/plain-chart.js";
import { h } from "../ui/dom.js";

/** @param {Picture} picture */
function figure({ studies }) {
  /** @type {number[]} */
  const shares = studies.unrolled?.share ?? [];
  const steps = shares.map((_, k) => k);
  const powers = shares.filter(Boolean).map(Math.log10);
  const [low, high] = [Math.min(-12, ...powers) - 0.5, Math.max(2, ...powers) + 0.5];
  const colour = css(palette().ofClass(1));
  const none = {
    text: "These units are flat, so no gradient sets off.<br>A share of nothing, 0 / 0, is undefined.",
    showarrow: false,
  };
  return {
    data: [
      curve(steps, shares, colour),
      {
        ...dots(steps, shares, { color: colour, size: 8 }),
        hovertemplate: "%{x} back: %{y:.2~e}<extra></extra>",
      },
    ],
    layout: {
      xaxis: axis("steps back", { range: [-0.5, Math.max(10, shares.length) - 0.5] }),
      yaxis: axis("share that arrives", {
        type: "log",
        range: [low, high],
        dtick: 3 * Math.ceil((high - low) / 18),
        exponentformat: "power",
      }),
      annotations: shares.length ? [] : [{ ...none, xref: "paper", yref: "paper", x: 0.5, y: 0.5 }],
    },
  };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  element.append(h("header", {}, h("h2", {}, "Gradient by distance")));
  mountChart(element, store, "The share of the gradient that reaches each earlier step", figure);
}
