// The lessons' share of the browser's storage, which leaves the rest to the playground.

import { thinned } from "./timeline.js";

const PREFIX = "perceptarium.lesson.";
const MOST_CHARACTERS = 1_500_000;
/** Clearing more than is needed spares the next saves the trouble. */
const CLEARED_TO = 0.8 * MOST_CHARACTERS;
const FEW_MOMENTS = 16;

/** @param {string} text a stored record, which is given back with only an outline of its timeline */
function withFewMoments(text) {
  const record = JSON.parse(text);
  const moments = thinned(record.work.moments, 0);
  const every = Math.ceil(moments.length / FEW_MOMENTS);
  record.work.moments = moments.filter((_, i) => i % every === 0 || i === moments.length - 1);
  return JSON.stringify(record);
}

/** @param {string} text */
const timeOf = (text) => Number(/"savedAt":(\d+)/.exec(text)?.[1] ?? 0);

/**
 * Stores a record. If it is a lesson's and the allowance is used up, other steps' timelines are
 * thinned, oldest first, and only then is the oldest work forgotten.
 * @type {(storage: Storage, key: string, text: string) => void}
 */
export function setWithinAllowance(storage, key, text) {
  if (!key.startsWith(PREFIX)) return storage.setItem(key, text);
  if (text.length > CLEARED_TO) throw new RangeError("Too large for the lessons' allowance");
  const others = Object.keys(storage)
    .filter((other) => other.startsWith(PREFIX) && other !== key)
    .map((other) => ({ key: other, text: storage.getItem(other) ?? "" }));
  const used = () => others.reduce((sum, other) => sum + other.text.length, text.length);
  if (used() > MOST_CHARACTERS) {
    others.sort((a, b) => timeOf(a.text) - timeOf(b.text));
    for (const other of others) {
      if (used() <= CLEARED_TO) break;
      try {
        other.text = withFewMoments(other.text);
        storage.setItem(other.key, other.text);
      } catch {
        // A damaged record has no timeline to thin.
      }
    }
    while (used() > MOST_CHARACTERS) storage.removeItem(others.shift()?.key ?? "");
  }
  storage.setItem(key, text);
}
