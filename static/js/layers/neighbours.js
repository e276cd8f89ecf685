// The regions that k nearest neighbours give to each class, and who votes at the marked input.

import { palette } from "../draw/palette.js";
import { drawRegions } from "../draw/regions.js";
import { polyline } from "../draw/shapes.js";

/** @type {Layer} */
export const layer = {
  field: (pen, view, { studies }) => drawRegions(pen, view, studies.neighbours.regions),

  draw(pen, view, { studies, marker }) {
    if (!marker) return;
    /** @type {{voters: {input: number[]}[], radius: number}} */
    const { voters, radius } = studies.neighbours;
    const { accent } = palette();
    for (const { input } of voters)
      polyline(pen, view, [marker, input], { colour: accent, width: 1 });
    const [x, y] = [view.x(marker[0]), view.y(marker[1])];
    const [across, down] = [view.x(marker[0] + radius) - x, y - view.y(marker[1] + radius)];
    Object.assign(pen, { strokeStyle: accent, lineWidth: 2 });
    pen.beginPath();
    pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
    pen.stroke();
  },
};
