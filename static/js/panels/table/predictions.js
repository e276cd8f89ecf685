// The network's answers for the rows in sight, which are all that is asked for.

import { TRIAL } from "./sheet.js";

/** @typedef {{outputs: number[], label: number | undefined}} Answer */

const EVERY_MS = 120;
/** How many numbers go in one request of a search. */
const SEARCH_CELLS = 40_000;

/**
 * @param {App} app
 * @param {import("./sheet.js").Sheet} sheet
 * @param {() => number[]} rowsInSight
 * @param {() => void} onAnswer
 */
export function createPredictions({ store, api }, sheet, rowsInSight, onAnswer) {
  /** @type {Map<number[], Answer | null>} By a row's inputs, so that an edited row has none. */
  let answers = new Map();
  /** @type {Picture | null} */
  let answeredFor = null;
  let asking = false;

  /** @type {(picture: Picture, inputs: number[][]) => Promise<Answer[] | null>} */
  async function predict({ experiment, state }, inputs) {
    // A recurrent network would take the rows for one sequence.
    if (experiment.model.kind === "recurrent") return null;
    // The player reports trouble with the server; here there is then just nothing to show.
    const found = await api.predict({ experiment, state, inputs }).catch(() => null);
    return found?.outputs.map((outputs, i) => ({ outputs, label: found.labels?.[i] })) ?? null;
  }

  async function update() {
    const { picture } = store.get();
    if (asking || !picture || !sheet.points) return;
    const inputs = [TRIAL, ...rowsInSight()].map((index) => sheet.row(index).inputs);
    if (picture === answeredFor && inputs.every((row) => answers.has(row))) return;
    asking = true;
    const found = await predict(picture, inputs);
    answers = new Map(inputs.map((row, i) => [row, found?.[i] ?? null]));
    answeredFor = picture;
    onAnswer();
    if (store.get().playing) await new Promise((resume) => setTimeout(resume, EVERY_MS));
    asking = false;
    update();
  }

  /** The first misclassified row after this one, going round. @param {number} after */
  async function nextMistake(after) {
    const [{ picture }, { points }] = [store.get(), sheet];
    if (!picture || !points) return;
    const count = points.inputs.length;
    const size = Math.min(2000, Math.ceil(SEARCH_CELLS / points.input_names.length));
    for (let done = 0; done < count && points === sheet.points; done += size) {
      const length = Math.min(size, count - done);
      const rows = Array.from({ length }, (_, i) => (after + 1 + done + i) % count);
      const found = await predict(
        picture,
        rows.map((index) => points.inputs[index]),
      );
      if (!found) return;
      const wrong = rows.find((index, i) => found[i].label !== points.targets[index]);
      if (wrong !== undefined) return wrong;
    }
  }

  return { update, nextMistake, of: (/** @type {number[]} */ inputs) => answers.get(inputs) };
}
