// Three inputs: the points in space, the plane that parts them, and its normal.

import { palette } from "../draw/palette.js";
import { classDots, dots, mountSpace, path, sheet } from "../draw/space.js";
import { h, setText } from "../ui/dom.js";
import { counted, subscript } from "../ui/format.js";
import { evenStops, weightSliders } from "../ui/weight-sliders.js";

/** @type {(picture: Picture) => number[][]} */
const mistakes = ({ data, points }) =>
  data.inputs.filter((_, i) => points?.predicted[i] !== data.targets[i]);

/** @type {(tail: number[], w: number[]) => object[]} */
function normal(tail, w) {
  const { accent } = palette();
  const [x, y, z] = tail.map((start, axis) => start + w[axis]);
  const length = Math.hypot(...w);
  const [u, v, up] = w.map((part) => [part / length]);
  const colorscale = [0, 1].map((end) => [end, accent]);
  const size = { sizemode: "raw", sizeref: Math.min(1.3, length), anchor: "tip" };
  const textfont = { color: accent, size: 16 };
  return [
    { ...path([tail, [x, y, z]], accent, 7), mode: "lines+text", text: ["", "w"], textfont },
    { type: "cone", x: [x], y: [y], z: [z], u, v, w: up, ...size, colorscale, showscale: false },
  ];
}

/** @param {Picture} picture */
function figure(picture) {
  const { data, studies, options, marker } = picture;
  const { accent, ink } = palette();
  /** @type {number[][]} */
  const outline = studies.plane.outline;
  const { centre, weights } = studies.discriminant;
  const { reach } = options.plane;
  return {
    data: [
      classDots(data.inputs, data.targets, 6),
      dots(mistakes(picture), { symbol: "circle-open", size: palette().tiny, color: ink }),
      dots(marker ? [marker] : [], { size: 7, color: ink, symbol: "cross" }),
      sheet(outline, accent),
      path([...outline, ...outline.slice(0, 1)], ink, 3),
      ...(centre ? normal(centre, weights) : []),
    ],
    axes: [1, 2, 3].map((j) => ({ title: `x${subscript(j)}`, range: [-reach, reach] })),
    height: 1,
  };
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, app) {
  const { store, player } = app;
  const caption = h("p", { class: "subtitle" });
  element.append(h("header", {}, h("h2", {}, "Input space in 3-D"), caption));
  player.need(() => ({ points: true }));
  mountSpace(element, store, "Points in space, and the plane between them", figure, {
    distance: 2.25,
  });
  const turns = [1, 2, 3].map((column) => ({
    column,
    stops: evenStops(-3, 3, 0.1),
    help: `Leans the normal w along x${subscript(column)}, which turns the plane.`,
  }));
  const slides = { column: 0, stops: evenStops(-10, 10, 0.5), help: "Slides the plane along w." };
  element.append(weightSliders(app, [...turns, slides]));
  store.watch(["picture"], ({ picture }) => {
    if (picture)
      setText(caption, `${counted(mistakes(picture).length, "point")} on the wrong side`);
  });
}
