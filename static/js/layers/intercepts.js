// The two axes, and where a discriminant's boundary crosses them.

import { palette } from "../draw/palette.js";
import { label, zeroLine } from "../draw/shapes.js";
import { fixed } from "../ui/format.js";

/** @type {Layer} */
export const layer = {
  draw(pen, view, { studies }) {
    /** @type {{intercept: number | null, crossing: number | null}} */
    const { intercept, crossing } = studies.discriminant;
    const { ink, strongLine } = palette();
    zeroLine(pen, view, [0, 1, 0], { colour: strongLine, width: 1 });
    zeroLine(pen, view, [0, 0, 1], { colour: strongLine, width: 1 });

    /** @type {(place: number[], text: string, shift: number[]) => void} */
    function mark(place, text, shift) {
      const [x, y] = [view.x(place[0]), view.y(place[1])];
      if (Math.min(x, y) < 0 || Math.max(x, y) > view.size) return;
      pen.fillStyle = ink;
      pen.fillRect(x - 3, y - 3, 6, 6);
      label(pen, view, place, text, ink, shift);
    }
    if (intercept !== null) mark([0, intercept], `x₂ = ${fixed(intercept, 2)}`, [-46, 0]);
    if (crossing !== null) mark([crossing, 0], `x₁ = ${fixed(crossing, 2)}`, [0, 26]);
  },
};
