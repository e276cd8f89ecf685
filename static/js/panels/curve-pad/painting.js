// The curve, the bumps that build it, and where each network is furthest from it.

import { unpack } from "../../draw/maps.js";
import { css, mix, palette } from "../../draw/palette.js";
import { label, polyline } from "../../draw/shapes.js";
import { fixed } from "../../ui/format.js";

/** @typedef {Projection & {height: number}} Oblong `size` is its width */

/** @type {(bounds: Range2[], width: number, height: number) => Oblong} */
export const frameOf = ([[left, right], [bottom, top]], width, height) => ({
  size: width,
  height,
  x: (value) => ((value - left) / (right - left)) * width,
  y: (value) => ((top - value) / (top - bottom)) * height,
  place: (x, y) => [left + (x / width) * (right - left), top - (y / height) * (top - bottom)],
});

/** @type {(pen: CanvasRenderingContext2D, view: Oblong, bounds: Range2[], ends: number[]) => void} */
function paper(pen, view, [[left, right], [bottom, top]], [first, last]) {
  const { line, strongLine, muted, font } = palette();
  Object.assign(pen, { fillStyle: line, globalAlpha: 0.55 });
  pen.fillRect(0, 0, view.x(first), view.height);
  pen.fillRect(view.x(last), 0, view.size, view.height);
  Object.assign(pen, { globalAlpha: 1, font: `${palette().tiny}px ${font}` });
  for (let r = Math.ceil(bottom); r < top; r++) {
    pen.fillStyle = r ? line : strongLine;
    pen.fillRect(0, Math.round(view.y(r)), view.size, 1);
    pen.fillStyle = muted;
    pen.fillText(fixed(r, 0), 4, view.y(r) - 4);
  }
  pen.textAlign = "center";
  for (let x = 2 * Math.floor(left / 2 + 1); x < right; x += 2) {
    pen.fillText(fixed(x, 0), view.x(x), view.height - 5);
  }
  pen.fillText("x", view.size - 8, view.y(0) - 4);
}

/** @type {(pen: CanvasRenderingContext2D, view: Oblong, miss: {x: number, r: number, y: number, error: number}, colour: string, side: number) => void} */
function markMiss(pen, view, { x, r, y, error }, colour, side) {
  const [high, low] = [Math.max(r, y), Math.min(r, y)].map(view.y);
  pen.fillStyle = colour;
  pen.fillRect(view.x(x) - 1, high, 2, low - high);
  for (const end of [high, low]) pen.fillRect(view.x(x) - 5, end - 1, 10, 2);
  // A label keeps within a square, so give it one that is as wide as the pad.
  pen.save();
  pen.translate(0, Math.min(view.height - 10, Math.max(10, side < 0 ? high - 13 : low + 15)) - 10);
  label(pen, { ...view, y: () => 10 }, [x, 0], fixed(error, 2), colour, [0, 0]);
  pen.restore();
}

/** @type {(pen: CanvasRenderingContext2D, view: Oblong, now: AppState, trains: boolean) => void} */
export function paint(pen, view, { picture, points, bounds }, trains) {
  if (!picture || !points) return;
  const { edges, heights, pair, span, curves, built, trained, beyond } = picture.studies.bumps;
  const { ink, accent, muted, paper: surface, positive, ofClass } = palette();
  const places = points.inputs.map(([x], t) => [x, points.targets[t]]);
  const inside = places.filter((_, t) => !points.test[t]);
  const ends = [inside[0][0], inside[inside.length - 1][0]];
  paper(pen, view, bounds, ends);

  for (const [i, height] of trains ? [] : heights.entries()) {
    const [from, to] = [Math.max(edges[i], ends[0]), Math.min(edges[i + 1], ends[1])].map(view.x);
    const chosen = i === pair.index;
    pen.fillStyle = chosen ? css(positive) : accent;
    pen.globalAlpha = chosen ? 0.25 : 0.09 + 0.07 * (i % 2);
    pen.fillRect(from, view.y(0), to - from, view.y(height) - view.y(0));
  }
  pen.globalAlpha = 1;

  /** @param {Float32Array} values */
  const across = (values) =>
    [...values].map((y, i) => [span[0] + ((span[1] - span[0]) * i) / (values.length - 1), y]);
  const [sum, learnt] = unpack(curves).map(across);
  const orange = css(ofClass(1));
  if (beyond) polyline(pen, view, places, { colour: muted, dash: [3, 4] });
  polyline(pen, view, inside, { colour: css(mix(surface, ofClass(3), 0.5)), width: 7 });
  if (!trains) polyline(pen, view, across(unpack(pair.curves)[2]), { colour: css(positive) });
  polyline(pen, view, sum, { colour: accent, width: 2 });
  if (trains) polyline(pen, view, learnt, { colour: orange, width: 2.5, dash: [8, 4] });
  markMiss(pen, view, built, accent, -1);
  if (beyond) markMiss(pen, view, beyond, accent, -1);
  if (trains) markMiss(pen, view, trained, ink, 1);
}
