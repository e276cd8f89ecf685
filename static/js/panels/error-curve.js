// The training error, update by update.

import { mountChart } from "../draw/chart.js";
import { palette } from "../draw/palette.js";
import { axis, curve, dots, runSoFar } from "../draw/plain-chart.js";
import { h } from "../ui/dom.js";

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  element.append(h("header", {}, h("h2", {}, "Error over time")));
  mountChart(element, store, "The training error against the number of updates", (picture) => {
    const run = runSoFar(store.get().moments, picture);
    const updates = run.map(({ state }) => state.updates);
    const errors = run.map(({ metrics }) => Number(metrics.train_error));
    const { ink, accent } = palette();
    return {
      data: [
        curve(updates, errors, ink),
        dots(updates.slice(-1), errors.slice(-1), { color: accent }),
      ],
      layout: {
        xaxis: axis("updates", { range: [0, Math.max(20, 1.05 * picture.state.updates)] }),
        yaxis: axis("E", { range: [0, 1.1 * Math.max(...errors) || 1] }),
      },
    };
  });
}
