// A chart whose lines grow while a run plays, drawn cheaply enough to leave the frame rate alone.

import { h, throttled } from "../ui/dom.js";
import { PLOTLY_CONFIG, plotly } from "./plotly.js";

const REDRAW_MS = 100;

/** The first of 1, 1.5, 2, 3, 5, 7, 10, … that is at least `value`, so that axes seldom change. */
export function roundedUp(/** @type {number} */ value) {
  const decade = 10 ** Math.floor(Math.log10(value));
  return decade * ([1, 1.5, 2, 3, 5, 7].find((step) => step * decade >= value) ?? 10);
}

/**
 * The scale of an axis that holds these errors.
 * @param {(number | null)[]} values
 * @param {boolean} logScale
 */
export function errorRange(values, logScale) {
  const errors = /** @type {number[]} */ (values.filter(Boolean));
  const [least, most] = errors.length ? [Math.min(...errors), Math.max(...errors)] : [0.1, 1];
  const logRange = [Math.ceil(Math.log10(least)) - 1, Math.log10(roundedUp(most))];
  return {
    type: logScale ? "log" : "linear",
    range: logScale ? logRange : [0, roundedUp(most)],
    ...(logScale && { dtick: Math.ceil((logRange[1] - logRange[0]) / 4) }),
    exponentformat: "power",
    hoverformat: ".3g",
  };
}

/**
 * @param {HTMLElement} room which the chart fills
 * @param {(size: {width: number}) => {data: object[], layout: object}} figure
 */
export function mountLiveChart(room, figure) {
  const chart = room.appendChild(h("div", { class: "chart" }));
  let size = { width: 0, height: 0 };
  let drawn = "";

  const draw = throttled(async () => {
    const library = await plotly;
    if (!size.width) return;
    const { data, layout } = figure(size);
    const key = JSON.stringify([layout, size, data.length]);
    if (key === drawn) {
      // Moving only the lines takes a fraction of the time of drawing the axes again.
      const atOnce = { transition: { duration: 0 }, frame: { duration: 0, redraw: false } };
      library.animate(chart, { data }, atOnce);
    } else {
      drawn = key;
      library.react(chart, data, { ...layout, ...size }, PLOTLY_CONFIG);
    }
  }, REDRAW_MS);

  new ResizeObserver(([{ contentRect }]) => {
    size = { width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) };
    draw();
  }).observe(room);
  return { chart, draw };
}
