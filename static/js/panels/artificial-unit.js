// The artificial unit that stands for a spiking neuron: rates in, a weighted sum, an activation.

import { mountChart } from "../draw/chart.js";
import { svg, svgText } from "../draw/glyph.js";
import { palette } from "../draw/palette.js";
import { axis, curve, dots } from "../draw/plain-chart.js";
import { h } from "../ui/dom.js";
import { fixed, subscript } from "../ui/format.js";

/** @param {Picture} picture */
function figure({ studies }) {
  /** @type {{output: number, mean_drive: number, curves: {drives: number[], outputs: number[]}}} */
  const { output, mean_drive, curves } = studies.neuron;
  const { ink, accent } = palette();
  return {
    data: [
      curve(curves.drives, curves.outputs, ink),
      dots([mean_drive], [output], { color: accent, size: 16 }),
    ],
    layout: { xaxis: axis("drive I, mV"), yaxis: axis("output y") },
  };
}

/** @param {Picture} picture */
function diagram({ studies, options }) {
  /** @type {number[]} */
  const weights = options.neuron.weights;
  const inputs = weights.flatMap((weight, j) => {
    const y = 80 + 56 * (j - (weights.length - 1) / 2);
    const stroke = `var(--${weight < 0 ? "negative" : "positive"})`;
    const width = Math.min(8, 1 + Math.abs(weight) / 2.5);
    return [
      svg("path", { d: `M16 ${y}L88 80`, stroke, "stroke-width": width }),
      svg("circle", { cx: 16, cy: y, r: 14 }),
      svgText(16, y, `x${subscript(j + 1)}`),
    ];
  });
  return [
    ...inputs,
    svg("path", { d: "M88 80H138m-7 -5l7 5l-7 5", stroke: "currentColor", fill: "none" }),
    svg("circle", { cx: 88, cy: 80, r: 25, class: "body" }),
    svgText(88, 80, "g(Σ)"),
    svgText(100, 124, `y = ${fixed(studies.neuron.output, 2)}`),
  ];
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  const drawing = svg("svg", { viewBox: "0 0 140 160", "aria-hidden": true });
  const both = h("div", { class: "side-by-side" }, drawing);
  element.append(h("header", {}, h("h2", {}, "The artificial unit")), both);
  mountChart(both, store, "The artificial unit's output against the same drive", figure);
  store.watch(["picture"], ({ picture }) => {
    if (picture) drawing.replaceChildren(...diagram(picture));
  });
}
