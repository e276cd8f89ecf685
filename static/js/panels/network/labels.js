// Numbers written on the diagram.

import { largestValue, shadingOf } from "../../draw/maps.js";
import { css, mix, palette } from "../../draw/palette.js";
import { fixed, subscript } from "../../ui/format.js";

/**
 * @typedef {import("./layout.js").Layout} Layout
 * @typedef {CanvasRenderingContext2D} Pen
 */

const PILL = { width: 38, height: 16 };

/** @param {number} value */
const brief = (value) => fixed(Math.abs(value) < 0.005 ? 0 : value, Math.abs(value) < 100 ? 2 : 0);

/** @type {(pen: Pen, value: number | string, x: number, y: number, fill: string, ink: string, side?: number) => void} */
export function pill(pen, value, across, y, fill, ink, side = 0) {
  const text = typeof value === "string" ? value : brief(value);
  Object.assign(pen, {
    font: `${palette().tiny}px ${palette().font}`,
    textAlign: "center",
    textBaseline: "middle",
  });
  const width = text === value ? pen.measureText(text).width + 10 : PILL.width;
  const x = across + (side * width) / 2;
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - PILL.height / 2, width, PILL.height, PILL.height / 2);
  pen.fill();
  pen.fillStyle = ink;
  pen.fillText(text, x, y + 0.5, width - 4);
}

/**
 * Each unit's value at the probed input, lit in that value's colour.
 * @type {(pen: Pen, layout: Layout, picture: Picture, values: number[][]) => void}
 */
export function drawValues(pen, { tiles, size, between }, picture, values) {
  const { paper, ink, surface } = palette();
  const beside = between > PILL.width + 8 ? (size + PILL.width) / 2 + 2 : 0;
  for (const [layer, column] of tiles.entries()) {
    for (const [row, { unit, x, y }] of column.entries()) {
      const value = values[layer]?.[unit[1]];
      if (value === undefined) continue;
      const { middle, reach, from, to } = shadingOf(
        picture,
        unit,
        largestValue(picture, layer, row),
      );
      const share = Math.min(1, Math.abs(value - middle) / reach);
      const strong = share > 0.7;
      const fill = css(mix(paper, value < middle ? from : to, strong ? 1 : 0.1 + 0.6 * share));
      // An output's name is beside it, so its value goes on it.
      pill(pen, value, layer < tiles.length - 1 ? x + beside : x, y, fill, strong ? surface : ink);
    }
  }
}

/**
 * How far along an edge into a layer its label goes: nearer the end where edges are further apart.
 * @type {(layout: Layout, layer: number) => number}
 */
export const labelShare = ({ tiles }, layer) =>
  tiles[layer].length > tiles[layer - 1].length ? 0.68 : 0.32;

/**
 * A network small enough to work by hand has its weights, biases and hidden units' names written out.
 * @type {(pen: Pen, layout: Layout, weights: Weights) => void}
 */
export function drawWeightLabels(pen, layout, weights) {
  if (!layout.labelled) return;
  const { edges, tiles, size } = layout;
  const { surface, ink, positive, negative } = palette();
  /** @type {(weight: number, x: number, y: number) => void} */
  const write = (weight, x, y) =>
    pill(pen, weight, x, y, surface, css(weight < 0 ? negative : positive));
  for (const { place, from, to } of edges) {
    const [layer, index, column] = place;
    const along = labelShare(layout, layer);
    const [x, y] = from.map((start, axis) => start + along * (to[axis] - start));
    write(weights[layer - 1][index][column], x, y);
  }
  for (const { unit, x, y } of tiles.slice(1).flat()) {
    write(weights[unit[0] - 1][unit[1]][0], x - size / 2 + PILL.width / 2 + 4, y - size / 2 - 9);
  }
  Object.assign(pen, { fillStyle: ink, font: `13px ${palette().font}`, textAlign: "left" });
  for (const { unit, x, y } of tiles.slice(1, -1).flat()) {
    const name = `z${subscript(unit[1] + 1)}`;
    // Beside the bias if that is clear of the edges' labels, and otherwise underneath.
    if (size > PILL.width + 12) pen.fillText(name, x - size / 2 + PILL.width + 8, y - size / 2 - 9);
    else pen.fillText(name, x - 7, y + size / 2 + 9);
  }
}
