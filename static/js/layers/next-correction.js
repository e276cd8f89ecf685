// The point that the perceptron looks at next, and the boundary that its correction will give.

import { palette } from "../draw/palette.js";
import { label, zeroLine } from "../draw/shapes.js";

/** @type {Layer} */
export const layer = {
  draw(pen, view, { studies, data, status }) {
    if (status === "converged") return;
    /** @type {{point: number, r: number, y: number, new_w: number[]}} */
    const { point, r, y, new_w } = studies.correction;
    const { accent } = palette();
    if (r !== y) zeroLine(pen, view, new_w, { colour: accent, dash: [7, 5] });
    const place = data.inputs[point];
    Object.assign(pen, { strokeStyle: accent, lineWidth: 3 });
    pen.beginPath();
    pen.arc(view.x(place[0]), view.y(place[1]), 19, 0, 2 * Math.PI);
    pen.stroke();
    label(pen, view, place, "next x", accent, [0, -31]);
  },
};
