// A ring round the row that the table's cursor is on.

import { placeOn } from "../core/plane.js";
import { placesOf } from "../core/points.js";
import { palette } from "../draw/palette.js";
import { label } from "../draw/shapes.js";

const RADIUS = 9;

/** @type {Layer} */
export const layer = {
  draw(pen, view, { data, slice }, { store }) {
    const row = store.get().tableRow;
    if (row?.inputs.length !== data.input_names.length) return;
    const { accent, surface } = palette();
    const alone = { ...data, inputs: [row.inputs], targets: [Object(row).target] };
    const places = placesOf(alone, 0).map((place) => placeOn(slice, place));
    for (const [x, y] of places) {
      pen.beginPath();
      pen.arc(view.x(x), view.y(y), RADIUS, 0, 2 * Math.PI);
      Object.assign(pen, { strokeStyle: surface, lineWidth: 5 }).stroke();
      Object.assign(pen, { strokeStyle: accent, lineWidth: 2.5 }).stroke();
    }
    label(pen, view, places[0], row.name, accent, [0, -RADIUS - 12]);
  },
};
