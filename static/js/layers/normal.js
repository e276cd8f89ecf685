// A discriminant's normal w, with handles that slide and turn its boundary.

import { palette } from "../draw/palette.js";
import { arrow, label } from "../draw/shapes.js";
import { snapped } from "../ui/format.js";

const STEP = 0.1;

/** @param {Picture} picture */
function geometry({ studies }) {
  /** @type {{bias: number, weights: number[], centre: number[] | null}} */
  const { bias, weights, centre } = studies.discriminant;
  const tail = centre ?? [0, 0];
  return { bias, weights, tail, tip: tail.map((x, axis) => x + weights[axis]) };
}

/** The weights of the line through a place with normal w. */
const lineThrough = (/** @type {number[]} */ place, /** @type {number[]} */ w) => [
  [[snapped(-(w[0] * place[0] + w[1] * place[1]), STEP), ...w]],
];

/** For each drag, the distance from the origin to the line when it began. */
const offsets = new WeakMap();

/** @type {Layer} */
export const layer = {
  draw(pen, view, picture) {
    const { tail, tip } = geometry(picture);
    const { accent } = palette();
    arrow(pen, view, tail, tip, { colour: accent, width: 3.5 });
    const angle = Math.atan2(tail[1] - tip[1], tip[0] - tail[0]);
    label(pen, view, tip, "w", accent, [26 * Math.cos(angle), 26 * Math.sin(angle)]);
  },

  handles(picture, { editor }) {
    const { bias, weights, tail, tip } = geometry(picture);
    return [
      {
        label: "Slide the line",
        place: tail,
        move: (place, gesture) => editor.setWeights(lineThrough(place, weights), gesture),
      },
      {
        label: "Turn and stretch w",
        place: tip,
        hollow: true,
        move(place, gesture) {
          // The line keeps its distance from the origin, so w points from there to the pointer.
          if (!offsets.has(Object(gesture)))
            offsets.set(Object(gesture), -bias / (Math.hypot(...weights) || 1));
          const offset = offsets.get(Object(gesture));
          const reach = Math.hypot(...place) || 1;
          const length = Math.max(2 * STEP, reach - offset);
          const w = place.map((x) => snapped((x / reach) * length, STEP));
          editor.setWeights([[[snapped(-offset * Math.hypot(...w), STEP), ...w]]], gesture);
        },
      },
    ];
  },
};
