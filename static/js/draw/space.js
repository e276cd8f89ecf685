// A 3-D chart that turns by mouse, finger or arrow keys, and keeps its angle as its data changes.

import { batched } from "../ui/dom.js";
import { ARROWS } from "../ui/keys.js";
import { mountChart } from "./chart.js";
import { css, palette } from "./palette.js";
import { plotly } from "./plotly.js";

/**
 * @typedef {object} Space
 * @property {object[]} data Plotly's 3-D traces
 * @property {{title: string, range?: number[], dtick?: number}[]} axes across, back and up
 * @property {number} [height] of the box, as a share of its width
 * @property {object} [scene] anything else for Plotly's scene, such as `hovermode`
 */

const RADIANS_PER_PIXEL = 0.008;
const PIXELS_PER_KEY = 16;
const CLICK_PIXELS = 4;
const STEEPEST = 1.5;
/** Axis titles do not shrink with the chart, and fall off the edge of one narrower than this. */
const LABELLED_WIDTH = 430;
const SYMBOLS = ["circle", "diamond", "square", "cross"];

/** @param {Space["axes"][0]} axis */
function themedAxis({ title, ...rest }) {
  const { ink, line, strongLine } = palette();
  return {
    title: { text: title, font: { size: 14, color: ink } },
    gridcolor: line,
    linecolor: strongLine,
    showline: true,
    zeroline: false,
    showspikes: false,
    nticks: 6,
    ...rest,
  };
}

/**
 * @param {HTMLElement} room
 * @param {(across: number, down: number) => void} turn by so many pixels
 */
export function mountTurning(room, turn) {
  /** @type {number[] | null} */
  let last = null;
  room.addEventListener("pointerdown", (event) => {
    last = [event.clientX, event.clientY];
    Object(event.target).setPointerCapture(event.pointerId);
  });
  room.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!last) return;
    turn(clientX - last[0], clientY - last[1]);
    last = [clientX, clientY];
  });
  room.addEventListener("lostpointercapture", () => {
    last = null;
  });
  room.addEventListener("keydown", (event) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    turn(PIXELS_PER_KEY * way[0], PIXELS_PER_KEY * way[1]);
  });
}

/**
 * @param {HTMLElement} panel
 * @param {Store} store
 * @param {string} summary what it shows, for those who cannot see it
 * @param {(picture: Picture) => Space} figure
 * @param {{bearing?: number, elevation?: number, distance?: number}} [eye] at first; in radians
 * @returns {HTMLElement} the element that Plotly draws in
 */
export function mountSpace(panel, store, summary, figure, eye = {}) {
  let { bearing = -1.05, elevation = 0.4, distance = 2.2 } = eye;

  function camera() {
    // Plotly fits the box to the chart's height, so a narrow chart needs the eye further back.
    const narrowness = Math.max(1.1 * room.clientHeight, LABELLED_WIDTH) / room.clientWidth;
    const reach = distance * Math.max(1, narrowness);
    const flat = reach * Math.cos(elevation);
    const [x, y] = [flat * Math.cos(bearing), flat * Math.sin(bearing)];
    return { eye: { x, y, z: reach * Math.sin(elevation) }, center: { x: 0, y: 0, z: -0.12 } };
  }

  const chart = mountChart(panel, store, summary, (picture) => {
    const { data, axes, height = 0.8, scene } = figure(picture);
    const [xaxis, yaxis, zaxis] = axes.map(themedAxis);
    const box = {
      xaxis,
      yaxis,
      zaxis,
      aspectmode: "manual",
      aspectratio: { x: 1, y: 1, z: height },
    };
    return {
      data,
      layout: {
        margin: { l: 0, r: 0, t: 0, b: 0 },
        scene: { ...box, camera: camera(), dragmode: false, hovermode: false, ...scene },
      },
    };
  });
  const room = /** @type {HTMLElement} */ (chart.parentElement);
  room.classList.add("turntable");
  room.tabIndex = 0;
  room.role = "application";
  room.setAttribute("aria-description", "Drag, or use the arrow keys, to look from another side.");

  const look = batched(async () => {
    if (chart.querySelector("canvas")) (await plotly).relayout(chart, { "scene.camera": camera() });
  });
  mountTurning(room, (across, down) => {
    bearing -= RADIANS_PER_PIXEL * across;
    elevation = Math.min(STEEPEST, Math.max(-STEEPEST, elevation + RADIANS_PER_PIXEL * down));
    look();
  });
  return chart;
}

/** @param {(number | null)[][]} places */
const columns = (places) => ({
  x: places.map((place) => place[0]),
  y: places.map((place) => place[1]),
  z: places.map((place) => place[2]),
});

/** @type {(places: number[][], marker: object) => object} */
export const dots = (places, marker) => ({
  type: "scatter3d",
  mode: "markers",
  ...columns(places),
  marker: { opacity: 1, ...marker },
});

/** @type {(places: number[][], classes: number[], size?: number) => object} */
export const classDots = (places, classes, size = 5) =>
  dots(places, {
    size: classes.map((k) => (k % SYMBOLS.length ? 1.6 : 2) * size),
    color: classes.map((k) => css(palette().ofClass(k))),
    symbol: classes.map((k) => SYMBOLS[k % SYMBOLS.length]),
    line: { width: 0 },
  });

/**
 * A line through some places. A place of nulls breaks it.
 * @type {(places: (number | null)[][], colour: string, width?: number) => object}
 */
export const path = (places, colour, width = 4) => ({
  type: "scatter3d",
  mode: "lines",
  ...columns(places),
  line: { color: colour, width },
});

/**
 * A flat, convex, see-through sheet, from its corners in order.
 * @type {(corners: number[][], colour: string, opacity?: number) => object}
 */
export function sheet(corners, colour, opacity = 0.25) {
  const fan = corners.slice(2);
  return {
    type: "mesh3d",
    ...columns(corners),
    i: fan.map(() => 0),
    j: fan.map((_, n) => n + 1),
    k: fan.map((_, n) => n + 2),
    color: colour,
    opacity,
    lighting: { ambient: 1, diffuse: 0, specular: 0 },
  };
}

/**
 * Two triangles for each cell. Plotly's own surface would be resampled at every redraw,
 * which takes three times as long.
 * @type {(x: number[], y: number[], z: number[][]) => object}
 */
export function mesh(x, y, z) {
  const [heights, side] = [z.flat(), x.length];
  const corners = [...heights.keys()].filter((corner) => corner >= side && corner % side);
  return {
    type: "mesh3d",
    x: y.flatMap(() => x),
    y: y.flatMap((row) => x.map(() => row)),
    z: heights,
    i: corners.flatMap((corner) => [corner, corner]),
    j: corners.flatMap((corner) => [corner - 1, corner - side - 1]),
    k: corners.flatMap((corner) => [corner - side - 1, corner - side]),
    intensity: heights,
    showscale: false,
  };
}

/**
 * A square map of heights over the bounds, with its first row at the front.
 * @param {ArrayLike<number>} heights
 * @param {number[][]} bounds
 * @param {object} style such as `colorscale` and `opacity`
 */
export function landscape(heights, bounds, style) {
  const [all, side] = [Array.from(heights), Math.sqrt(heights.length)];
  const [x, y] = bounds.map(([low, high]) =>
    Array.from({ length: side }, (_, i) => low + ((high - low) * i) / (side - 1)),
  );
  const z = y.map((_, row) => all.slice(row * side, (row + 1) * side));
  return { ...mesh(x, y, z), lighting: { ambient: 0.85, diffuse: 0.3, specular: 0 }, ...style };
}

/**
 * Reports a click, as against a turn, on something in a chart whose scene has a `hovermode`.
 * @param {HTMLElement} chart from `mountSpace`
 * @param {(place: number[]) => void} pick
 */
export function onPick(chart, pick) {
  /** @type {number[] | null} */
  let under = null;
  let pressed = [0, 0];
  /** @param {{points: {x: number, y: number, z: number}[]}} event */
  const hover = ({ points: [{ x, y, z }] }) => {
    under = [x, y, z];
  };
  const unhover = () => {
    under = null;
  };
  // Plotly forgets its listeners when a hidden chart is purged, so they are renewed on entry.
  chart.addEventListener("pointerenter", () => {
    for (const [name, listener] of Object.entries({
      plotly_hover: hover,
      plotly_unhover: unhover,
    })) {
      Object(chart).removeListener?.(name, listener);
      Object(chart).on?.(name, listener);
    }
  });
  chart.addEventListener("pointerdown", ({ clientX, clientY }) => {
    pressed = [clientX, clientY];
  });
  chart.addEventListener("pointerup", ({ clientX, clientY }) => {
    if (under && Math.hypot(clientX - pressed[0], clientY - pressed[1]) < CLICK_PIXELS) pick(under);
  });
}
