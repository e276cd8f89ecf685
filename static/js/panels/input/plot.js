// The input plot: the field, the points and the cursor on three canvases, with Plotly's axes around.

import { dimensionOf, gridSize } from "../../core/grid.js";
import { isDrawable, plottedNow, watchPlotted } from "../../core/plane.js";
import { freshPen, projection } from "../../draw/canvas.js";
import { createFieldPainter } from "../../draw/field.js";
import { drawPoints, markerRadius } from "../../draw/markers.js";
import { batched, h, iconButton, setText } from "../../ui/dom.js";
import { MARGIN, mountAxes } from "./axes.js";
import { mountCaption } from "./caption.js";
import { mountGestures } from "./gestures.js";
import { mountOverlay } from "./overlay.js";
import { createZoom } from "./zoom.js";

/**
 * The store with the picture that a layer would have shown instead, if any would.
 * @type {(store: Store) => Store}
 */
const throughLayers = (store) => ({
  ...store,
  get() {
    const now = store.get();
    const instead = now.layers.find((layer) => layer.instead)?.instead;
    return instead && now.picture ? { ...now, picture: instead(now.picture) } : now;
  },
});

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
  const paintField = batched(createFieldPainter(field, throughLayers(store), view));
  const paintPoints = batched(() => {
    const points = plottedNow(store.get());
    const pen = freshPen(marks, size, size);
    if (points) drawPoints(pen, points, view(), markerRadius(points.inputs.length, size));
    const whole = store.get().points;
    const click = points?.classes ? "Click to add points" : "Click to add (x, r) pairs";
    const invitation = whole && isDrawable(whole) ? click : "No points";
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
  watchPlotted(store, paintPoints);
  store.watch(["bounds", "theme"], paintPoints);
  store.watch(["picture", "bounds", "theme", "tableRow"], paintOverlay);
  store.watch(["bounds", "focus", "target"], player.refresh);
  player.need((now, fine) => ({
    grid: { size: gridSize(now, fine), unit: now.focus },
    bounds: now.bounds.slice(0, dimensionOf(now, app.catalogue)),
    points: true,
  }));
  mountCaption(caption, store);
  mountGestures(area, app, view, zoom);
}
