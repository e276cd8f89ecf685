// The length of one unit's weight vector over the run.

import { mountChart } from "../draw/chart.js";
import { palette } from "../draw/palette.js";
import { axis, curve, dots, runSoFar } from "../draw/plain-chart.js";
import { h } from "../ui/dom.js";

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  element.append(h("header", {}, h("h2", {}, "Length of w")));
  mountChart(element, store, "The length of the weight vector against the epoch", (picture) => {
    const states = runSoFar(store.get().moments, picture).map(({ state }) => state);
    const epochs = states.map(({ epoch }) => epoch);
    const lengths = states.map(({ weights }) => Math.hypot(...weights[0][0].slice(1)));
    const { accent } = palette();
    return {
      data: [
        curve(epochs, lengths, accent),
        dots(epochs.slice(-1), lengths.slice(-1), { color: accent }),
      ],
      layout: {
        xaxis: axis("epoch", { range: [0, Math.max(100, 1.05 * picture.state.epoch)] }),
        yaxis: axis("‖w‖", { range: [0, Math.max(4, Math.ceil(Math.max(...lengths) + 0.2))] }),
      },
    };
  });
}
