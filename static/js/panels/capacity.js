// Recall against load, with the present network's place on it.

import { mountChart } from "../draw/chart.js";
import { palette } from "../draw/palette.js";
import { axis, chartKey, curve, dots } from "../draw/plain-chart.js";
import { h } from "../ui/dom.js";

const HEBBIAN_CAPACITY = 0.138;

/** @param {Picture} picture */
function figure({ studies }) {
  /** @type {{load: number, kept: number, curves: Record<string, {loads: number[], overlaps: number[]}>}} */
  const { load, kept, curves } = studies.hopfield;
  const { ink, accent, muted, strongLine } = palette();
  const [small, large] = Object.values(curves);
  const limit = [HEBBIAN_CAPACITY, HEBBIAN_CAPACITY];
  const label = { text: "Hebbian limit, 0.138", font: { color: muted }, showarrow: false };
  return {
    data: [
      curve(limit, [-1, 1.1], strongLine, { width: 1.5, dash: "4px,3px" }),
      curve(large.loads, large.overlaps, ink),
      curve(small.loads, small.overlaps, accent, { width: 3 }),
      dots([load], [kept], { color: accent, size: 16 }),
    ],
    layout: {
      xaxis: axis("load: patterns a unit", { range: [0, 0.65] }),
      yaxis: axis("overlap after recall", { range: [Math.min(0, kept), 1.04] }),
      annotations: [{ ...label, x: limit[0], y: 0.05, xanchor: "left", xshift: 4 }],
    },
  };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  const key = chartKey({ curve: "100 units", boundary: "400 units" });
  const note = "Lines: random patterns with 10% noise. Dot: your drawing.";
  element.append(
    h("header", {}, h("h2", {}, "Recall against load"), key),
    h("p", { class: "subtitle" }, note),
  );
  mountChart(element, store, "How well patterns are recalled as more are stored", figure);
}
