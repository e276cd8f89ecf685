// The slope over time: the stream's own, the one learnt online, and the one fitted at the start.

import { mountChart } from "../draw/chart.js";
import { palette } from "../draw/palette.js";
import { axis, chartKey, curve, dots, runSoFar } from "../draw/plain-chart.js";
import { h } from "../ui/dom.js";

/** @type {(picture: Picture, moments: Moment[]) => {data: object[], layout: object}} */
function figure(picture, moments) {
  /** @type {{one_off: number[], stretches: {middle: number, weights: number[]}[]}} */
  const { one_off, stretches } = picture.studies.stream;
  const { accent, ink, muted } = palette();
  // Each epoch replays the stream, so the chart starts again with it.
  const states = runSoFar(moments, picture)
    .map(({ state }) => state)
    .filter(({ epoch }) => epoch === picture.state.epoch);
  const seen = states.map(({ position }) => position);
  const slopes = states.map(({ weights }) => weights[0][0][1]);
  const range = [0, picture.data.inputs.length];
  return {
    data: [
      dots(
        stretches.map(({ middle }) => middle),
        stretches.map(({ weights }) => weights[1]),
        { color: muted, size: 8 },
      ),
      curve(range, [one_off[1], one_off[1]], ink, { width: 1.5, dash: "7px,5px" }),
      curve(seen, slopes, accent, { width: 2.5 }),
      dots(seen.slice(-1), slopes.slice(-1), { color: accent, size: 12 }),
    ],
    layout: {
      xaxis: axis("place in the stream", { range }),
      yaxis: axis("slope w₁", { range: [-1.6, 1.6] }),
    },
  };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  element.append(h("header", {}, h("h2", {}, "Slope over time")));
  const summary = "The learnt slope, beside the slope of each stretch of the stream";
  mountChart(element, store, summary, (picture) => figure(picture, store.get().moments));
  element.append(chartKey({ train: "the data's", curve: "online", dashed: "fitted once" }));
}
