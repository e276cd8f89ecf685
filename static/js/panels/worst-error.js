// The built network's worst error at every size, and the trained one's at the present size.

import { mountChart } from "../draw/chart.js";
import { css, palette } from "../draw/palette.js";
import { axis, curve, dots } from "../draw/plain-chart.js";
import { h } from "../ui/dom.js";

/** Errors below this are drawn at it, since a logarithmic axis has no 0. */
const FLOOR = 0.01;

/** @type {(values: number[], range: number[]) => object} */
const logarithmic = (values, range) => ({
  type: "log",
  tickvals: values,
  ticktext: values.map(String),
  range: range.map(Math.log10),
});

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  element.append(h("header", {}, h("h2", {}, "Worst error against size")));
  mountChart(element, store, "The worst error against the number of hidden units", (picture) => {
    const { sizes, errors, units, built, trained } = picture.studies.bumps;
    const { accent, ofClass } = palette();
    const shown = (/** @type {number} */ error) => Math.max(FLOOR, error);
    /** @type {(error: number, text: string, color: string, symbol: string, side: string) => object} */
    const mark = (error, text, color, symbol, side) => ({
      ...dots([units], [shown(error)], { color, symbol, size: 13 }),
      mode: "markers+text",
      text: [text],
      textposition: `${side} ${units > 100 ? "left" : "right"}`,
    });
    const trains = store.get().lessonStep?.controls.includes("transport");
    const [upper, lower] =
      trains && trained.error > built.error ? ["bottom", "top"] : ["top", "bottom"];
    return {
      data: [
        curve(sizes, errors.map(shown), accent),
        mark(built.error, "built", accent, "circle", upper),
        ...(trains ? [mark(trained.error, "trained", css(ofClass(1)), "diamond", lower)] : []),
      ],
      layout: {
        xaxis: axis("hidden units", logarithmic([2, 4, 8, 16, 32, 64, 128, 256], [1.7, 300])),
        yaxis: axis("max |r − y|", logarithmic([0.01, 0.03, 0.1, 0.3, 1, 3], [0.008, 4])),
      },
    };
  });
}
