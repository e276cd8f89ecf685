// A neuron's firing rate against its drive: simulated, and in closed form.

import { mountChart } from "../draw/chart.js";
import { palette } from "../draw/palette.js";
import { axis, chartKey, curve, dots } from "../draw/plain-chart.js";
import { h } from "../ui/dom.js";

/** @param {Picture} picture */
function figure({ studies }) {
  /** @type {{rate: number, mean_drive: number, curves: {drives: number[], rates: number[], simulated: number[][]}}} */
  const { rate, mean_drive, curves } = studies.neuron;
  const { ink, muted, accent } = palette();
  const [drives, rates] = [0, 1].map((side) => curves.simulated.map((pair) => pair[side]));
  return {
    data: [
      curve(curves.drives, curves.rates, ink),
      dots(drives, rates, { color: muted, size: 8 }),
      dots([mean_drive], [rate], { color: accent, size: 16 }),
    ],
    layout: { xaxis: axis("drive I, mV"), yaxis: axis("spikes a second") },
  };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  const key = chartKey({ boundary: "formula", train: "simulated" });
  element.append(h("header", {}, h("h2", {}, "Firing rate"), key));
  mountChart(element, store, "The firing rate, which is 0 up to the threshold drive", figure);
}
