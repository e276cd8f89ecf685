// The run's past, in bounded memory: the longer it gets, the more thinly it is sampled.

const MOST_MOMENTS = 300;
/** How many weights the timeline may hold, over all the moments that can be resumed. */
const MOST_WEIGHTS = 300_000;

/** @param {Weights} weights */
export const weightCount = (weights) =>
  weights.reduce((count, rows) => count + rows.length * rows[0].length, 0);

/** The power of two that brings `ticks` down to at most `room`. */
const stride = (/** @type {number} */ ticks, /** @type {number} */ room) =>
  2 ** Math.ceil(Math.log2(Math.max(1, ticks / Math.max(room, 1))));

/**
 * @param {Moment[]} moments
 * @param {number} mostWeights
 * @returns {Moment[]} always with the first and the last
 */
export function thinned(moments, mostWeights) {
  const last = moments.at(-1);
  if (!last) return moments;
  const sizes = moments.map(({ resume }) => (resume ? weightCount(resume.state.weights) : 1));
  const keepEvery = stride(last.tick, MOST_MOMENTS);
  const resumeEvery = stride(last.tick, mostWeights / Math.max(...sizes));
  return moments
    .filter((moment) => moment === last || moment.tick % keepEvery === 0)
    .map((moment) =>
      moment === last || !moment.resume || moment.tick % resumeEvery === 0
        ? moment
        : { ...moment, resume: undefined },
    );
}

/**
 * Adds a picture to the timeline. Training on from an earlier moment drops what came after it.
 * @param {Moment[]} moments
 * @param {Picture} picture
 * @param {number} fromUpdates where the run stood before this picture
 */
export function recorded(moments, picture, fromUpdates) {
  const { state, metrics, data, experiment } = picture;
  const onlyLooking = state.updates === fromUpdates && fromUpdates < (moments.at(-1)?.updates ?? 0);
  if (onlyLooking) return moments;
  const past = moments.filter(({ updates }) => updates <= fromUpdates && updates < state.updates);
  const replaced = moments.find(({ updates }) => updates === state.updates);
  const moment = {
    tick: state.updates === fromUpdates && replaced ? replaced.tick : (past.at(-1)?.tick ?? -1) + 1,
    updates: state.updates,
    epoch: state.epoch + state.position / Math.max(1, trainingCount(data)),
    metrics,
    resume: { state, model: experiment.model, features: experiment.features },
  };
  return thinned([...past, moment], MOST_WEIGHTS);
}

/** @type {WeakMap<boolean[], number>} */
const trainingCounts = new WeakMap();

/** @param {Points} points */
export function trainingCount({ test }) {
  const count = trainingCounts.get(test) ?? test.filter((held) => !held).length;
  trainingCounts.set(test, count);
  return count;
}
