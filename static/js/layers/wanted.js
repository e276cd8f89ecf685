// The boundary that the student is asked to reproduce.

import { unpack } from "../draw/maps.js";
import { palette } from "../draw/palette.js";

/** @type {Layer} */
export const layer = {
  draw(pen, view, { studies }) {
    if (!studies.basis.wanted) return;
    const [startX, startY, endX, endY] = unpack(studies.basis.wanted);
    const { accent } = palette();
    Object.assign(pen, { strokeStyle: accent, lineWidth: 9, lineCap: "round", globalAlpha: 0.3 });
    pen.beginPath();
    for (let i = 0; i < startX.length; i++) {
      pen.moveTo(view.x(startX[i]), view.y(startY[i]));
      pen.lineTo(view.x(endX[i]), view.y(endY[i]));
    }
    pen.stroke();
  },
};
