// The points raised to the height of their non-linear terms, and the plane that cuts them apart.

import { unpack } from "../draw/maps.js";
import { palette } from "../draw/palette.js";
import { classDots, landscape, mountSpace, path, sheet } from "../draw/space.js";
import { h } from "../ui/dom.js";
import { evenStops, weightSliders } from "../ui/weight-sliders.js";

/** @typedef {{heights: number[], surface: Packed, bounds: Range2[], plane: number[][], cut: Packed}} Lift */

/** @param {Picture} picture */
function figure({ data, studies }) {
  const { heights, surface, bounds, plane, cut } = /** @type {Lift} */ (studies.lift);
  const { accent, ink, strongLine } = palette();
  const ends = unpack(cut);
  const ring = Array.from(ends[0]).flatMap((_, i) => {
    const both = ends.map((coordinates) => coordinates[i]);
    return [both.slice(0, 3), both.slice(3), [null, null, null]];
  });
  const [low, high] = [Math.min(0, ...heights), Math.max(1, ...heights)];
  const margin = 0.08 * (high - low);
  const colorscale = [0, 1].map((end) => [end, strongLine]);
  return {
    data: [
      landscape(unpack(surface)[0], bounds, { colorscale, opacity: 0.15 }),
      classDots(
        data.inputs.map((x, i) => [...x, heights[i]]),
        data.targets,
        4.5,
      ),
      sheet(plane, accent),
      path(ring, ink, 5),
    ],
    axes: [
      { title: "x₁", range: [...bounds[0]] },
      { title: "x₂", range: [...bounds[1]] },
      { title: "height h", range: [low - margin, high + margin] },
    ],
    height: 0.9,
  };
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, app) {
  const hint = h("p", { class: "subtitle" }, "Drag to turn");
  element.append(h("header", {}, h("h2", {}, "Lifted into 3-D"), hint));
  mountSpace(element, app.store, "The lifted points, and a plane through them", figure, {
    elevation: 0.25,
  });
  const tilts = evenStops(-6, 6, 0.2);
  element.append(
    weightSliders(app, [
      { column: 1, stops: tilts, help: "Tilts the plane along x₁." },
      { column: 2, stops: tilts, help: "Tilts the plane along x₂." },
      { column: 0, stops: evenStops(-26, 4, 0.5), help: "The plane rises as the bias falls." },
    ]),
  );
}
