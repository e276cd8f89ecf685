// An activation above its derivative, with a tangent to drag along them.

import { mountChart } from "../draw/chart.js";
import { css, palette } from "../draw/palette.js";
import { h } from "../ui/dom.js";
import { snapped } from "../ui/format.js";

/**
 * @typedef {object} Curves
 * @property {number} value
 * @property {number} slope
 * @property {number[]} tangent
 * @property {number[]} sums
 * @property {number[]} values
 * @property {number[]} slopes
 * @property {number[]} steps
 */

const MARGIN = { l: 56, r: 16, t: 8, b: 40, autoexpand: false };
const REACH = 6;

/** @type {(values: number[], least: number) => number[]} */
function padded(values, least) {
  const [low, high] = [Math.min(0, ...values), Math.max(least, ...values)];
  return [low - 0.12 * (high - low), high + 0.12 * (high - low)];
}

/** @param {Picture} picture */
function figure({ studies, options }) {
  const { value, slope, tangent, sums, values, slopes, steps } = /** @type {Curves} */ (
    studies.activation
  );
  const { a, function: name, gain } = options.activation;
  const { accent, ink, line, strongLine, surface, positive } = palette();
  /** @type {(x: number[], y: number[], style: object, yaxis?: string) => object} */
  const curve = (x, y, style, yaxis = "y") => ({ x, y, yaxis, mode: "lines", line: style });
  /** @type {(y: number, yaxis: string) => object} */
  const dot = (y, yaxis) => {
    const marker = { size: 13, color: surface, line: { color: accent, width: 4 } };
    return { x: [a], y: [y], yaxis, mode: "markers", marker, cliponaxis: false };
  };
  /** @type {(text: string, range: number[]) => object} */
  const axis = (text, range) => ({
    title: { text, font: { size: 13, color: ink }, standoff: 8 },
    range,
    fixedrange: true,
    gridcolor: line,
    zerolinecolor: strongLine,
  });
  const guide = { color: accent, width: 1, dash: "dot" };
  const step = { color: strongLine, width: 2, dash: "dash", shape: "vh" };
  const symbol = gain === 1 ? "g(a)" : "g(ka)";
  return {
    data: [
      { ...curve(sums, steps, step), visible: name === "sigmoid" },
      curve(sums, values, { color: ink, width: 3 }),
      curve([-REACH, REACH], tangent, { color: accent, width: 2 }),
      curve(sums, slopes, { color: css(positive), width: 3 }, "y2"),
      dot(value, "y"),
      dot(slope, "y2"),
    ],
    layout: {
      margin: MARGIN,
      hovermode: false,
      xaxis: { ...axis("weighted sum a", [-REACH, REACH]), anchor: "y2", dtick: 1 },
      yaxis: { ...axis(`output ${symbol}`, padded(values, 1)), domain: [0.42, 1] },
      yaxis2: { ...axis(`slope of ${symbol}`, padded(slopes, 0.25)), domain: [0, 0.36] },
      shapes: [{ type: "line", x0: a, x1: a, yref: "paper", y0: 0, y1: 1, line: guide }],
    },
  };
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store, editor }) {
  const hint = h("p", { class: "subtitle" }, "Drag to move the tangent");
  element.append(h("header", {}, h("h2", {}, "Activation and slope"), hint));
  const chart = mountChart(element, store, "The activation above its derivative", figure);
  const room = /** @type {HTMLElement} */ (chart.parentElement);
  let gesture = {};

  /** @param {PointerEvent} event */
  function moveTangent({ clientX, pointerId }) {
    if (!room.hasPointerCapture(pointerId)) return;
    const { left, width } = room.getBoundingClientRect();
    const share = (clientX - left - MARGIN.l) / (width - MARGIN.l - MARGIN.r);
    const a = REACH * Math.min(1, Math.max(-1, 2 * share - 1));
    editor.change({ "options.activation.a": snapped(a, 0.1) }, gesture);
  }
  room.addEventListener("pointermove", moveTangent);
  room.addEventListener("pointerdown", (event) => {
    gesture = {};
    room.setPointerCapture(event.pointerId);
    moveTangent(event);
  });
}
