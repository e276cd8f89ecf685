// The input plot: the field, the points and the cursor on three canvases, with Plotly's axes around.

import { isCurve } from "../../core/points.js";
import { freshPen, projection } from "../../draw/canvas.js";
import { createFieldPainter } from "../../draw/field.js";
import { drawPoints, markerRadius } from "../../draw/markers.js";
import { batched, h, iconButton, setText } from "../../ui/dom.js";
import { MARGIN, mountAxes } from "./axes.js";
import { mountCaption } from "./caption.js";
import { mountGestures } from "./gestures.js";
import { mountOverlay } from "./overlay.js";
import { createZoom } from "./zoom.js";

/** Samples along a side: few while things move, and many once they stand still. */
const GRID = { coarse: 72, sharp: 128, fine: 256, curve: 256 };
/** A finer grid is not worth more multiplications than this, nor more bytes. */
const FINE_WORK = 2e9;
const FINE_BYTES = 600_000;

/** @type {(now: AppState, fine: boolean) => number} */
function gridSize({ points, experiment, state }, fine) {
  if (points && isCurve(points)) return GRID.curve;
  const outputs = state?.weights.at(-1)?.length ?? 1;
  const work = experiment.model.hidden.reduce((sum, units) => sum + units * units, 1);
  const affordable = Math.sqrt(Math.min(FINE_WORK / work, FINE_BYTES / outputs));
  // A threshold's field has hard edges, where coarse cells would show.
  const moving = experiment.model.kind === "perceptron" && outputs < 5 ? GRID.sharp : GRID.coarse;
  return Math.floor(Math.min(fine ? GRID.fine : moving, affordable));
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mountInputPlot(element, app) {
  const { store, player } = app;
  const [field, marks] = [h("canvas"), h("canvas")];
  const axes = h("div", { class: "axes", "aria-hidden": true });
  const prompt = h("p", { class: "prompt" });
  const area = h(
    "div",
    {
      id: "input-plot",
      class: "plot-area",
      "data-testid": "input-plot",
      tabindex: 0,
      role: "application",
      "aria-label": "Input plot",
      "aria-description": "Arrow keys move the cursor, Enter adds a point and Delete erases one.",
    },
    axes,
    field,
    marks,
    prompt,
  );
  const zoom = createZoom(app);
  const zoomButtons = h(
    "div",
    { class: "cluster" },
    iconButton("zoom-out", "Zoom out", () => zoom.by(1.4)),
    iconButton("zoom-in", "Zoom in", () => zoom.by(1 / 1.4)),
    iconButton("fit", "Fit the data", zoom.fit),
  );
  const room = h("div", { class: "plot-room" }, area);
  const caption = h("p", { class: "caption" });
  element.append(h("header", {}, h("h2", {}, "Input space"), caption, zoomButtons), room);

  let size = 0;
  const view = () => projection(store.get().bounds, size);
  const paintField = batched(createFieldPainter(field, store, view));
  const paintPoints = batched(() => {
    const { points } = store.get();
    const pen = freshPen(marks, size, size);
    if (points) drawPoints(pen, points, view(), markerRadius(points.inputs.length, size));
    const invitation = points?.classes ? "Click to add points" : "Click to add (x, r) pairs";
    setText(prompt, !points ? "Loading…" : points.inputs.length ? "" : invitation);
  });
  const paintOverlay = batched(mountOverlay(area, app, view));
  const drawAxes = mountAxes(axes, store, view);

  new ResizeObserver(([{ contentRect }]) => {
    const across = contentRect.width - MARGIN.l - MARGIN.r;
    size = Math.max(100, Math.floor(Math.min(across, contentRect.height - MARGIN.t - MARGIN.b)));
    area.style.width = area.style.height = `${size}px`;
    for (const paint of [paintField, paintPoints, paintOverlay, drawAxes]) paint();
  }).observe(room);
  area.style.margin = `${MARGIN.t}px ${MARGIN.r}px ${MARGIN.b}px ${MARGIN.l}px`;

  store.watch(["picture", "bounds", "focus", "theme"], paintField);
  store.watch(["points", "bounds", "theme"], paintPoints);
  store.watch(["picture", "bounds", "theme"], paintOverlay);
  store.watch(["bounds", "focus"], player.refresh);
  player.need((now, fine) => ({
    grid: { size: gridSize(now, fine), unit: now.focus },
    bounds: now.bounds.slice(0, dimensionOf(now, app.catalogue)),
    points: true,
  }));
  mountCaption(caption, store);
  mountGestures(area, app, view, zoom);
}

/**
 * How many inputs there are, known even before the points have come.
 * @param {AppState} now
 * @param {Catalogue} catalogue
 */
function dimensionOf({ points, source, experiment, lessonStep }, { presets }) {
  if (lessonStep) return lessonStep.dimension;
  const known = points?.input_names ?? presets[source.name].thumbnail.inputs[0];
  return known?.length ?? (experiment.task === "regression" ? 1 : 2);
}
