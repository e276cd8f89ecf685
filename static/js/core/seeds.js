// Trying many seeds: asks again and again until the server has finished them all.

import { Busy, Refused, Unreachable } from "./api.js";

/**
 * @typedef {object} SeedRun
 * @property {number} seed
 * @property {boolean} finished
 * @property {Status} status
 * @property {number} epoch
 * @property {Metrics} metrics
 * @property {boolean | null} succeeded
 * @property {(number | null)[]} errors
 * @property {(number | null)[]} scores
 *
 * @typedef {object} Trial
 * @property {number[]} epochs
 * @property {SeedRun[]} runs
 * @property {{successes: number, success_rate: number, quartiles: number[] | null} | null} summary
 */

export const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

/**
 * @param {Api} api
 * @param {() => void} onChange
 */
export function createTrier(api, onChange) {
  /** @type {AbortController | null} */
  let flight = null;

  const trier = {
    /** @type {Trial | null} */
    trial: null,
    /** Why the latest try ended early. */
    problem: "",
    isBusy: () => Boolean(flight),

    stop() {
      flight?.abort();
      flight = null;
      onChange();
    },

    forget() {
      Object.assign(trier, { trial: null, problem: "" });
      trier.stop();
    },

    /** Goes on from the runs that there are, which the server judges afresh. */
    async go(/** @type {object} */ request) {
      flight?.abort();
      flight = new AbortController();
      const { signal } = flight;
      trier.problem = "";
      try {
        do {
          onChange();
          const runs = trier.trial?.runs ?? [];
          const trial = await api.seeds({ ...request, seeds: SEEDS, runs }, signal);
          signal.throwIfAborted();
          trier.trial = trial;
        } while (!trier.trial.summary);
      } catch (error) {
        if (signal.aborted) return;
        if (error instanceof Refused) trier.problem = error.message;
        else if (error instanceof Busy) trier.problem = "the server is busy; try again in a moment";
        else if (error instanceof Unreachable) trier.problem = "the server is not answering";
        else reportError(error);
        // Its verdicts may be by an earlier threshold.
        if (trier.trial?.summary) trier.trial = null;
      }
      trier.stop();
    },
  };
  return trier;
}
