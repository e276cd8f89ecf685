// The shortest way from the boundary to the marked input, with its signed length.

import { css, palette } from "../draw/palette.js";
import { label, polyline } from "../draw/shapes.js";
import { fixed, snapped } from "../ui/format.js";

/** @type {Layer} */
export const layer = {
  draw(pen, view, { studies, marker }) {
    /** @type {{foot: number[] | null, distance: number}} */
    const { foot, distance } = studies.discriminant;
    if (!foot || !marker) return;
    const { ink, ofSigned } = palette();
    const colour = css(ofSigned(distance < 0 ? -1 : 1));
    polyline(pen, view, [foot, marker], { colour, width: 3, dash: [7, 4] });

    const [x, y] = [view.x(foot[0]), view.y(foot[1])];
    const angle = Math.atan2(view.y(marker[1]) - y, view.x(marker[0]) - x);
    pen.save();
    pen.translate(x, y);
    pen.rotate(angle);
    Object.assign(pen, { strokeStyle: ink, lineWidth: 1 });
    pen.strokeRect(0, 0, 10, 10);
    pen.restore();

    // Across the boundary, the number keeps clear of the marker and its label.
    const shift = [-34 * Math.cos(angle), -24 * Math.sin(angle)];
    label(pen, view, foot, fixed(snapped(distance, 0.01), 2), colour, shift);
  },
};
