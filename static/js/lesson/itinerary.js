// What comes before and after this page, once the clicker has run out of its steps.

import { nextStop, walk } from "../playlist/walk.js";
import { isEmbedded } from "../ui/projector.js";

const { root = "", course = "" } = document.body.dataset;

/**
 * The address of the next stop (1) or the previous one (−1), if there is one. The course runs from
 * its index through every lesson and back to the index. A playlist has its own order,
 * and an embedded page stands alone.
 * @param {number} by
 * @returns {string | null}
 */
export function neighbour(by) {
  if (walk && !isEmbedded) return nextStop(by);
  const index = `${root}/lessons`;
  const stops = [index, ...course.split(" ").map((id) => `${index}/${id}`)];
  const here = stops.indexOf(location.pathname);
  if (isEmbedded || here < 0 || here + by < 0) return null;
  const stop = stops[here + by] ?? index;
  return stop === index ? index : `${stop}#${by > 0 ? 1 : "last"}`;
}

/** Goes there. In projector mode only the frame moves, so full screen lasts. */
export function travel(/** @type {number} */ by) {
  const address = neighbour(by);
  if (address) location.assign(address);
}
