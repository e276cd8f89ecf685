// The point whose update is being worked, and the rest of its batch.

import { placeOn, plottedIn } from "../core/plane.js";
import { placesOf } from "../core/points.js";
import { markerRadius } from "../draw/markers.js";
import { palette } from "../draw/palette.js";
import { label } from "../draw/shapes.js";
import { whole } from "../ui/format.js";

/** @type {Layer} */
export const layer = {
  draw(pen, view, picture, { store }) {
    const { studies, data, slice } = picture;
    const places = (/** @type {number} */ row) =>
      placesOf(data, row).map((place) => placeOn(slice, place));
    /** @type {{point: number | null, member: number | null, batch: number[]}} */
    const { point, member, batch } = studies.worked_update;
    const { playing, options } = store.get();
    // Following the batch at full speed would only flicker.
    if (point === null || (playing && options.worked_update?.point !== point)) return;
    const { accent, surface } = palette();
    const radius = markerRadius(plottedIn(picture).inputs.length, view.size);

    /** @type {(row: number, gap: number, strokeStyle: string, lineWidth: number) => void} */
    function ring(row, gap, strokeStyle, lineWidth) {
      for (const [x, y] of places(row)) {
        pen.beginPath();
        pen.arc(view.x(x), view.y(y), radius + gap, 0, 2 * Math.PI);
        Object.assign(pen, { strokeStyle, lineWidth }).stroke();
      }
    }
    if (member !== null && !playing) for (const row of batch) ring(row, 2.5, accent, 1.5);
    ring(point, 6, surface, 6);
    ring(point, 6, accent, 3);
    const [highest] = places(point).sort((one, other) => other[1] - one[1]);
    label(pen, view, highest, `point ${whole(point + 1)}`, accent, [0, -radius - 18]);
  },

  caption: ({ options }) =>
    options.worked_update?.questions?.length ? "" : "Click a point to pick it",

  pick(index, { store, editor }) {
    // Predictions are about one point.
    if (store.get().options.worked_update?.questions?.length) return;
    editor.change({ "options.worked_update.point": index });
  },
};
