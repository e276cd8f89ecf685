// How much training each frame should hold, given the chosen speed and what the server manages.

import { weightCount } from "./timeline.js";

const SCREEN_FRAME_MS = 1000 / 60;
/** One request covers about this much of the animation. */
export const SPAN_MS = 135;
/** Training on this many points costs the server about as much as drawing one frame. */
const POINTS_PER_PICTURE = 3000;
/** Every frame carries its weights, and the server refuses an answer that is too large. */
const WEIGHTS_PER_ANSWER = 200_000;

/** How many frames like this one may be asked for at once. */
export function framesThatFit(/** @type {Picture | null} */ picture) {
  const weights = weightCount(picture?.state.weights ?? []) * (picture?.race?.lanes.length ?? 1);
  return Math.max(1, Math.floor(WEIGHTS_PER_ANSWER / (1 + weights)));
}

/** Each speed is so many updates or so many epochs a second, whichever is more. */
export const SPEEDS = [
  { updates: 1, epochs: 0 },
  { updates: 3, epochs: 0 },
  { updates: 6, epochs: 0 },
  { updates: 10, epochs: 1 },
  { updates: 15, epochs: 3 },
  { updates: 20, epochs: 10 },
  { updates: 0, epochs: 30 },
  { updates: 0, epochs: 60 },
  { updates: 0, epochs: 180 },
  { updates: 0, epochs: 600 },
  { updates: Infinity, epochs: 0 },
];

/** @type {(speed: number, updatesPerEpoch: number) => number} */
export const updatesPerSecond = (speed, updatesPerEpoch) =>
  Math.max(SPEEDS[speed].updates, SPEEDS[speed].epochs * Math.max(updatesPerEpoch, 1));

export function createPace() {
  let frameMs = SCREEN_FRAME_MS;
  /** The most points that one frame may train on. */
  let effort = 4 * POINTS_PER_PICTURE;

  /** @type {(rate: number, batchSize: number, ms: number) => number} */
  const updatesIn = (rate, batchSize, ms) =>
    Math.min((rate * ms) / 1000, Math.max(1, effort / batchSize));

  return {
    updatesIn,

    /**
     * @param {number} rate updates a second
     * @param {number} batchSize
     * @param {number} mostFrames
     */
    plan(rate, batchSize, mostFrames) {
      const duration = Math.max(frameMs, 1000 / rate);
      const frames = Math.min(mostFrames, Math.max(1, Math.round(SPAN_MS / duration)));
      const updates = Math.max(frames, Math.round(frames * updatesIn(rate, batchSize, duration)));
      return { frames, updates, duration, points: (updates * batchSize) / frames };
    },

    /**
     * A slow answer first cuts the training in each frame, and only then the frame rate.
     * @param {{frames: number, duration: number, points: number}} plan
     * @param {number} tookMs
     */
    learn({ frames, duration, points }, tookMs) {
      const room = Math.min(3, Math.max(0.3, (0.8 * frames * duration) / tookMs));
      if (room < 1 && points > 1.1 * POINTS_PER_PICTURE && effort > POINTS_PER_PICTURE) {
        effort = Math.max(POINTS_PER_PICTURE, points * Math.sqrt(room));
      } else if (room < 0.8 || (room > 1 && frameMs > SCREEN_FRAME_MS)) {
        frameMs = Math.min(1000, Math.max(SCREEN_FRAME_MS, duration / room));
      } else if (room > 1) {
        effort = Math.max(effort, points * room ** 0.75);
      }
    },
  };
}
