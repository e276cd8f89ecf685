import { isOwn } from "../../core/own-data.js";
import { fittedBounds, isWide } from "../../core/plane.js";
import { placeOf } from "../../core/points.js";

/** Widths, as shares of a table's own range, and in plain units for any other data. */
const NARROWEST = 1e-3;
const WIDEST = 1e4;

/**
 * Changes what part of the input space the plot shows.
 * @param {App} app
 */
export function createZoom({ store, catalogue }) {
  /** @type {(change: (range: Range2, axis: number) => Range2) => void} */
  const move = (change) => store.set({ bounds: store.get().bounds.map(change) });

  /** The bounds that hold a table's points, in whatever units it has. */
  function ownBounds() {
    const { source, points, axes = [0, 1], picture } = store.get();
    const own = points && (isOwn(source) || isWide(points));
    return own ? fittedBounds(points, axes, picture?.slice) : null;
  }

  /**
   * @param {number} factor above 1 shows more
   * @param {number[]} [fixed] the place that stays where it is; by default the centre
   */
  function by(factor, fixed) {
    const [low, high] = store.get().bounds[0];
    const [least, most] = ownBounds()?.[0] ?? [0, 1];
    const width = (factor * (high - low)) / (most - least);
    if (factor < 1 ? width < NARROWEST : width > WIDEST) return;
    move(([from, to], axis) => {
      const pivot = fixed?.[axis] ?? (from + to) / 2;
      return [pivot + factor * (from - pivot), pivot + factor * (to - pivot)];
    });
  }

  return {
    by,

    /** @param {number[]} shift */
    pan: (shift) => move(([from, to], axis) => [from + shift[axis], to + shift[axis]]),

    /** The data set's usual view, widened about its centre until it holds every point. */
    fit() {
      const { source, points, lessonStep } = store.get();
      const own = ownBounds();
      if (own) return store.set({ bounds: own });
      if (isOwn(source)) return;
      const usual = (lessonStep?.stage ?? catalogue.presets[source.name]).bounds;
      let factor = 1;
      for (const index of points?.inputs.keys() ?? []) {
        for (const [axis, [low, high]] of usual.entries()) {
          const value = placeOf(/** @type {Points} */ (points), index)[axis];
          factor = Math.max(factor, (1.03 * Math.abs(2 * value - low - high)) / (high - low));
        }
      }
      store.set({ bounds: usual });
      by(factor);
    },
  };
}

/** @typedef {ReturnType<typeof createZoom>} Zoom */
