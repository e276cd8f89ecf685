// Asks the server for frames and plays them. One request is in flight at a time.

import { Busy, Refused, Unreachable } from "./api.js";
import { createPace, SPAN_MS, updatesPerSecond } from "./pace.js";
import { recorded, trainingCount } from "./timeline.js";
import { studiesOf } from "./views.js";

const RETRY_MS = 700;
/** How long the picture must stand still before a finer one is fetched. */
const SETTLE_MS = 120;
const STEP_FRAME_MS = 40;

/** @typedef {{updates?: number | null, epochs?: number | null, frames?: number}} Amount */

/**
 * @param {Store} store
 * @param {Api} api
 */
export function createPlayer(store, api) {
  const pace = createPace();
  /** @type {((state: AppState, fine: boolean) => Views)[]} */
  const needs = [];
  /** @type {Picture[]} Frames fetched but not yet shown. */
  let buffer = [];
  /** @type {Amount[]} */
  let steps = [];
  /** @type {{stop: AbortController, urgent: boolean} | null} */
  let flight = null;
  /** What is on screen: outdated by an edit, right but coarse, or all that it can be. */
  let quality = "outdated";
  let shownAt = 0;
  let nextDue = 0;
  let retryAt = 0;

  /** Drops whatever was computed ahead, and fetches the present moment again. */
  function refresh() {
    quality = "outdated";
    buffer = [];
    if (flight && !flight.urgent) flight.stop.abort();
    queueMicrotask(fetchNext);
  }

  /**
   * @param {RunState | null} state
   * @param {Amount} amount
   * @param {AbortSignal} signal
   * @param {boolean} fine
   * @returns {Promise<Picture[]>}
   */
  async function fetchPictures(state, amount, signal, fine = false) {
    const now = store.get();
    const { experiment, points, pointsPending, options, marker, lessonStep } = now;
    const views = Object.assign({}, ...needs.map((need) => need(now, fine)));
    const always = { state: true, data: pointsPending, encoding: "packed" };
    // A lesson's studies may draw over the same bounds with no input plot on show.
    if (lessonStep) views.bounds ??= now.bounds.slice(0, lessonStep.dimension);
    const questions = {
      views: { ...views, ...always },
      studies: studiesOf(now),
      marker,
      checks: lessonStep?.goal?.checks,
    };
    const body = { experiment, state, ...amount, reshape: true, ...questions };
    const result = await api.train(body, signal);
    signal.throwIfAborted();
    return result.frames.map((frame) => ({
      ...frame,
      experiment,
      views,
      options,
      marker,
      data: /** @type {Points} */ (result.data ?? points),
      status: frame === result.frames.at(-1) ? result.status : "running",
      updatesPerEpoch: result.updates_per_epoch,
      duration: 0,
    }));
  }

  /** @param {Picture} picture */
  function show(picture) {
    const { state, moments, status, playing } = store.get();
    const ended = picture.status !== "running";
    shownAt = performance.now();
    store.set({
      picture,
      state: picture.state,
      moments: recorded(moments, picture, state?.updates ?? 0),
      status: ended ? picture.status : status,
      playing: playing && !ended,
    });
  }

  /** The present rate in updates a second, and the points in each update. */
  function workload() {
    const { speed, picture } = store.get();
    if (!picture?.updatesPerEpoch) return null;
    const rate = updatesPerSecond(speed, picture.updatesPerEpoch);
    return { rate, batchSize: trainingCount(picture.data) / picture.updatesPerEpoch };
  }

  /**
   * One frame, shown as soon as it comes. During a drag these follow one another, so each
   * carries the training that has fallen due.
   * @param {AbortSignal} signal
   */
  async function fetchNow(signal) {
    const before = store.get();
    const step = steps[0];
    const load = before.playing && before.state && !before.pointsPending && workload();
    const waited = Math.min(performance.now() - shownAt, 50);
    const updates = load ? Math.floor(pace.updatesIn(load.rate, load.batchSize, waited)) : 0;
    quality = "coarse";
    const [picture, ...later] = await fetchPictures(before.state, step ?? { updates }, signal);
    const now = store.get();
    if (now.run !== before.run) {
      // A drag may restart the run faster than answers come, and must still be seen to move.
      if (now.picture) store.set({ picture });
      return;
    }
    steps = steps.filter((other) => other !== step);
    const { data, test_fraction } = before.experiment;
    if (before.pointsPending) {
      const current =
        data === now.experiment.data && test_fraction === now.experiment.test_fraction;
      if (now.pointsPending) store.set({ points: picture.data, pointsPending: !current });
    }
    // If the weights were edited meanwhile, this is worth seeing but not worth going on from.
    if (now.state === before.state) show(picture);
    else store.set({ picture });
    if (quality !== "outdated") buffer = later.map((one) => ({ ...one, duration: STEP_FRAME_MS }));
  }

  /** @param {AbortSignal} signal */
  async function fetchAhead(signal) {
    const { rate, batchSize } = /** @type {{rate: number, batchSize: number}} */ (workload());
    const plan = pace.plan(rate, batchSize);
    const { updates, frames, duration } = plan;
    const start = performance.now();
    const from = buffer.at(-1)?.state ?? store.get().state;
    const pictures = await fetchPictures(from, { updates, frames }, signal);
    pace.learn(plan, performance.now() - start);
    buffer.push(...pictures.map((picture) => ({ ...picture, duration })));
  }

  /** @param {AbortSignal} signal */
  async function fetchFine(signal) {
    const [picture] = await fetchPictures(store.get().state, { updates: 0 }, signal, true);
    quality = "fine";
    store.set({ picture });
  }

  function chooseJob() {
    const { playing, problem } = store.get();
    if (quality === "outdated" || steps.length) return fetchNow;
    if (playing && workload()) {
      const buffered = buffer.reduce((ms, picture) => ms + picture.duration, 0);
      const ended = buffer.some((picture) => picture.status !== "running");
      return buffered <= SPAN_MS && !ended ? fetchAhead : null;
    }
    const settled = !buffer.length && performance.now() - shownAt > SETTLE_MS;
    return quality === "coarse" && settled && !problem ? fetchFine : null;
  }

  async function fetchNext() {
    const job = flight || performance.now() < retryAt ? null : chooseJob();
    if (!job) return;
    const stop = new AbortController();
    flight = { stop, urgent: job === fetchNow };
    try {
      await job(stop.signal);
      store.set({ connection: "good" });
    } catch (error) {
      if (error instanceof Refused) {
        // A network that cannot be trained can still be drawn.
        if (store.get().playing || steps.length) quality = "outdated";
        steps = [];
        store.set({ problem: error.message, playing: false, connection: "good" });
      } else if (stop.signal.aborted) {
        // An edit has outdated the request.
      } else if (error instanceof Busy || error instanceof Unreachable) {
        if (job === fetchNow) quality = "outdated";
        // A random share of the wait keeps a whole class from coming back at once.
        const busy = error instanceof Busy;
        retryAt =
          performance.now() + (busy ? 1000 * error.seconds * (1 + Math.random()) : RETRY_MS);
        store.set({ connection: busy ? "busy" : "lost" });
      } else {
        quality = "fine";
        reportError(error);
      }
    }
    flight = null;
    fetchNext();
  }

  store.watch(["run"], () => {
    steps = [];
  });
  // An answer on its way lacks what the new view's panels need.
  store.watch(["view"], () => {
    flight?.stop.abort();
    refresh();
  });
  store.watch(["playing", "speed"], () => {
    buffer = [];
    nextDue = 0;
    if (flight && !flight.urgent) flight.stop.abort();
  });

  return {
    refresh,

    /** A panel says which views it needs, and calls `refresh` when that changes. */
    need: (/** @type {(typeof needs)[0]} */ need) => needs.push(need),

    toggle() {
      store.set({ playing: !store.get().playing, status: "running", problem: null });
    },

    /** @param {Amount[]} amounts one after the other; one with several frames is played through */
    step(...amounts) {
      store.set({ playing: false, problem: null });
      steps.push(...amounts.map((amount) => ({ ...amount })));
      refresh();
    },

    /**
     * Called for each screen frame, which a hidden tab has none of: it then asks for nothing.
     * @param {number} now
     */
    tick(now) {
      const picture = now >= nextDue - 6 && buffer.shift();
      if (picture) {
        nextDue = Math.max(nextDue, now - 10) + picture.duration;
        quality = "coarse";
        show(picture);
      }
      fetchNext();
    },
  };
}
