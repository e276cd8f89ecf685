// The error surface from above, with the run's path. A click or a drag chooses where it starts.

import { freshPen, projection } from "../draw/canvas.js";
import { mountChart } from "../draw/chart.js";
import { groundColours, STOPS, startAt, surfaceOf } from "../draw/error-surface.js";
import { palette } from "../draw/palette.js";
import { axis, chartKey } from "../draw/plain-chart.js";
import { batched, h, setText } from "../ui/dom.js";
import { fixed, snapped } from "../ui/format.js";
import { ARROWS } from "../ui/keys.js";
import { drawLanes, drawPath, showsParts } from "./error-map/paths.js";

const MARGIN = { l: 44, r: 12, t: 8, b: 36 };
const RINGS = 12;

/** The largest square that fits in a room, and the margins round it. */
function squareIn(/** @type {HTMLElement} */ { clientWidth, clientHeight }) {
  const [across, down] = [clientWidth - MARGIN.l - MARGIN.r, clientHeight - MARGIN.t - MARGIN.b];
  const size = Math.max(50, Math.min(across, down));
  const [l, t] = [MARGIN.l + ((across - size) >> 1), MARGIN.t + ((down - size) >> 1)];
  return { size, margin: { l, t, r: clientWidth - size - l, b: clientHeight - size - t } };
}

/** @type {(picture: Picture, margin: object) => {data: object[], layout: object}} */
function figure(picture, margin) {
  const { x, y, z, low, high, names, ranges, counts } = surfaceOf(picture);
  const colorscale = groundColours().map((colour, end) => [end, colour]);
  // By the square root, a bowl's rings are evenly spaced and its bottom can be seen.
  const level = (/** @type {number} */ height) =>
    Number(Math.sqrt(Math.max(0, height - low) / (high - low || 1)).toFixed(4));
  const ground = counts
    ? { type: "heatmap", z }
    : {
        type: "contour",
        z: z.map((row) => row.map(level)),
        contours: { start: 0.6 / RINGS, end: 1, size: 1 / RINGS },
        line: { color: palette().surface, width: 0.75 },
      };
  const [xaxis, yaxis] = names.map((name, i) =>
    axis(name, { range: [...ranges[i]], showgrid: false, zeroline: false }),
  );
  return {
    data: [{ ...ground, x, y, colorscale, showscale: false, hoverinfo: "skip" }],
    layout: { xaxis, yaxis, margin: { ...margin, autoexpand: false } },
  };
}

/**
 * @param {HTMLElement} canvas
 * @param {App} app
 */
function listenForStarts(canvas, app) {
  let gesture = {};

  /** @param {Parameters<typeof startAt>[1]} choose */
  const start = (choose) => startAt(app, choose, gesture);

  /** @param {PointerEvent} event */
  function follow({ clientX, clientY }) {
    const { left, bottom, width } = canvas.getBoundingClientRect();
    const pixels = [clientX - left, bottom - clientY];
    start((_, [low, high], side) => low + ((high - low) * pixels[side]) / width);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    gesture = {};
    canvas.setPointerCapture(event.pointerId);
    follow(event);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (canvas.hasPointerCapture(event.pointerId)) follow(event);
  });
  canvas.addEventListener("keydown", (event) => {
    const way = ARROWS[event.key];
    if (!way) return;
    const direction = [way[0], -way[1]];
    event.preventDefault();
    const stride = (event.shiftKey ? 1 : 4) / STOPS;
    start((weight, [low, high], side) => weight + (high - low) * stride * direction[side]);
  });
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, app) {
  const { store } = app;
  const hint = h("span", { class: "label" }, "Click, or drag the dot");
  element.append(h("header", {}, h("h2", {}, "Weight space"), hint));
  const chart = mountChart(element, store, "A contour map of the error", (picture) =>
    figure(picture, squareIn(room).margin),
  );
  const room = /** @type {HTMLElement} */ (chart.parentElement);
  room.role = "group";
  const canvas = h("canvas", {
    "data-testid": "error-map",
    tabindex: 0,
    role: "application",
    "aria-label": "Starting weights",
    "aria-description": "Arrow keys move the start.",
  });
  room.append(canvas);
  const key = chartKey({
    ground: "",
    boundary: "path",
    curve: "downhill, −∇E",
    push: "−η∇E",
    carry: "α × last Δw",
  });
  const [, path, downhill, push, carry] = key.children;
  const scale = key.children[0].appendChild(h("span"));
  element.append(key);

  const paint = batched(() => {
    const { picture, moments } = store.get();
    const { size, margin } = squareIn(room);
    canvas.style.cssText = `left: ${margin.l}px; top: ${margin.t}px; width: ${size}px; height: ${size}px`;
    const pen = freshPen(canvas, size, size);
    if (!picture) return;
    const { ranges, low, high, counts } = surfaceOf(picture);
    const racing = Boolean(picture.studies.descents);
    (racing ? drawLanes : drawPath)(pen, projection(ranges, size), picture, moments);
    const span = [low, high]
      .map((height) => fixed(snapped(height, 0.01), counts ? 0 : 2))
      .join(" to ");
    setText(scale, counts ? `${span} mistakes` : `E from ${span}`);
    path.toggleAttribute("hidden", racing);
    downhill.toggleAttribute("hidden", racing || counts);
    for (const part of [push, carry]) part.toggleAttribute("hidden", !showsParts(picture));
  });
  new ResizeObserver(paint).observe(room);
  store.watch(["picture", "theme"], paint);
  listenForStarts(canvas, app);
}
