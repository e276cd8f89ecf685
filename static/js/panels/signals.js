// How hard each training point pulls on the weights, in each run of a race.

import { mountLiveChart } from "../draw/live-chart.js";
import { laneColour } from "../draw/measures.js";
import { axis } from "../draw/plain-chart.js";
import { themedLayout } from "../draw/plotly.js";
import { h } from "../ui/dom.js";

const REACH = 10;

/** @param {Picture[]} lanes */
function figure(lanes) {
  const data = lanes.map(({ studies: { losses } }, lane) => ({
    // Points beyond the chart's ends are drawn at them.
    x: losses.point_scores.map((/** @type {number} */ o) => Math.max(-REACH, Math.min(REACH, o))),
    y: losses.point_signals,
    mode: "markers",
    marker: { color: laneColour(lane), size: 7, opacity: 0.5 },
    hoverinfo: "skip",
  }));
  const plain = { automargin: false };
  return {
    data,
    layout: {
      ...themedLayout(),
      margin: { l: 44, r: 12, t: 8, b: 36, autoexpand: false },
      xaxis: axis("← wrong    score    right →", { ...plain, range: [-REACH - 0.5, REACH + 0.5] }),
      yaxis: axis("signal", { ...plain, range: [-0.06, 1.08], dtick: 0.5 }),
    },
  };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  const summary = "Each point's signal against its score, in each run";
  const room = h("div", { class: "fill", role: "img", "aria-label": summary });
  element.append(h("header", {}, h("h2", {}, "What each point sends back")), room);
  const { draw } = mountLiveChart(room, () => figure(store.get().picture?.race?.lanes ?? []));
  store.watch(["picture", "theme"], draw);
}
