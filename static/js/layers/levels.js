// The lines along which a sigmoid unit is 10% and 90% sure of class 1.

import { css, palette } from "../draw/palette.js";
import { label, zeroLine } from "../draw/shapes.js";

/** @type {Layer} */
export const layer = {
  draw(pen, view, { studies }) {
    /** @type {{probability: number, weights: number[]}[]} */
    const levels = studies.odds.levels;
    const { ofClass, ink } = palette();
    const [[left, top], [right, bottom]] = [0.1, 0.9].map((share) =>
      view.place(share * view.size, share * view.size),
    );
    for (const { probability, weights } of levels) {
      const side = Math.sign(probability - 0.5);
      const colour = css(ofClass(Number(side > 0)));
      zeroLine(pen, view, weights, { colour, width: 1.5, dash: [6, 4] });
      const [w0, w1, w2] = weights;
      const crossings = [
        [-(w0 + w2 * top) / w1, top],
        [left, -(w0 + w1 * left) / w2],
        [-(w0 + w2 * bottom) / w1, bottom],
        [right, -(w0 + w1 * right) / w2],
      ];
      const place = crossings.find(([x, y]) => x >= left && x <= right && y >= bottom && y <= top);
      if (!place) continue;
      // The name stands on the side away from the boundary.
      const away = side / Math.hypot(w1, w2);
      const shift = [36 * away * w1, -20 * away * w2];
      label(pen, view, place, `y = ${probability}`, ink, shift);
    }
  },
};
