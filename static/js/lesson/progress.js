// Which goals have been met, kept in the browser.

const KEY = "perceptarium.progress";

/** @returns {Record<string, number[]>} for each lesson, the steps whose goals are met */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "").met ?? {};
  } catch {
    return {};
  }
}

let met = stored();

/** @type {(lesson: string, step: number) => boolean} */
export const isMet = (lesson, step) => Array.isArray(met[lesson]) && met[lesson].includes(step);

/** @type {(lesson: string, step: number) => void} */
export function recordMet(lesson, step) {
  // Another tab may have made progress since this one was opened.
  met = { ...met, ...stored() };
  if (isMet(lesson, step)) return;
  met[lesson] = [...(Array.isArray(met[lesson]) ? met[lesson] : []), step];
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, met }));
  } catch {
    // The page already says when storage is full or switched off.
  }
}
