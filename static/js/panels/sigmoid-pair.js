// The two hidden units behind one bump, and their weights.

import { mountChart } from "../draw/chart.js";
import { unpack } from "../draw/maps.js";
import { css, palette } from "../draw/palette.js";
import { axis, curve } from "../draw/plain-chart.js";
import { h, keyEntry, rebuilder, setText } from "../ui/dom.js";
import { fixed, subscript } from "../ui/format.js";

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  const title = h("h2");
  const key = h("div", { class: "key", "data-testid": "pair" });
  const rebuild = rebuilder(key);
  element.append(h("header", {}, title));
  mountChart(element, store, "Two sigmoids, and the bump that is their difference", (picture) => {
    const { pair, span } = picture.studies.bumps;
    const [on, off, bump] = unpack(pair.curves).map((values) => [...values]);
    const x = on.map((_, i) => span[0] + ((span[1] - span[0]) * i) / (on.length - 1));
    const { ink, negative, positive } = palette();
    return {
      data: [
        { ...curve(x, bump, css(positive)), fill: "tozeroy", fillcolor: `rgba(${positive},0.2)` },
        curve(x, on, ink),
        curve(x, off, css(negative), { dash: "dash" }),
      ],
      layout: {
        xaxis: axis("x", { range: span }),
        yaxis: axis("", {
          range: [Math.min(0, pair.height) - 0.1, Math.max(1, pair.height) + 0.1],
        }),
        margin: { l: 32, r: 8, t: 4, b: 32 },
      },
    };
  });
  element.append(key);

  store.watch(["picture"], ({ picture }) => {
    if (!picture) return;
    const { pair, model, heights } = picture.studies.bumps;
    const units = [2 * pair.index, 2 * pair.index + 1];
    const names = units.map((unit) => `z${subscript(unit + 1)}`);
    const [on, off] = units.map((unit, i) => {
      const [bias, k] = model.weights[0][unit];
      return `${names[i]} = σ(${fixed(k, 1)}x ${bias < 0 ? "−" : "+"} ${fixed(Math.abs(bias), 1)})`;
    });
    const bump = `${fixed(pair.height, 2)} (${names.join(" − ")})`;
    setText(title, `Pair ${pair.index + 1} of ${heights.length}`);
    rebuild([on, off, bump], () => [
      keyEntry("", on),
      keyEntry("negative", off),
      keyEntry("positive", bump),
    ]);
  });
}
