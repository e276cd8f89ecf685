// A curve to draw over, with the `bumps` study's network for it. The curve is the run's points.

import { freshPen } from "../draw/canvas.js";
import { slider } from "../ui/controls.js";
import { h, icon, iconButton, keyEntry, setText } from "../ui/dom.js";
import { snapped } from "../ui/format.js";
import { ARROWS } from "../ui/keys.js";
import { experimentWith, openInPlayground } from "../ui/open-network.js";
import { frameOf, paint } from "./curve-pad/painting.js";

const UNITS = /** @type {FieldSchema} */ ({
  title: "Hidden units",
  description: "Two for each bump. Changing it restarts any training.",
  type: "integer",
  minimum: 2,
  maximum: 256,
});
const KEYS = "Left and right arrows move along the curve; up and down bend it there.";
/** How far a key moves along the curve, and how far to each side it bends it. */
const STRIDE = 0.4;

/**
 * The points between the ends of a stroke, moved on to it.
 * @type {(points: Points, from: number[], to: number[]) => Points}
 */
function drawnOver(points, [x0, r0], [x1, r1]) {
  const reach = (points.inputs[1][0] - points.inputs[0][0]) / 2;
  const targets = points.inputs.map(([x], t) => {
    if (x < Math.min(x0, x1) - reach || x > Math.max(x0, x1) + reach) return points.targets[t];
    const share = x0 === x1 ? 1 : Math.min(1, Math.max(0, (x - x0) / (x1 - x0)));
    return snapped(r0 + share * (r1 - r0), 0.001);
  });
  return { ...points, targets };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, app) {
  const { store, editor, player } = app;
  const canvas = h("canvas");
  const cursor = h("i", { class: "along" });
  const named = { "aria-label": "The curve", "aria-description": KEYS, "data-testid": "curve-pad" };
  const area = h(
    "div",
    { class: "fill", tabindex: 0, role: "application", ...named },
    canvas,
    cursor,
  );
  const view = () => frameOf(store.get().bounds, area.clientWidth, area.clientHeight);
  const editable = () => store.get().lessonStep?.points === "editable";
  /** @type {(r: number) => number} */
  const onPaper = (r) => {
    const [bottom, top] = store.get().bounds[1];
    return Math.min(top - 0.1, Math.max(bottom + 0.1, r));
  };

  /** Choosing a bump is no edit, so it stays out of the undo history. */
  function point(/** @type {number} */ x) {
    const { edges, pair } = store.get().picture?.studies.bumps ?? {};
    store.set({ marker: [x] });
    const index = edges?.slice(1, -1).filter((/** @type {number} */ edge) => edge < x).length;
    if (index !== pair?.index) player.refresh();
  }

  /** @param {PointerEvent} event */
  function placeOf({ clientX, clientY }) {
    const { left, top } = area.getBoundingClientRect();
    const [x, r] = view().place(clientX - left, clientY - top);
    return [x, onPaper(r)];
  }

  let stroke = { end: [0, 0] };
  /** @param {PointerEvent} event */
  function follow(event) {
    const [from, to] = [stroke.end, placeOf(event)];
    point(to[0]);
    if (!area.hasPointerCapture(event.pointerId) || !editable()) return;
    stroke.end = to;
    editor.editPoints((points) => drawnOver(points, from, to), stroke);
  }
  area.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    stroke = { end: placeOf(event) };
    area.setPointerCapture(event.pointerId);
    follow(event);
  });
  area.addEventListener("pointermove", (event) => event.isPrimary && follow(event));
  area.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const { marker, bounds } = store.get();
    const here = marker?.[0] ?? 0;
    if (arrow[0]) point(Math.min(bounds[0][1], Math.max(bounds[0][0], here + STRIDE * arrow[0])));
    if (!arrow[1] || !editable()) return;
    editor.editPoints((points) => ({
      ...points,
      targets: points.targets.map((r, t) => {
        const nearness = Math.max(0, 1 - Math.abs(points.inputs[t][0] - here) / STRIDE);
        return snapped(onPaper(r - 0.2 * arrow[1] * nearness), 0.001);
      }),
    }));
  });

  const units = slider(
    UNITS,
    (count, gesture) => editor.restart({ "model.hidden": [count + (count % 2)] }, gesture),
    () => store.get().picture?.studies.bumps.sizes ?? [],
  );
  const undo = iconButton("undo", "Undo", editor.undo, "Undo (Ctrl+Z)");
  const flatten = iconButton("clear", "Flatten the curve", () =>
    editor.editPoints((points) => ({ ...points, targets: points.targets.map(() => 0) })),
  );
  const open = h("button", { class: "chip" }, icon("open"), "Open in playground");
  open.addEventListener("click", () => {
    const { picture, experiment } = store.get();
    const model = trains() ? { ...experiment.model, weights: picture?.state.weights } : null;
    if (picture) openInPlayground(app, experimentWith(app, model ?? picture.studies.bumps.model));
  });
  const trains = () => Boolean(store.get().lessonStep?.controls.includes("transport"));
  const subtitle = h("p", { class: "subtitle" });
  const [bump, learnt] = [keyEntry("positive", "one pair"), keyEntry("learnt", "trained")];
  const entries = [keyEntry("drawn", "curve"), keyEntry("curve", "built"), bump, learnt];
  element.append(
    h("header", {}, h("h2", {}, "The curve"), subtitle),
    area,
    h("footer", {}, h("div", { class: "key" }, ...entries), open),
    h("footer", {}, units.element, undo, flatten),
  );

  function show() {
    const now = store.get();
    if (!now.picture) return;
    paint(freshPen(canvas, area.clientWidth, area.clientHeight), view(), now, trains());
    units.show(now.experiment.model.hidden[0]);
    cursor.style.left = `${view().x(now.marker?.[0] ?? 0)}px`;
    area.classList.toggle("editable", editable());
    setText(subtitle, editable() ? "Drag across it to draw your own" : "Point at a bump");
    [bump.hidden, learnt.hidden] = [trains(), !trains()];
    flatten.hidden = !editable();
    undo.disabled = !now.canUndo;
  }

  store.watch(["picture", "points", "experiment", "marker", "theme", "canUndo"], show);
  new ResizeObserver(show).observe(area);
}
