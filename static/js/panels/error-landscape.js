// The error surface in 3-D, with the run's path lying on it.

import { groundColours, pathOf, surfaceOf } from "../draw/error-surface.js";
import { palette } from "../draw/palette.js";
import { dots, mountSpace, path } from "../draw/space.js";
import { h } from "../ui/dom.js";

/** The path floats this share of the height above the ground, which would otherwise hide it. */
const LIFT = 0.025;
/** Light from above leaves the risers of a staircase in shade. */
const OVERHEAD = { x: 0, y: 1e5, z: 0 };

/**
 * Two triangles for each cell. Plotly's own surface would be resampled at every move of the dot,
 * which takes three times as long.
 * @type {(x: number[], y: number[], z: number[][]) => object}
 */
function mesh(x, y, z) {
  const [heights, side] = [z.flat(), x.length];
  const corners = [...heights.keys()].filter((corner) => corner >= side && corner % side);
  return {
    type: "mesh3d",
    x: y.flatMap(() => x),
    y: y.flatMap((row) => x.map(() => row)),
    z: heights,
    i: corners.flatMap((corner) => [corner, corner]),
    j: corners.flatMap((corner) => [corner - 1, corner - side - 1]),
    k: corners.flatMap((corner) => [corner - side - 1, corner - side]),
    intensity: heights,
    showscale: false,
  };
}

/** @type {(picture: Picture, moments: Moment[]) => import("../draw/space.js").Space} */
function figure(picture, moments) {
  const { x, y, z, low, high, names, ranges, counts } = surfaceOf(picture);
  const { ink, accent } = palette();
  const lift = LIFT * (high - low || 1);
  const places = pathOf(moments, picture).map((place) => place.with(2, place[2] + lift));
  const colorscale = groundColours(0.22).map((colour, end) => [end, colour]);
  const lighting = {
    ambient: 0.6,
    diffuse: 0.45,
    specular: 0,
    vertexnormalsepsilon: 0,
    facenormalsepsilon: 0,
  };
  return {
    data: [
      { ...mesh(x, y, z), colorscale, lighting, lightposition: OVERHEAD, flatshading: counts },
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
