// The error surface in 3-D, with the run's path lying on it.

import { groundColours, pathOf, surfaceOf } from "../draw/error-surface.js";
import { palette } from "../draw/palette.js";
import { dots, landscape, mountSpace, path } from "../draw/space.js";
import { h } from "../ui/dom.js";

/** The path floats this share of the height above the ground, which would otherwise hide it. */
const LIFT = 0.025;

/** @type {(picture: Picture, moments: Moment[]) => import("../draw/space.js").Space} */
function figure(picture, moments) {
  const { z, low, high, names, ranges, counts } = surfaceOf(picture);
  const { ink, accent } = palette();
  const lift = LIFT * (high - low || 1);
  const places = pathOf(moments, picture).map(([x, y, height]) => [x, y, height + lift]);
  const colorscale = groundColours(0.22).map((colour, end) => [end, colour]);
  const lighting = { ambient: 0.7, diffuse: 0.45, specular: 0 };
  return {
    data: [
      landscape(z.flat(), ranges, { colorscale, lighting }),
      path(places, ink),
      dots(places.slice(-1), { color: accent, size: 7 }),
    ],
    axes: [
      ...names.map((title, side) => ({ title, range: [...ranges[side]] })),
      { title: counts ? "mistakes" : "E", range: [0, high + 2 * lift] },
    ],
    height: 0.65,
  };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  const hint = h("span", { class: "label" }, "Drag to turn");
  element.append(h("header", {}, h("h2", {}, "Error surface"), hint));
  const summary = "The error as a landscape over two weights, with the run's path";
  const eye = { bearing: 1.15, elevation: 0.5, distance: 2.15 };
  mountSpace(element, store, summary, (picture) => figure(picture, store.get().moments), eye);
}
