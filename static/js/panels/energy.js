// A Hopfield network's energy, up to the playhead.

import { stepOnShow } from "../core/playback.js";
import { mountChart } from "../draw/chart.js";
import { palette } from "../draw/palette.js";
import { axis, curve, dots } from "../draw/plain-chart.js";
import { h } from "../ui/dom.js";

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  element.append(h("header", {}, h("h2", {}, "Energy")));
  mountChart(element, store, "The network's energy after each step of recall", (picture) => {
    /** @type {number[]} */
    const energies = picture.studies.hopfield.energies;
    const step = stepOnShow(store.get());
    const seen = energies.slice(0, step + 1);
    const [low, high] = [Math.min(...energies), Math.max(...energies, 0)];
    const margin = Math.max(1, 0.06 * (high - low));
    const last = Math.max(energies.length - 1, 4);
    const { accent } = palette();
    return {
      data: [
        curve([...seen.keys()], seen, accent, { shape: "hv" }),
        dots([step], [energies[step]], { color: accent, size: 12 }),
      ],
      layout: {
        xaxis: axis(`${store.get().lessonStep?.playback?.unit ?? "step"}s`, {
          zeroline: false,
          range: [-0.02 * last, 1.02 * last],
          ...(last < 8 && { dtick: 1 }),
        }),
        yaxis: axis("energy E", { range: [low - margin, high + margin] }),
      },
    };
  });
}
