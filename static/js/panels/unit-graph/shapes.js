// Where the units stand, and the arrows between them.

import { letter, signOf } from "../../core/wiring.js";
import { svg, svgText } from "../../draw/glyph.js";

export const BOX = [460, 400];
export const RADIUS = 24;
const RING = [165, 140];
const BEND = 16;
const HEAD = 13;

/**
 * On a ring, in an order that runs from left to right.
 * @type {(unit: number, units: number) => number[]}
 */
export function placeOf(unit, units) {
  const angle = Math.PI + ((unit % 2 ? 2 : -2) * Math.PI * Math.ceil(unit / 2)) / units;
  return [BOX[0] / 2 + RING[0] * Math.cos(angle), BOX[1] / 2 + RING[1] * Math.sin(angle)];
}

/** @type {(from: number[], to: number[]) => number} */
const bearing = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);
/** @type {(from: number[], angle: number, distance: number) => number[]} */
const go = ([x, y], angle, distance) => [
  x + distance * Math.cos(angle),
  y + distance * Math.sin(angle),
];

/**
 * The two control points of a curve between units. A loop points away from the ring, and a pair
 * of opposite arrows bend apart.
 * @type {(start: number[], end: number[], loop: boolean, paired: boolean) => number[][]}
 */
function controls(start, end, loop, paired) {
  const outwards = bearing([BOX[0] / 2, BOX[1] / 2], start);
  if (loop) return [-0.55, 0.55].map((turn) => go(start, outwards + turn, 3.3 * RADIUS));
  const along = bearing(start, end);
  const third = Math.hypot(end[0] - start[0], end[1] - start[1]) / 3;
  const aside = paired ? BEND : 0;
  return [1, 2].map((thirds) => go(go(start, along, thirds * third), along - Math.PI / 2, aside));
}

/**
 * @param {import("../../core/wiring.js").Wiring} wiring
 * @param {number} from
 * @param {number} to
 * @param {boolean} onCycle
 */
export function arrow(wiring, from, to, onCycle) {
  const [start, end] = [from, to].map((unit) => placeOf(unit, wiring.units));
  const [first, second] = controls(start, end, from === to, Boolean(signOf(wiring, to, from)));
  const back = bearing(end, second);
  const [tail, tip] = [go(start, bearing(start, first), RADIUS), go(end, back, RADIUS + 4)];
  const inhibits = signOf(wiring, from, to) === "-";
  const d = `M${tail}C${first} ${second} ${go(tip, back, HEAD / 2)}`;
  const [left, right] = [-0.45, 0.45].map((turn) => go(tip, back + turn, HEAD));
  const [cx, cy] = go(tip, back, 6);
  const path = /** @type {SVGPathElement} */ (svg("path", { class: "wire", d }));
  const shape = svg(
    "g",
    {
      class: `link ${inhibits ? "inhibits" : ""} ${onCycle ? "on-cycle" : ""}`,
      "data-link": letter(from) + letter(to),
    },
    svg("path", { class: "halo", d }),
    path,
    inhibits ? svg("circle", { cx, cy, r: 6.5 }) : svg("polygon", { points: [tip, left, right] }),
  );
  return { shape, path };
}

/** @type {(unit: number, place: number[]) => SVGElement} */
export const unitShape = (unit, [cx, cy]) =>
  svg(
    "g",
    {
      class: "node",
      role: "button",
      tabindex: 0,
      "aria-label": `Start with ${letter(unit)} on`,
      "data-unit": unit,
    },
    svg("circle", { cx, cy, r: RADIUS }),
    svg("circle", { class: "starts", cx, cy, r: RADIUS - 5 }),
    svgText(cx, cy, letter(unit)),
  );
