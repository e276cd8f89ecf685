// From places in hidden space to spots on the screen: across and up from 0 to 1, then nearness.

/** @typedef {{bearing: number, elevation: number}} Eye In radians. */

/** A cube of side 2 fits the square from nearly every side at this scale. */
const CUBE_SCALE = 0.3;

/** @type {(a: number[], b: number[]) => number} */
const dot = (a, b) => a.reduce((sum, part, i) => sum + part * b[i], 0);

/**
 * @param {Range2[]} ranges
 * @param {Eye} eye
 * @returns {(place: number[]) => number[]}
 */
export function lens(ranges, { bearing, elevation }) {
  /** @type {(place: number[]) => number[]} */
  const shares = (place) => ranges.map(([low, high], i) => (place[i] - low) / (high - low));
  if (ranges.length < 3) return (place) => [...shares(place), 0.5].slice(0, 2);
  const [sin, cos] = [Math.sin(bearing), Math.cos(bearing)];
  const [rise, flat] = [Math.sin(elevation), Math.cos(elevation)];
  const ways = [
    [-sin, cos, 0],
    [-rise * cos, -rise * sin, flat],
    [flat * cos, flat * sin, rise],
  ];
  return (place) => {
    const inCube = shares(place).map((share) => 2 * share - 1);
    return ways.map((way) => 0.5 + CUBE_SCALE * dot(way, inCube));
  };
}

/**
 * An eye near this one, from which a flat sheet is seen as a line.
 * @type {(eye: Eye, sheet: number[][]) => Eye}
 */
export function edgeOn(eye, [origin, ...corners]) {
  const [a, b] = corners.map((corner) => corner.map((at, i) => at - origin[i]));
  const normal = [1, 2, 0].map((i) => a[i] * b[(i + 1) % 3] - a[(i + 1) % 3] * b[i]);
  const flat = Math.cos(eye.elevation);
  const from = [
    flat * Math.cos(eye.bearing),
    flat * Math.sin(eye.bearing),
    Math.sin(eye.elevation),
  ];
  const lean = dot(from, normal) / (dot(normal, normal) || 1);
  const [x, y, z] = from.map((part, i) => part - lean * normal[i]);
  return { bearing: Math.atan2(y, x), elevation: Math.atan2(z, Math.hypot(x, y)) };
}
