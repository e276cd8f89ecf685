// Which line is open, and which unit or weight of it. Moving needs no answer from the server,
// except to another page of a wide layer, or to check another weight.

/**
 * @typedef {{formula: string, pattern: string, names: string[], numbers: number[][], values: number[], digits: number}} Equation
 * @typedef {{kind: string, rule: string, note: string, places: WeightPlace[], indices: string[], equations: Equation[]}} Line
 * @typedef {{line: number, equation: number, row: number, right: boolean | null}} Question
 * @typedef {ReturnType<typeof createCursor>} Cursor
 *
 * @typedef {object} Spot
 * @property {Picture} picture
 * @property {Line[]} lines
 * @property {Line} line the open one
 * @property {number} index of that line
 * @property {number} last the furthest line that may be opened
 * @property {number} row which of the line's places is chosen
 * @property {Question | null} pending the first prediction that is not yet right
 * @property {boolean} asking whether that prediction is on this line
 */

export const PAGE = 8;
const OPTIONS = "options.worked_update";

/** @param {Line} line */
export const isByWeight = ({ kind }) => kind === "change" || kind === "apply";

/**
 * @param {App} app
 * @param {() => void} onMove
 */
export function createCursor({ store, editor }, onMove) {
  /** @type {number | null} */
  let index = null;
  /** @type {number[]} For each layer, the chosen unit. */
  let units = [];
  /** @type {number[]} */
  let columns = [];
  let step = store.get().step;
  /** @type {Spot | null} */
  let now = null;
  /** A run of choices is undone as one. */
  const browsing = {};

  /** @param {WeightPlace} place */
  function remember([layer, unit, column], byWeight = false) {
    units[layer] = unit;
    if (byWeight) columns[layer] = column;
    if (byWeight && column) units[layer - 1] = column - 1;
  }

  /** Brings the chosen units into the listing's pages and the diagram's. */
  function turnPages(/** @type {Record<string, unknown>} */ changes = {}) {
    const { options, shown } = store.get();
    const layers = Array.from({ length: Math.max(units.length, shown.first.length) }, (_, i) => i);
    const listed = layers.map((layer) => options.worked_update?.first?.[layer] ?? 0);
    const first = layers.map((layer) => PAGE * Math.floor((units[layer] ?? listed[layer]) / PAGE));
    if (String(first) !== String(listed)) changes[`${OPTIONS}.first`] = first;
    const drawn = layers.map((layer) => {
      const from = shown.first[layer] ?? 0;
      const unit = units[layer] ?? from;
      if (unit >= from && unit < from + shown.count) return from;
      const size =
        now?.picture.state.weights[layer - 1]?.length ?? now?.picture.state.features.length ?? 0;
      return Math.max(
        0,
        Math.min(size - shown.count, Math.max(first[layer], unit - shown.count + 1)),
      );
    });
    if (String(drawn) !== String(shown.first)) store.set({ shown: { ...shown, first: drawn } });
    if (Object.keys(changes).length) editor.change(changes, browsing);
    onMove();
  }

  /** @param {number} line */
  function open(line) {
    if (!now) return;
    index = Math.max(0, Math.min(now.last, line));
    if (index === now.pending?.line) aim(now.lines, now.pending);
    onMove();
  }

  /** @type {(lines: Line[], question: Question) => void} */
  function aim(lines, { line, row }) {
    const place = lines[line].places[row];
    if (place) remember(place, isByWeight(lines[line]));
  }

  /** @param {Line} line */
  function rowOf(line) {
    const [layer, firstUnit] = line.places[0] ?? [];
    const unit = line.places.some((place) => place[1] === units[layer]) ? units[layer] : firstUnit;
    const start = line.places.findIndex((place) => place[1] === unit);
    if (!isByWeight(line)) return Math.max(0, start);
    const wanted = columns[layer] === 0 ? 0 : (units[layer - 1] ?? 0) + 1;
    const row = line.places.findIndex((place) => place[1] === unit && place[2] === wanted);
    return row < 0 ? start + 1 : row;
  }

  /** @param {WeightPlace} place */
  function chooseWeight(place) {
    remember(place, true);
    turnPages({ [`${OPTIONS}.weight`]: place });
  }

  return {
    open,
    chooseWeight,
    step: (/** @type {number} */ by) => open((index ?? 0) + by),

    /** @type {(picture: Picture) => Spot | null} */
    spot(picture) {
      /** @type {{lines: Line[], questions: Question[]}} */
      const { lines, questions } = picture.studies.worked_update;
      if (step !== store.get().step)
        [step, index, units, columns] = [store.get().step, null, [], []];
      if (!lines.length) return null;
      const pending = questions.find(({ right }) => !right) ?? null;
      const last = pending?.line ?? lines.length - 1;
      const start = picture.options.worked_update?.start ?? "sample";
      index ??= (pending ?? questions[0])?.line ?? lines.findIndex(({ kind }) => kind === start);
      index = Math.max(0, Math.min(last, index));
      const asking = index === pending?.line;
      if (pending && asking) aim(lines, pending);
      const line = lines[index];
      now = { picture, lines, line, index, last, row: rowOf(line), pending, asking };
      return now;
    },

    /** Stays on the open line if it is about that layer, and otherwise opens the nearest that is. */
    chooseUnit(/** @type {Unit} */ [layer, unit]) {
      if (!now) return;
      const { lines, index: here, last } = now;
      const about = [...lines.keys()].filter(
        (i) => i <= last && lines[i].kind !== "chain" && lines[i].places[0]?.[0] === layer,
      );
      index = about.sort((i, j) => Math.abs(i - here) - Math.abs(j - here))[0] ?? here;
      units[layer] = unit;
      turnPages();
    },

    /** @param {WeightPlace} place */
    check(place) {
      if (now?.pending) return;
      index = (now?.lines.length ?? 1) - 1;
      chooseWeight(place);
    },

    /** @type {(layer: number, unit: number) => void} */
    turnTo(layer, unit) {
      units[layer] = unit;
      turnPages();
    },
  };
}
