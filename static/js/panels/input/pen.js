// What each tool does to the points. Positions are in the plot's pixels.

import { placesOf, withMoved, without, withPoint } from "../../core/points.js";

/** @typedef {{x: number, y: number}} Pixel */

export const BRUSH_RADIUS = 20;

/**
 * @param {App} app
 * @param {() => import("../../draw/canvas.js").Projection} view
 */
export function createPen(app, view) {
  const { store, editor } = app;
  /** A lesson's step may hold the points still, or let them be moved and no more. */
  const freedom = () => store.get().lessonStep?.points ?? "editable";

  /** A place on the plot, with no more digits than a pixel is worth. */
  function placeAt(/** @type {Pixel} */ { x, y }) {
    const { size, place } = view();
    const decimals = Math.max(0, Math.ceil(-Math.log10(place(1, 0)[0] - place(0, 0)[0])));
    const inside = (/** @type {number} */ at) => Math.min(size, Math.max(0, at));
    return place(inside(x), inside(y)).map((value) => Number(value.toFixed(decimals)));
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

  return {
    placeAt,

    /** The index of the nearest point within reach, or −1. */
    pointAt(/** @type {Pixel} */ pixel, /** @type {number} */ reach) {
      const { points } = store.get();
      const all = points && freedom() !== "fixed" ? distances(points, pixel) : [];
      return all.indexOf(all.reduce((least, distance) => Math.min(least, distance), reach));
    },

    /** Adds a point, which is always trained on, unless a layer wants one picked. */
    click(/** @type {Pixel} */ pixel) {
      const { points, layers } = store.get();
      const pick = layers.find((layer) => layer.pick)?.pick;
      if (!pick || !points?.test.includes(false)) return add(pixel, false);
      const all = distances(points, pixel);
      pick(all.indexOf(all.reduce((least, distance) => Math.min(least, distance))), app);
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
