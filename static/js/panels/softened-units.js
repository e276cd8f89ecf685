// A step beside the sigmoid that replaces it, and what each hidden unit then answers.

import { mountChart } from "../draw/chart.js";
import { shadingOf, unpack } from "../draw/maps.js";
import { palette } from "../draw/palette.js";
import { axis, chartKey, curve } from "../draw/plain-chart.js";
import { paintTile } from "../draw/tile.js";
import { h } from "../ui/dom.js";
import { unitSymbol } from "../ui/format.js";

/** @param {Picture} picture */
function figure({ studies }) {
  const { sums, values } = studies.softening;
  const { accent, ink } = palette();
  const [low, high] = [sums[0], sums.at(-1)];
  return {
    data: [
      curve([low, 0, 0, high], [0, 0, 1, 1], ink, { width: 1.5 }),
      curve(sums, values, accent, { width: 3 }),
    ],
    layout: {
      xaxis: axis("weighted sum a", { range: [low, high] }),
      yaxis: axis("output", { range: [-0.08, 1.08], dtick: 0.5 }),
    },
  };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  const key = chartKey({ boundary: "step", curve: "σ(a / T)" });
  element.append(h("header", {}, h("h2", {}, "Every unit"), key));
  mountChart(element, store, "A step, and the sigmoid that replaces it", figure);
  const tiles = element.appendChild(h("div", { class: "unit-maps" }));
  store.watch(["picture", "theme"], ({ picture }) => {
    if (!picture) return;
    const [layer] = picture.studies.softening.hidden;
    const figures = (layer ? unpack(layer) : []).map((values, index) => {
      const name = unitSymbol(picture, [1, index]);
      const canvas = h("canvas", { role: "img", "aria-label": `${name} over the inputs` });
      paintTile(canvas, values, shadingOf(picture, [1, index], 1));
      return h("figure", {}, canvas, h("figcaption", {}, name));
    });
    tiles.replaceChildren(...figures);
  });
}
