// The error surface in 3-D, with the run's path lying on it.

import { lanesOf } from "../draw/descents.js";
import { groundColours, pathOf, startAt, surfaceOf } from "../draw/error-surface.js";
import { palette } from "../draw/palette.js";
import { dots, mesh, mountSpace, onPick, path } from "../draw/space.js";
import { h } from "../ui/dom.js";

/** The path floats this share of the height above the ground, which would otherwise hide it. */
const LIFT = 0.025;
/** Light from above leaves the risers of a staircase in shade. */
const OVERHEAD = { x: 0, y: 1e5, z: 0 };

/** @type {(picture: Picture, moments: Moment[]) => import("../draw/space.js").Space} */
function figure(picture, moments) {
  const { x, y, z, low, high, names, ranges, counts } = surfaceOf(picture);
  const { ink, accent } = palette();
  const lift = LIFT * (high - low || 1);
  const routes = picture.studies.descents
    ? lanesOf(picture).map(({ path, errors, colour }) => ({
        places: path.map((place, t) => [...place, errors[t]]),
        line: colour,
        head: colour,
      }))
    : [{ places: pathOf(moments, picture), line: ink, head: accent }];
  const trails = routes.flatMap(({ places, line, head }) => {
    const lifted = places.map((place) => place.with(2, place[2] + lift));
    return [path(lifted, line), dots(lifted.slice(-1), { color: head, size: 7 })];
  });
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
      ...trails,
    ].map((trace) => ({ ...trace, hoverinfo: "none" })),
    axes: [
      ...names.map((title, side) => ({ title, range: [...ranges[side]] })),
      { title: counts ? "mistakes" : "E", range: [0, high + 2 * lift] },
    ],
    height: 0.65,
    scene: { hovermode: "closest" },
  };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, app) {
  const { store } = app;
  const hint = h("span", { class: "label" }, "Click to start there; drag to turn");
  element.append(h("header", {}, h("h2", {}, "Error surface"), hint));
  const summary = "The error as a landscape over two weights, with the run's path";
  // A race runs down a ravine, whose near wall would hide it from the side.
  const eye = store.get().options.descents
    ? { bearing: -0.3, elevation: 0.55, distance: 2.15 }
    : { bearing: 1.15, elevation: 0.5, distance: 2.15 };
  const chart = mountSpace(
    element,
    store,
    summary,
    (picture) => figure(picture, store.get().moments),
    eye,
  );
  onPick(chart, (place) => startAt(app, (_weight, _range, side) => place[side]));
}
