// The point that the LMS rule sees next, and where it will move the line.

import { palette } from "../draw/palette.js";
import { namedLine, traceDisc } from "../draw/regression.js";
import { label } from "../draw/shapes.js";
import { fixed } from "../ui/format.js";

/** @type {Layer} */
export const layer = {
  draw(pen, view, { studies, data }) {
    /** @type {{point: number, residual: number, weights: number[]} | null} */
    const next = studies.least_squares.next;
    if (!next) return;
    const { point, residual, weights } = next;
    const { accent, ink } = palette();
    const [x] = data.inputs[point];
    namedLine(pen, view, weights, accent, "next line", x > 0 ? 0.1 : 0.9);
    traceDisc(pen, view, data, point, 15);
    Object.assign(pen, { strokeStyle: accent, lineWidth: 2.5 }).stroke();
    const shift = [0, residual > 0 ? -28 : 28];
    label(pen, view, [x, data.targets[point]], `r − y = ${fixed(residual, 2)}`, ink, shift);
  },
};
