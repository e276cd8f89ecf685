// The run's past as pictures, fetched from the states that its timeline has kept.

import { Busy, Refused } from "../../core/api.js";
import { changed } from "../../core/paths.js";
import { strideOf } from "../../core/plane.js";
import { trainingCount } from "../../core/timeline.js";

/** @typedef {Picture & {epoch: number}} Still */

const MOST_STILLS = 120;
/** Of a large network or data set, fewer pictures are held. */
const MOST_NUMBERS = 4e6;
/** The most that are asked for in one request. */
const BATCH = 40;

/** @type {<Item>(items: Item[], count: number) => Item[]} evenly spaced, with both ends */
const spread = (items, count) =>
  items.length <= count
    ? items
    : Array.from(
        { length: count },
        (_, i) => items[Math.round((i * (items.length - 1)) / (count - 1))],
      );

/**
 * @param {AppState} now
 * @param {Views} views
 * @param {Api} api
 * @param {AbortSignal} signal
 * @param {(share: number) => void} report
 * @returns {Promise<Still[]>} from the start to the present
 */
export async function fetchStills(now, views, api, signal, report) {
  const { state, experiment, moments, picture } =
    /** @type {AppState & {state: RunState, picture: Picture}} */ (now);
  const size = picture.data.inputs.length / strideOf(picture.data) + state.weights.flat(2).length;
  const wanted = Math.max(12, Math.min(MOST_STILLS, Math.floor(MOST_NUMBERS / size)));

  /** @type {(from: {state: RunState | null, experiment: Experiment}, updates: number, count: number) => Promise<Still[]>} */
  async function fetchFrom(from, updates, count) {
    const body = { ...from, updates, frames: count, reshape: true, views };
    try {
      const { frames, slice } = await api.train(body, signal);
      return frames.map((frame) => {
        const epoch = frame.state.epoch + frame.state.position / (trainingCount(picture.data) || 1);
        return { ...picture, ...frame, slice, experiment: from.experiment, views, epoch };
      });
    } catch (error) {
      signal.throwIfAborted();
      // An early network may not fit the points as they are now.
      if (error instanceof Refused && from.state !== state) return [];
      if (error instanceof Refused) throw error;
      if (!(error instanceof Busy)) throw new Error("the server is not answering. Try again");
      await new Promise((resolve) => setTimeout(resolve, 1000 * error.seconds));
      return fetchFrom(from, updates, count);
    }
  }

  const past = moments.flatMap(({ resume, updates }) => {
    if (!resume || updates >= state.updates) return [];
    const { model, features } = resume;
    const shape = { model, features, "model.weights": null };
    return [{ state: resume.state, experiment: changed(experiment, shape) }];
  });
  const stops = spread([...past, { state, experiment }], wanted);
  const between = Math.min(BATCH, Math.floor(wanted / Math.max(1, stops.length - 1)));

  /** @type {Still[]} */
  const stills = [];
  /** @type {{state: RunState | null, experiment: Experiment}} */
  let previous = { state: null, experiment };
  for (const [index, stop] of stops.entries()) {
    const gap = stop.state.updates - (previous.state?.updates ?? 0);
    // A long stride is trained again, and shown only if it arrives at the very same weights.
    if (gap > 0 && (!previous.state || (gap > 1 && between > 1))) {
      const start = previous.state ? [] : await fetchFrom(previous, 0, 1);
      const again = await fetchFrom(previous, gap, Math.max(1, Math.min(gap, between)));
      const same = String(again.pop()?.state.weights) === String(stop.state.weights);
      if (same) stills.push(...start, ...again);
    }
    stills.push(...(await fetchFrom(stop, 0, 1)));
    previous = stop;
    report((index + 1) / stops.length);
  }
  return stills;
}
