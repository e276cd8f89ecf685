// What another panel lights on the diagram: the units and edges in use, and the numbers so far.

import { palette } from "../../draw/palette.js";
import { significant } from "../../ui/format.js";
import { labelShare, pill } from "./labels.js";

/**
 * @typedef {import("./layout.js").Layout} Layout
 * @typedef {CanvasRenderingContext2D} Pen
 */

/** The width that a number needs beside a unit, and the size of unit that can carry one. */
const ROOM = { beside: 58, upon: 44 };

/**
 * A glow under each chosen edge, with an arrowhead the way that the numbers travel.
 * @type {(pen: Pen, layout: Layout, lit: Lighting) => void}
 */
export function drawLitEdges(pen, layout, lit) {
  const { edges, size } = layout;
  const { accent } = palette();
  Object.assign(pen, { strokeStyle: accent, fillStyle: accent, lineWidth: Math.min(12, size / 4) });
  for (const { place, from, to } of edges) {
    if (lit.weight(place) < 2) continue;
    pen.globalAlpha = 0.22;
    pen.beginPath();
    pen.moveTo(from[0], from[1]);
    pen.lineTo(to[0], to[1]);
    pen.stroke();

    const clear = labelShare(layout, place[0]) > 0.5 ? 0.25 : 0.75;
    const along = layout.labelled ? clear : 0.5;
    const head = pen.lineWidth / 2 + 2;
    pen.save();
    pen.globalAlpha = 1;
    pen.translate(from[0] + along * (to[0] - from[0]), from[1] + along * (to[1] - from[1]));
    pen.rotate(Math.atan2(to[1] - from[1], to[0] - from[0]) + (lit.backwards ? Math.PI : 0));
    pen.beginPath();
    pen.moveTo(head, 0);
    pen.lineTo(-head, head);
    pen.lineTo(-head, -head);
    pen.fill();
    pen.restore();
  }
  pen.globalAlpha = 1;
}

/** @type {(pen: Pen, layout: Layout, lit: Lighting) => void} */
export function drawLitUnits(pen, { tiles, size }, lit) {
  const { accent, surface } = palette();
  for (const { unit, x, y } of tiles.flat()) {
    const brightness = lit.unit(unit);
    const [left, top] = [x - size / 2, y - size / 2];
    Object.assign(pen, { fillStyle: surface, strokeStyle: accent, lineWidth: 1.5 * brightness });
    pen.globalAlpha = brightness ? 1 : 0.6;
    if (brightness) pen.strokeRect(left - 1, top - 1, size + 2, size + 2);
    else pen.fillRect(left, top, size, size);
    pen.globalAlpha = 1;
    if (unit[0] > 0 && lit.weight([...unit, 0]) === 2) {
      pen.lineWidth = 1.5;
      pen.beginPath();
      pen.arc(left - 1, top + 3, 3 + size / 9, 0, 2 * Math.PI);
      pen.stroke();
    }
  }
}

/**
 * A large unit carries its numbers. A small one has its latest beside it, while it is lit.
 * @type {(pen: Pen, layout: Layout, lit: Lighting) => void}
 */
export function drawLitNumbers(pen, { tiles, size, between, labelled }, lit) {
  const { accent, surface, ink } = palette();
  for (const { unit, x, y } of tiles.flat()) {
    const [value, error] = [lit.values.get(String(unit)), lit.errors.get(String(unit))];
    /** @type {[text: string, colour: string][]} */
    const numbers = value === undefined ? [] : [[significant(value), ink]];
    if (error) numbers.push([`${error.symbol} ${significant(error.value, 2)}`, accent]);
    if (size >= ROOM.upon) {
      for (const [i, [text, colour]] of numbers.entries()) {
        pill(pen, text, x, y + 19 * i - 9.5 * (numbers.length - 1), colour, surface);
      }
    } else if (labelled) {
      // The weights are written all around, so there is room for only one short number.
      const latest = error?.value ?? value;
      if (latest !== undefined) pill(pen, latest, x, y, error ? accent : ink, surface);
    } else if (numbers.length && lit.unit(unit) > Number(between < ROOM.beside)) {
      const [layer, index] = unit;
      const [text, colour] = numbers[numbers.length - 1];
      // On the side away from the lit edges, unless a name is there.
      const onward = layer > 0 && !lit.weight([layer, index, 1]) && lit.unit([layer - 1, 0]) === 0;
      const side = layer === tiles.length - 1 ? 0 : onward ? -1 : 1;
      pill(pen, text, x + side * (size / 2 + 5), y, colour, surface, side);
    }
  }
}
