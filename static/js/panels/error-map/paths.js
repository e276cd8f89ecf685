// What is drawn over the map: the run's path, or the lanes of a race.

import { lanesOf } from "../../draw/descents.js";
import { pathOf, surfaceOf } from "../../draw/error-surface.js";
import { css, palette } from "../../draw/palette.js";
import { arrow, label, polyline } from "../../draw/shapes.js";

/** A canvas drops a line that goes too far, so a path ends this many map widths out. */
const FARTHEST = 100;
/** How many of a rival's latest places are drawn in full colour. */
const FRESH = 8;

/** @type {(pen: CanvasRenderingContext2D, view: Projection, place: number[], radius: number, colour: string) => void} */
function dot(pen, view, [x, y], radius, colour) {
  pen.beginPath();
  pen.arc(view.x(x), view.y(y), radius, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: colour }).fill();
}

/** @type {(view: Projection, place: number[], widths?: number) => boolean} */
const isOnMap = ({ x, y, size }, place, widths = 0) =>
  [x(place[0]), y(place[1])].every((at) => Math.abs(at / size - 0.5) <= 0.5 + widths + 1e-9);

/** @type {(pen: CanvasRenderingContext2D, view: Projection, path: number[][], colour: string, width: number) => void} */
function trail(pen, view, path, colour, width) {
  const lost = path.findIndex((place) => !isOnMap(view, place, FARTHEST));
  const near = lost < 0 ? path : path.slice(0, lost + 1);
  polyline(pen, view, near, { colour, width });
  for (const place of near) dot(pen, view, place, width + 1, colour);
}

/**
 * Where a run is now, held at the edge if it has left the map.
 * @type {(pen: CanvasRenderingContext2D, view: Projection, place: number[], colour: string) => void}
 */
function head(pen, view, place, colour) {
  const [x, y] = [view.x(place[0]), view.y(place[1])].map((at) =>
    Math.max(0, Math.min(view.size, at)),
  );
  const inside = view.place(x, y);
  if (!isOnMap(view, place))
    label(pen, view, inside, "off the map", colour, [0, y < 40 ? 22 : -22]);
  dot(pen, view, inside, 8, palette().surface);
  dot(pen, view, inside, 6, colour);
}

/** @type {(pen: CanvasRenderingContext2D, view: Projection, picture: Picture, moments: Moment[]) => void} */
export function drawPath(pen, view, picture, moments) {
  const { here, gradient, counts } = surfaceOf(picture);
  const { ink, accent } = palette();
  trail(pen, view, pathOf(moments, picture), ink, 1.5);
  if (gradient && !counts && isOnMap(view, here)) {
    const downhill = here.map((w, i) => w - gradient[i]);
    arrow(pen, view, here, downhill, { colour: accent, width: 3 });
  }
  head(pen, view, here, accent);
}

/** A lone run with momentum shows the two parts of its next update. */
export const showsParts = (/** @type {Picture} */ { studies, options, experiment }) =>
  studies.descents?.lanes.length === 1 &&
  !options.descents.whole &&
  experiment.training.momentum > 0;

/** @type {(pen: CanvasRenderingContext2D, view: Projection, picture: Picture) => void} */
export function drawLanes(pen, view, picture) {
  const { ink, surface, ofClass } = palette();
  const lanes = lanesOf(picture);
  const [{ path, place: here }] = lanes;
  const backToFront = lanes.toReversed();
  for (const lane of backToFront) {
    // A rival's older steps fade, so that one which swings about does not bury the others.
    pen.globalAlpha = lane.own ? 1 : 0.45;
    trail(pen, view, lane.path, lane.colour, lane.own ? 1.75 : 1);
    pen.globalAlpha = 1;
    if (!lane.own) trail(pen, view, lane.path.slice(-FRESH), lane.colour, 1.5);
  }
  dot(pen, view, path[0], 6, ink);
  dot(pen, view, path[0], 3.5, surface);
  /** @type {{push: number[], carry: number[]} | null} */
  const step = picture.studies.descents.step;
  if (step && showsParts(picture) && isOnMap(view, here)) {
    const pushed = here.map((w, i) => w + step.push[i]);
    const carried = pushed.map((w, i) => w + step.carry[i]);
    arrow(pen, view, here, pushed, { colour: ink, width: 3 });
    arrow(pen, view, pushed, carried, { colour: css(ofClass(1)), width: 3 });
  }
  for (const { place, colour } of backToFront) head(pen, view, place, colour);
}
