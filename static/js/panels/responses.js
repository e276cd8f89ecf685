// The same weights through a linear, a step and a sigmoid output, as three maps.

import { projection } from "../draw/canvas.js";
import { unpack } from "../draw/maps.js";
import { palette } from "../draw/palette.js";
import { paintTile } from "../draw/tile.js";
import { h, setText } from "../ui/dom.js";
import { fixed, sentence, snapped } from "../ui/format.js";

const OUTPUTS = [
  { name: "linear", use: "Any number: a prediction.", middle: 0, decimals: 2 },
  { name: "step", use: "0 or 1: a decision.", middle: 0.5, decimals: 0 },
  { name: "sigmoid", use: "Between 0 and 1: a probability.", middle: 0.5, decimals: 3 },
];

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store }) {
  const rows = OUTPUTS.map(({ name, use }) => {
    const [tile, dot] = [h("canvas", { "aria-hidden": true }), h("i")];
    const value = h("b", { "data-testid": name });
    const text = h("div", {}, h("h3", {}, sentence(name)), value, h("p", { class: "label" }, use));
    const map = h("div", { class: "response-map" }, tile, dot);
    return { tile, dot, value, row: h("div", { class: "response" }, map, text) };
  });
  const header = h("header", {}, h("h2", {}, "One weighted sum, three outputs"));
  element.append(header, ...rows.map(({ row }) => row));

  store.watch(["picture", "theme"], ({ picture }) => {
    if (!picture) return;
    const found = picture.studies.responses;
    const [x1, x2] = picture.marker ?? [0, 0];
    const view = projection(found.bounds, 100);
    const [from, to] = [0, 1].map(palette().ofClass);
    for (const [i, { name, middle, decimals }] of OUTPUTS.entries()) {
      const { tile, dot, value } = rows[i];
      const reach = middle || Math.max(1, -found.maps.low[i], found.maps.high[i]);
      paintTile(tile, unpack(found.maps)[i], { middle, reach, from, to });
      Object.assign(dot.style, { left: `${view.x(x1)}%`, top: `${view.y(x2)}%` });
      setText(value, `y = ${fixed(snapped(found[name], 0.001), decimals)}`);
    }
  });
}
