// A unit's output as a surface over its two inputs, with three weight vectors to try.

import { unpack } from "../draw/maps.js";
import { css, mix, palette } from "../draw/palette.js";
import { classDots, landscape, mountSpace } from "../draw/space.js";
import { h } from "../ui/dom.js";

const VECTORS = [
  [-2.5, 5, 5],
  [7.5, -5, -5],
  [45, -30, -30],
];
const MAPS = ["linear", "step", "sigmoid"];

/** @param {Picture} picture */
function figure({ data, studies, options }) {
  const { maps, bounds } = studies.responses;
  const { ofClass, paper } = palette();
  const colorscale = [
    [0, css(mix(paper, ofClass(0), 0.55))],
    [0.5, css(mix(paper, [128, 128, 128], 0.2))],
    [1, css(mix(paper, ofClass(1), 0.55))],
  ];
  const heights = unpack(maps)[MAPS.indexOf(options.responses.output)];
  const targets = data.inputs.map((x, i) => [...x, data.targets[i]]);
  return {
    data: [
      landscape(heights, bounds, { colorscale, cmin: 0, cmax: 1 }),
      classDots(targets, data.targets, 8),
    ],
    axes: [
      { title: "x₁", range: [...bounds[0]], dtick: 0.5 },
      { title: "x₂", range: [...bounds[1]], dtick: 0.5 },
      { title: "y", range: [-0.05, 1.05], dtick: 0.5 },
    ],
    height: 0.6,
  };
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store, editor }) {
  const buttons = VECTORS.map((w) =>
    h(
      "button",
      { onclick: () => editor.setWeights([[w]]) },
      `(${w.join(", ").replaceAll("-", "−")})`,
    ),
  );
  const hint = h("p", { class: "subtitle" }, "Drag to turn");
  const label = "Weights w₀, w₁, w₂";
  element.append(h("header", {}, h("h2", {}, "The output as a surface"), hint));
  mountSpace(element, store, "The output over the inputs, and the four targets", figure, {
    bearing: -0.65,
    elevation: 0.6,
    distance: 2.1,
  });
  element.append(h("div", { class: "segments", role: "group", "aria-label": label }, ...buttons));
  store.watch(["state"], ({ state }) => {
    for (const [i, button] of buttons.entries())
      button.ariaPressed = String(String(VECTORS[i]) === String(state?.weights));
  });
}
