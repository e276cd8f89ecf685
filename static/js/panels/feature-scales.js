// The points as the first layer receives them, with one scale for both axes.

import { mountChart } from "../draw/chart.js";
import { axis, classMarkers, dots } from "../draw/plain-chart.js";
import { h } from "../ui/dom.js";

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  const hint = h("span", { class: "label" }, "Both axes to one scale");
  element.append(h("header", {}, h("h2", {}, "What the unit sees"), hint));
  mountChart(element, store, "The scaled inputs, with both axes to one scale", (picture) => {
    /** @type {{points: number[][], targets: number[]}} */
    const { points, targets } = picture.studies.feature_scales;
    const [x, y] = [0, 1].map((j) => points.map((point) => point[j] ?? 0));
    const [across, up] = ["x₁", "x₂"].map((name) =>
      picture.state.feature_scaling ? `${name}, standardised` : name,
    );
    return {
      data: [dots(x, y, { ...classMarkers(targets), size: targets.map((k) => (k ? 10 : 8)) })],
      layout: { xaxis: axis(across), yaxis: axis(up, { scaleanchor: "x", nticks: 5 }) },
    };
  });
}
