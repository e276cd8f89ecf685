// What each tool does to the points. Positions are in the plot's pixels.

import { inputAt, isDrawable, isWide, plottedNow, strideOf } from "../../core/plane.js";
import { placesOf, withMoved, without, withPoint } from "../../core/points.js";

/** @typedef {{x: number, y: number}} Pixel */

export const BRUSH_RADIUS = 20;
const PROBE_REACH = 6;

/**
 * A lesson's step may hold the points still, or let them be moved and no more. So may the data.
 * @param {AppState} now
 */
export const freedomOf = ({ lessonStep, points }) =>
  lessonStep?.points ?? (points && !isDrawable(points) ? "fixed" : "editable");

/**
 * @param {App} app
 * @param {() => import("../../draw/canvas.js").Projection} view
 */
export function createPen(app, view) {
  const { store, editor } = app;
  const freedom = () => freedomOf(store.get());

  /** A place on the plot, with no more digits than a pixel is worth. */
  function placeAt(/** @type {Pixel} */ { x, y }) {
    const { size, place } = view();
    const decimals = place(1, 1).map((next, axis) =>
      Math.min(100, Math.max(0, Math.ceil(-Math.log10(Math.abs(next - place(0, 0)[axis]))))),
    );
    const inside = (/** @type {number} */ at) => Math.min(size, Math.max(0, at));
    return place(inside(x), inside(y)).map((value, axis) => Number(value.toFixed(decimals[axis])));
  }

  /** @type {(points: Points, pixel: Pixel) => number[]} */
  function distances(points, pixel) {
    const { x, y } = view();
    const from = (/** @type {number[]} */ place) =>
      Math.hypot(x(place[0]) - pixel.x, y(place[1]) - pixel.y);
    return points.inputs.map((_, index) => Math.min(...placesOf(points, index).map(from)));
  }

  /** @type {(pixel: Pixel, test: boolean, gesture?: unknown) => void} */
  function add(pixel, test, gesture) {
    if (freedom() !== "editable") return;
    const { penClass, penValue } = store.get();
    const place = placeAt(pixel);
    editor.editPoints((points) => {
      const target = points.classes ? Math.min(penClass, points.classes.length - 1) : penValue;
      return withPoint(points, place, target, test);
    }, gesture);
  }

  /** The row of the nearest point that is drawn within reach, or −1. */
  function rowAt(/** @type {Pixel} */ pixel, /** @type {number} */ reach) {
    const [{ points }, drawn] = [store.get(), plottedNow(store.get())];
    if (!points || !drawn) return -1;
    const all = distances(drawn, pixel);
    const nearest = all.indexOf(all.reduce((least, distance) => Math.min(least, distance), reach));
    return nearest < 0 ? -1 : nearest * strideOf(points);
  }

  return {
    /** The input that a pixel stands for. In a slice, a point stands for its own whole row. */
    inputUnder(/** @type {Pixel} */ pixel) {
      const { points, picture } = store.get();
      if (!points) return null;
      if (!isWide(points)) return placeAt(pixel).slice(0, points.input_names.length);
      if (!picture?.slice) return null;
      return points.inputs[rowAt(pixel, PROBE_REACH)] ?? inputAt(picture.slice, placeAt(pixel));
    },

    /** The index of the nearest point within reach, or −1. */
    pointAt(/** @type {Pixel} */ pixel, /** @type {number} */ reach) {
      return freedom() === "fixed" ? -1 : rowAt(pixel, reach);
    },

    /** Adds a point, which is always trained on, unless a layer wants one picked. */
    click(/** @type {Pixel} */ pixel) {
      const { points, layers } = store.get();
      const pick = layers.find((layer) => layer.pick)?.pick;
      if (!pick || !points?.test.includes(false)) return add(pixel, false);
      const row = rowAt(pixel, Infinity);
      if (row >= 0) pick(row, app);
    },

    /** @type {(pixel: Pixel, gesture: unknown) => void} */
    spray({ x, y }, gesture) {
      const [radius, angle] = [
        BRUSH_RADIUS * Math.sqrt(Math.random()),
        2 * Math.PI * Math.random(),
      ];
      const test = Math.random() < store.get().experiment.test_fraction;
      add({ x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) }, test, gesture);
    },

    /** @type {(pixel: Pixel, gesture: unknown) => void} */
    rub(pixel, gesture) {
      if (freedom() !== "editable") return;
      editor.editPoints((points) => {
        const all = distances(points, pixel);
        return without(points, (index) => all[index] <= BRUSH_RADIUS);
      }, gesture);
    },

    remove(/** @type {number} */ gone) {
      if (freedom() !== "editable") return;
      editor.editPoints((points) => without(points, (index) => index === gone));
    },

    /** @type {(index: number, pixel: Pixel, gesture: unknown) => void} */
    move(index, pixel, gesture) {
      editor.editPoints((points) => withMoved(points, index, placeAt(pixel)), gesture);
    },
  };
}
