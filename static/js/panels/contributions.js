// A fit taken apart, from the top down: each hidden unit's sum, its output, and its share of y.

import { mountChart } from "../draw/chart.js";
import { unpack } from "../draw/maps.js";
import { css, palette } from "../draw/palette.js";
import { axis, curve, dots } from "../draw/plain-chart.js";
import { h, keyEntry, rebuilder } from "../ui/dom.js";
import { subscript } from "../ui/format.js";

/** @typedef {{x: number[], sums: Packed, outputs: Packed, shares: Packed, bias: number, fit: number[]}} Findings */

const unitColour = (/** @type {number} */ unit) => css(palette().ofClass(unit + 1));

/** Room for every row, in steps of a power of two so that the axis seldom changes. */
function reachOf(/** @type {Packed} */ { low, high }, /** @type {number} */ least) {
  const reach = Math.max(least, ...[...low, ...high].map(Math.abs));
  return [-1, 1].map((side) => side * 1.5 * 2 ** Math.ceil(Math.log2(reach / 1.5)));
}

/** @param {Picture} picture */
function figure({ studies, data }) {
  /** @type {Findings} */
  const { x, sums, outputs, shares, bias, fit } = studies.contributions;
  const { accent, muted, ink } = palette();
  /** @type {(rows: Packed, yaxis: string) => object[]} */
  const unitCurves = (rows, yaxis) =>
    unpack(rows).map((row, unit) => ({ ...curve(x, [...row], unitColour(unit)), yaxis }));
  const rows = [...data.test.keys()].filter((row) => !data.test[row]);
  const ends = [x[0], x[x.length - 1]];
  /** @type {(text: string, y: number) => object} */
  const caption = (text, y) => ({
    text,
    y,
    x: 0,
    xref: "paper",
    yref: "paper",
    yanchor: "bottom",
    showarrow: false,
    font: { size: 12, color: ink },
  });
  return {
    data: [
      ...unitCurves(sums, "y3"),
      ...unitCurves(outputs, "y2"),
      curve(ends, [bias, bias], muted, { width: 1.25, dash: "5px,4px" }),
      ...unitCurves(shares, "y"),
      dots(
        rows.map((row) => data.inputs[row][0]),
        rows.map((row) => data.targets[row]),
        { color: muted, size: 6 },
      ),
      curve(x, fit, accent, { width: 3 }),
    ],
    layout: {
      xaxis: axis("input x", { range: ends }),
      yaxis3: axis("w<sub>h</sub><sup>T</sup>x", {
        domain: [0.79, 1],
        range: reachOf(sums, 1),
        nticks: 4,
      }),
      yaxis2: axis("z<sub>h</sub>", { domain: [0.5, 0.71], range: [-0.05, 1.05], dtick: 0.5 }),
      yaxis: axis("v<sub>h</sub>z<sub>h</sub>", { domain: [0, 0.42], range: reachOf(shares, 1) }),
      annotations: [
        caption("Each unit draws a line,", 1),
        caption("bends it with the sigmoid,", 0.71),
        caption("and scales it. With v₀, these add up to y.", 0.42),
      ],
      margin: { l: 48, r: 12, t: 22, b: 36 },
    },
  };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  element.append(h("header", {}, h("h2", {}, "From x to y")));
  const summary = "Three plots against x: the hidden units' sums, outputs and shares of the fit";
  mountChart(element, store, summary, figure);
  const rebuild = rebuilder(element.appendChild(h("div", { class: "key" })));
  store.watch(["picture", "theme"], ({ picture, theme }) => {
    const units = picture?.state.weights[0] ?? [];
    rebuild([units.length, theme], () => [
      ...units.map((_, unit) => {
        const entry = keyEntry("unit-curve", `z${subscript(unit + 1)}`);
        entry.style.setProperty("--colour", unitColour(unit));
        return entry;
      }),
      keyEntry("dashed", "bias v₀"),
      keyEntry("curve", "their sum y"),
    ]);
  });
}
