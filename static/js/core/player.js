// Asks the server for frames and plays them. One request is in flight at a time.
// While a race is on show, it is the race that is played, and the run waits at the fork.

import { Busy, Refused, Unreachable } from "./api.js";
import { createPace, framesThatFit, SPAN_MS, updatesPerSecond } from "./pace.js";
import { planeViews } from "./plane.js";
import { haveSamePoints } from "./points.js";
import { atTheFork, followRace, hasEnded, raced, racePictures } from "./race.js";
import { changesOf, isRacing } from "./rivals.js";
import { recorded, trainingCount } from "./timeline.js";
import { carriedOn, studiesOf } from "./views.js";

const RETRY_MS = 700;
/** How long the picture must stand still before a finer one is fetched. */
const SETTLE_MS = 120;
const STEP_FRAME_MS = 40;

/**
 * @typedef {object} Amount
 * @property {number | null} [updates]
 * @property {number | null} [epochs]
 * @property {number} [until] an epoch for the run to reach, however many requests that takes
 * @property {number} [frames]
 */

/** Where the thing being played stands. An edit replaces this object. */
const standing = (/** @type {AppState} */ now) => (isRacing(now) ? now.race : now.state);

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
  /** @type {Picture["slice"]} The same object for as long as it is the same slice. */
  let slice = null;

  /** Drops whatever was computed ahead, and fetches the present moment again. */
  function refresh() {
    quality = "outdated";
    buffer = [];
    if (flight && !flight.urgent) flight.stop.abort();
    queueMicrotask(fetchNext);
  }

  /**
   * @param {Picture | undefined} after the picture to go on from, if not the present moment
   * @param {Amount} amount
   * @param {AbortSignal} signal
   * @param {boolean} fine
   * @returns {Promise<Picture[]>}
   */
  async function fetchPictures(after, { until, ...amount }, signal, fine = false) {
    const now = store.get();
    const { experiment, points, pointsPending, options, marker, lessonStep, target } = now;
    const views = Object.assign(planeViews(now), ...needs.map((need) => need(now, fine)));
    // A table lacks only its split.
    const table = experiment.data.kind === "points" && experiment.data.target_names;
    const always = { state: true, [table ? "split" : "data"]: pointsPending, encoding: "packed" };
    // A lesson's studies may draw over the same bounds with no input plot on show.
    // A series has as many inputs as its window, which the student may change.
    if (lessonStep && experiment.data.kind !== "series")
      views.bounds ??= now.bounds.slice(0, lessonStep.dimension);
    const questions = {
      views: { ...views, ...always },
      studies: carriedOn(studiesOf(now), now.state && (after ?? now.picture)),
      marker,
      checks: lessonStep?.goal?.checks,
    };
    const racing = isRacing(now);
    const state = after && !racing ? after.state : now.state;
    if (until) amount.epochs = Math.max(0, until - (state?.epoch ?? 0));
    const body = { experiment, state, ...amount, reshape: true, ...questions };
    /** @param {Pick<TrainResult, "data" | "split" | "slice" | "updates_per_epoch">} result */
    const subject = (result) => {
      signal.throwIfAborted();
      const whole = result.split ? { ...experiment.data, test: result.split } : result.data;
      const data = /** @type {Points} */ (whole ?? points);
      if (JSON.stringify(slice) !== JSON.stringify(result.slice)) slice = result.slice;
      const updatesPerEpoch = result.updates_per_epoch;
      return {
        experiment,
        views,
        options,
        marker,
        data,
        slice,
        target,
        updatesPerEpoch,
        duration: 0,
      };
    };
    if (racing) {
      const { progress } = after?.race ?? now.race ?? {};
      const result = await api.race({ ...body, rivals: changesOf(now), progress }, signal);
      return racePictures(result, subject(result));
    }
    const result = await api.train(body, signal);
    const shared = subject(result);
    return result.frames.map((frame) => ({
      ...frame,
      ...shared,
      status: frame === result.frames.at(-1) ? result.status : "running",
    }));
  }

  /** @param {Picture} picture */
  function show(picture) {
    const { state, moments, status, playing, race } = store.get();
    const ended = picture.status !== "running";
    shownAt = performance.now();
    if (picture.race && race) {
      store.set({ picture, race: raced(race, picture.race), playing: playing && !ended });
      return;
    }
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
    const begun = isRacing(before) ? before.race?.progress : before.state;
    const load = before.playing && begun && !before.pointsPending && workload();
    const waited = Math.min(performance.now() - shownAt, 50);
    const updates = load ? Math.floor(pace.updatesIn(load.rate, load.batchSize, waited)) : 0;
    quality = "coarse";
    const [picture, ...later] = await fetchPictures(undefined, step ?? { updates }, signal);
    const now = store.get();
    if (now.run !== before.run) {
      // A drag may restart the run faster than answers come, and must still be seen to move.
      if (now.picture) store.set({ picture });
      return;
    }
    const last = later.at(-1) ?? picture;
    const cutShort =
      last.status === "running" && last.updatesPerEpoch && last.state.epoch < (step?.until ?? 0);
    if (!cutShort) steps = steps.filter((other) => other !== step);
    if (before.pointsPending) {
      const current = haveSamePoints(before.experiment, now.experiment);
      if (now.pointsPending) store.set({ points: picture.data, pointsPending: !current });
    }
    // If the weights were edited meanwhile, this is worth seeing but not worth going on from.
    if (standing(now) !== standing(before)) store.set({ picture });
    else for (const one of [picture, ...(cutShort ? later.splice(0) : [])]) show(one);
    if (quality !== "outdated") buffer = later.map((one) => ({ ...one, duration: STEP_FRAME_MS }));
  }

  /** @param {AbortSignal} signal */
  async function fetchAhead(signal) {
    const { rate, batchSize } = /** @type {{rate: number, batchSize: number}} */ (workload());
    const plan = pace.plan(rate, batchSize, framesThatFit(store.get().picture));
    const { updates, frames, duration } = plan;
    const start = performance.now();
    const pictures = await fetchPictures(buffer.at(-1), { updates, frames }, signal);
    pace.learn(plan, performance.now() - start);
    buffer.push(...pictures.map((picture) => ({ ...picture, duration })));
  }

  /** @param {AbortSignal} signal */
  async function fetchFine(signal) {
    const [picture] = await fetchPictures(undefined, { updates: 0 }, signal, true);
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

  function restartRace() {
    const { race } = store.get();
    steps = [];
    store.set({ race: race && atTheFork(race.key), problem: null });
    refresh();
  }

  store.watch(["run"], () => {
    steps = [];
  });
  followRace(store, () => {
    steps = [];
    store.set({ playing: false, problem: null });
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
    restartRace,

    /** Whether the picture on show is the last that will come. */
    isAtRest: () => !flight && (quality === "fine" || Boolean(store.get().problem)),

    /** A panel says which views it needs, and calls `refresh` when that changes. */
    need: (/** @type {(typeof needs)[0]} */ need) => needs.push(need),

    toggle() {
      const now = store.get();
      steps = steps.filter(({ until }) => !until);
      if (!isRacing(now)) store.set({ status: "running" });
      else if (hasEnded(now.race)) restartRace();
      store.set({ playing: !now.playing, problem: null });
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
