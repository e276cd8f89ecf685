// Asks the engine what is wrong with the run: now and then while it plays, and once when it rests.

import { Busy, Refused, Unreachable } from "./api.js";
import { isRacing } from "./rivals.js";

/**
 * @typedef {{label: string, patch: Record<string, Record<string, unknown>>, restart: boolean}} Fix
 * @typedef {{cause: string, title: string, evidence: string, fix: Fix}} Diagnosis
 */

const PLAYING_MS = 1000;
const RESTING_MS = 300;
/** A sick run is dearer to examine. The wait grows to this many times what an answer took. */
const BACK_OFF = 30;
const LONGEST_MS = 4000;

/** A lesson shows a diagnosis where its step has the study. Divergence always needs explaining. */
const isWanted = (/** @type {AppState} */ { lessonStep, options, status }) =>
  !lessonStep || "diagnosis" in options || status === "diverged";

/** While a race plays, the run waits at the fork. */
const isMoving = (/** @type {AppState} */ now) => now.playing && !isRacing(now);

/**
 * @param {App} app
 * @param {(found: Diagnosis | null | undefined) => void} show null is healthy, undefined not known
 */
export function followDiagnosis({ store, api }, show) {
  /** @type {Diagnosis | null | undefined} */
  let shown;
  /** @type {string | undefined} The cause in the answer before this one. */
  let lastCause;
  /** @type {RunState | null} The latest state whose answer has been believed. */
  let settled = null;
  /** @type {AbortController | null} From when a question is planned until it is answered. */
  let pending = null;
  let tookMs = 0;

  /** @param {Diagnosis | null} found */
  function receive(found) {
    const repeated = found?.cause === lastCause;
    lastCause = found?.cause;
    if (!isMoving(store.get())) shown = found;
    // The numbers follow a moving run, but its button stays put.
    else if (found && found.cause === shown?.cause) shown = { ...found, fix: shown.fix };
    else if (repeated) shown = found;
    show(shown);
  }

  /** @param {AbortSignal} signal */
  async function ask(signal) {
    if (signal.aborted) return;
    const { experiment, state } = store.get();
    const moving = isMoving(store.get());
    const began = performance.now();
    try {
      const body = { experiment, state, updates: 0, reshape: true, studies: { diagnosis: {} } };
      const { diagnosis } = (await api.train(body, signal)).frames[0].studies;
      if (signal.aborted) return;
      tookMs = performance.now() - began;
      if (!moving) settled = state;
      receive(diagnosis.cause ? diagnosis : null);
    } catch (error) {
      if (signal.aborted) return;
      // The player reports trouble with the server. The next change of state asks again.
      if (![Busy, Refused, Unreachable].some((kind) => error instanceof kind)) throw error;
      settled = state;
      receive(null);
    }
    pending = null;
    plan();
  }

  function plan() {
    const now = store.get();
    const diverged = now.status === "diverged";
    const due = now.state !== settled && (now.state?.updates || diverged);
    if (pending || !due || now.problem || !isWanted(now)) return;
    pending = new AbortController();
    const pause = Math.min(Math.max(PLAYING_MS, BACK_OFF * tookMs), LONGEST_MS);
    const wait = isMoving(now) ? pause : RESTING_MS;
    setTimeout(ask, diverged ? 0 : wait, pending.signal);
  }

  function replan() {
    pending?.abort();
    pending = null;
    plan();
  }

  function forget() {
    shown = lastCause = undefined;
    settled = null;
    tookMs = 0;
    show(shown);
    replan();
  }

  store.watch(["experiment", "run", "status"], forget);
  store.watch(["playing"], replan);
  store.watch(["problem", "connection"], plan);
  // A state that came with no picture is an edit: a typed weight, or a move along the timeline.
  store.watch(["state"], ({ state, picture, playing }) => {
    if (state !== picture?.state) forget();
    else if (playing) plan();
    else replan();
  });
}

/**
 * One edit, which one Undo takes back. A run that stopped because it diverged plays again.
 * @param {Fix} fix
 * @param {App} app
 */
export function applyFix({ patch, restart }, { store, editor, player }) {
  const changes = Object.entries(patch).flatMap(([part, fields]) =>
    Object.entries(fields).map(([name, value]) => [`${part}.${name}`, value]),
  );
  const diverged = store.get().status === "diverged";
  (restart || diverged ? editor.restart : editor.change)(Object.fromEntries(changes));
  if (diverged && !store.get().playing) player.toggle();
}
