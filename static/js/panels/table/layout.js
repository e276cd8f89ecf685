// How wide the table's columns are, and which stay put while the others scroll.

import { whole } from "../../ui/format.js";

const LETTER = 7.4;
const NARROWEST = 68;
const WIDEST = 140;
/** The target and the set stay in sight too, if that leaves this much for the inputs. */
const ROOM_FOR_INPUTS = 220;

const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);

/** @type {(texts: string[], beside: number) => number} */
const widthFor = (texts, beside) =>
  Math.min(WIDEST, beside + LETTER * Math.max(...texts.map(({ length }) => length)));

/** A title may take three lines. @param {import("./columns.js").Column} column */
function leastWidth({ title, choices = [], part }) {
  const third = 18 + (LETTER * title.length) / 3;
  const contents = widthFor(["", ...choices], part === "input" ? 18 : part === "test" ? 26 : 38);
  return Math.max(NARROWEST, widthFor(title.split(/\s/), 18), Math.min(WIDEST, third), contents);
}

/**
 * The prediction counts as a last column.
 * @param {import("./sheet.js").Sheet} sheet
 * @param {number} room
 */
export function layoutOf({ columns, points, count }, room) {
  const lead = Math.ceil(18 + LETTER * Math.max(3.5, whole(count()).length));
  const inputs = columns.filter(({ part }) => part === "input").length;
  const outputs = Math.min(4, columns.length - inputs - 1);
  const prediction = points?.classes
    ? widthFor(points.classes, 38) + 54
    : Math.max(144, 36 + 56 * outputs);
  const least = [...columns.map(leastWidth), Math.min(prediction, 0.42 * room)];
  const spare = Math.max(0, room - lead - sum(least)) / least.length;
  const widths = least.map((width) => Math.floor(width + spare));
  const lefts = [lead];
  for (const [j, width] of widths.entries()) lefts.push(lefts[j] + width);
  const roomy = room - lead - sum(least.slice(inputs)) >= ROOM_FOR_INPUTS;
  const total = Math.max(room, lefts[widths.length]);
  const withSet = room - lead - sum(least.slice(-2)) >= ROOM_FOR_INPUTS;
  const pinnedFrom = roomy ? inputs : columns.length - Number(withSet);
  return { lead, widths, lefts, total, pinnedFrom };
}
