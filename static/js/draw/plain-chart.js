// The parts that the lessons' flat charts have in common.

import { h, keyEntry } from "../ui/dom.js";
import { css, palette } from "./palette.js";

/** @type {(title: string, more?: object) => object} */
export const axis = (title, more = {}) => ({
  title: { text: title, standoff: 4, font: { size: 12 } },
  gridcolor: palette().line,
  zerolinecolor: palette().strongLine,
  fixedrange: true,
  nticks: 7,
  automargin: true,
  exponentformat: "e",
  ticklabelstandoff: 3,
  ...more,
});

/** @type {(x: number[], y: (number | null)[], color: string, line?: object) => object} */
export const curve = (x, y, color, line = {}) => ({
  x,
  y,
  mode: "lines",
  line: { color, width: 2, ...line },
  hoverinfo: "skip",
});

/** @type {(x: number[], y: number[], marker: object) => object} */
export const dots = (x, y, marker) => ({
  x,
  y,
  mode: "markers",
  marker: { size: 10, line: { color: palette().surface, width: 1 }, ...marker },
  cliponaxis: false,
  hovertemplate: "%{x:.3~f}, %{y:.3~f}<extra></extra>",
});

/** Markers for points of two classes, as on the input plot. */
export const classMarkers = (/** @type {number[]} */ classes) => ({
  color: classes.map((k) => css(palette().ofClass(k))),
  symbol: classes.map((k) => (k ? "triangle-up" : "circle")),
  size: classes.map((k) => (k ? 13 : 10)),
});

/** @param {Record<string, string>} entries what each kind of swatch stands for */
export const chartKey = (entries) =>
  h(
    "div",
    { class: "key" },
    ...Object.entries(entries).map(([kind, text]) => keyEntry(kind, text)),
  );

/**
 * The run up to a picture, as far as its weights have been kept.
 * @type {(moments: Moment[], picture: Picture) => {state: RunState, metrics: Metrics}[]}
 */
export const runSoFar = (moments, picture) => [
  ...moments.flatMap(({ resume, updates, metrics }) =>
    resume && updates < picture.state.updates ? [{ state: resume.state, metrics }] : [],
  ),
  picture,
];
