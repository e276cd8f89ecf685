// What stands round the picture: a square with ticks, or a cube, and the names of the axes.

import { palette } from "../../draw/palette.js";
import { label, polyline } from "../../draw/shapes.js";
import { fixed } from "../../ui/format.js";

export const MARGIN = { l: 44, r: 12, t: 8, b: 34 };

/** A few round numbers within a range. */
function ticks(/** @type {Range2} */ [low, high]) {
  const power = 10 ** Math.floor(Math.log10((high - low) / 6));
  const step = power * ([1, 2, 5].find((n) => (high - low) / (n * power) <= 6) ?? 10);
  const decimals = Math.min(12, Math.max(0, -Math.floor(Math.log10(step))));
  return Array.from({ length: 7 }, (_, i) => (Math.ceil(low / step) + i) * step)
    .filter((value) => value <= high)
    .map((value) => ({
      share: (value - low) / (high - low),
      text: value ? fixed(value, decimals).replace(/\.0+$/, "") : "0",
    }));
}

/** @type {(pen: CanvasRenderingContext2D, size: number, ranges: Range2[], names: string[]) => void} */
export function drawSquare(pen, size, ranges, names) {
  const { muted, strongLine, font } = palette();
  pen.save();
  Object.assign(pen, { strokeStyle: strongLine, lineWidth: 1, textBaseline: "middle" });
  pen.strokeRect(-0.5, -0.5, size + 1, size + 1);
  Object.assign(pen, { fillStyle: muted, font: `12px ${font}` });
  for (const [axis, range] of ranges.entries()) {
    pen.textAlign = axis ? "right" : "center";
    for (const { share, text } of ticks(range)) {
      const at = size * (axis ? 1 - share : share);
      if (axis) pen.fillRect(-5, at - 0.5, 4, 1);
      else pen.fillRect(at - 0.5, size + 1, 1, 4);
      pen.fillText(text, axis ? -7 : at, axis ? at : size + 13, 36);
    }
  }
  Object.assign(pen, { font: `13px ${font}`, textAlign: "center" });
  pen.fillText(names[0], size / 2, size + 27);
  pen.rotate(-Math.PI / 2);
  if (ranges.length > 1) pen.fillText(names[1], -size / 2, -37);
  pen.restore();
}

/**
 * The three edges that leave the lowest corner are the axes.
 * @type {(pen: CanvasRenderingContext2D, view: Projection, spot: (place: number[]) => number[], ranges: Range2[], names: string[]) => void}
 */
export function drawCube(pen, view, spot, ranges, names) {
  const { line, strongLine, muted, font } = palette();
  const corner = (/** @type {number} */ bits) =>
    spot(ranges.map((range, axis) => range[(bits >> axis) & 1]));
  for (let from = 7; from >= 0; from--) {
    for (const bit of [1, 2, 4].filter((one) => !(from & one))) {
      const stroke = from ? { colour: line, width: 1.25 } : { colour: strongLine, width: 1.5 };
      polyline(pen, view, [corner(from), corner(from | bit)], stroke);
    }
  }
  for (const [axis, name] of names.entries()) {
    const [x, y] = corner(1 << axis);
    const outwards = 16 / (Math.hypot(x - 0.5, y - 0.5) || 1);
    label(pen, view, [x, y], name, muted, [outwards * (x - 0.5), outwards * (0.5 - y)]);
    pen.font = `${palette().tiny}px ${font}`;
    // The axes meet at their low ends, where numbers would collide.
    for (const { share, text } of ticks(ranges[axis]).filter((tick) => tick.share > 0.3)) {
      const [across, up] = corner(0).map((low, i) => low + share * ([x, y][i] - low));
      pen.fillRect(view.x(across) - 1.5, view.y(up) - 1.5, 3, 3);
      pen.fillText(text, view.x(across) - 14, view.y(up) + (axis < 2 ? 9 : 0));
    }
  }
}
