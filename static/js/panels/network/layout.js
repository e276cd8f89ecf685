// Where everything in the diagram goes.

import { layerSizes, shownUnits } from "../../core/layers.js";
import { featureName, isNamed, outputName } from "../../ui/names.js";

/** Room for the features' names, the outputs' names, the layers' buttons and the pagers. */
const PAD = { left: 30, longNames: 50, right: 42, pager: 26 };
/** The width of a letter of a column's name, and the shares of the diagram that names may take. */
const NAMES = { letter: 6.6, left: 0.24, right: 0.17, marker: 28, gap: 10 };
/** How a layer's buttons are arranged, the column width that takes, and the height. */
const HEADS = [
  { name: "inline", gap: 84, top: 34 },
  { name: "stacked", gap: 50, top: 54 },
  { name: "upright", gap: 34, top: 78 },
];
const SHORTEST_ROW = 24;
/** The most edges that have their weights written on them, and the room that this takes. */
const LABELS = { edges: 9, between: 54, size: 32, row: 51 };

/**
 * @typedef {{unit: Unit, x: number, y: number}} Tile its centre
 * @typedef {{place: WeightPlace, from: number[], to: number[]}} Edge
 * @typedef {ReturnType<typeof layOut>} Layout
 */

/** @type {(layers: number, width: number, left?: number, right?: number) => {gap: number, top: number, head: string, width: number}} */
function columns(layers, room, left = PAD.longNames, right = PAD.right) {
  const inner = room - left - right - SHORTEST_ROW;
  const gap = Math.max(HEADS[2].gap, inner / (layers - 1));
  const { top, name } = HEADS.filter((head) => gap >= head.gap)[0];
  return { gap, top, head: name, width: room + Math.round(gap * (layers - 1) - inner) };
}

/**
 * How many units of a layer fit, one above the other.
 * @type {(layers: number, width: number, height: number) => number}
 */
export const roomForUnits = (layers, width, height) =>
  Math.max(
    3,
    Math.min(16, Math.floor((height - columns(layers, width).top - PAD.pager) / SHORTEST_ROW)),
  );

/**
 * The margins that a table's own names need, and how many letters of each there is room for.
 * @type {(picture: Picture, room: number, outputs: number) => {left: number, right: number, letters: number[]}}
 */
function roomForNames({ data, state }, room, outputs) {
  /** @type {(names: string[], most: number) => number} */
  const fit = (names, most) =>
    Math.max(
      4,
      Math.min(Math.floor(most / NAMES.letter), Math.max(...names.map((name) => name.length))),
    );
  const features = state.features.map((term) => featureName(data, term));
  const answers = Array.from({ length: outputs }, (_, i) => outputName(data, i));
  const letters = [fit(features, NAMES.left * room), fit(answers, NAMES.right * room)];
  const [left, right] = letters.map((count) => Math.ceil(count * NAMES.letter));
  return { left: left + NAMES.gap, right: right + NAMES.marker, letters };
}

/**
 * @param {Picture} picture
 * @param {number} room the width there is; a deep network takes more, and scrolls
 * @param {number} height
 */
export function layOut(picture, room, height) {
  const shown = shownUnits(picture);
  const sizes = layerSizes(picture.state);
  const delayed = picture.experiment.data.kind === "series";
  const short = !delayed && picture.state.features.every((term) => term.length < 3);
  const { left, right, letters } = isNamed(picture.data)
    ? roomForNames(picture, room, sizes[sizes.length - 1])
    : { left: short ? PAD.left : PAD.longNames, right: PAD.right, letters: [0, 0] };
  const { gap, top, head, width } = columns(shown.length, room, left, right);
  const paged = shown.some((units, layer) => units.length < sizes[layer]);
  const span = height - top - (paged ? PAD.pager : 0);
  const rowHeight = Math.min(96, span / Math.max(...shown.map((units) => units.length)));
  const usual = Math.min(60, 0.86 * rowHeight, Math.max(22, 0.46 * gap));
  const edgeCount = shown
    .slice(1)
    .reduce((sum, units, i) => sum + units.length * shown[i].length, 0);
  // On a narrow screen, a small network's units shrink to leave room for its weights.
  const spare = (width - left - right - LABELS.between * (shown.length - 1)) / shown.length;
  const labelled = edgeCount <= LABELS.edges && spare >= LABELS.size && rowHeight >= LABELS.row;
  const size = 2 * Math.floor((labelled ? Math.min(usual, spare) : usual) / 2);
  const step = (width - left - right - size) / (shown.length - 1);
  const xs = shown.map((_, layer) => Math.round(left + size / 2 + layer * step));

  /** @type {Tile[][]} */
  const tiles = shown.map((units, layer) =>
    units.map((index, row) => ({
      unit: [layer, index],
      x: xs[layer],
      y: Math.round(top + span / 2 + (row - (units.length - 1) / 2) * rowHeight),
    })),
  );
  /** @type {Edge[]} */
  const edges = tiles.slice(1).flatMap((layer, below) =>
    layer.flatMap((to) =>
      tiles[below].map((from) => ({
        place: /** @type {WeightPlace} */ ([...to.unit, from.unit[1] + 1]),
        from: [from.x + size / 2, from.y],
        to: [to.x - size / 2, to.y],
      })),
    ),
  );
  return {
    width,
    height,
    size,
    between: step - size,
    xs,
    sizes,
    tiles,
    edges,
    head,
    labelled,
    letters,
  };
}

/**
 * The edge that passes nearest to a pixel, if any comes close.
 * @param {Layout} layout
 * @param {number} x
 * @param {number} y
 */
export function edgeAt({ edges }, x, y) {
  let [nearest, least] = [/** @type {Edge | null} */ (null), 5];
  for (const edge of edges) {
    const [[x0, y0], [x1, y1]] = [edge.from, edge.to];
    const distance =
      Math.abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)) / Math.hypot(x1 - x0, y1 - y0);
    if (x > x0 && x < x1 && distance < least) [nearest, least] = [edge, distance];
  }
  return nearest;
}
