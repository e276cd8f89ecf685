// What the student left on the steps that they have visited, kept in the browser.

import { snapshot } from "../core/history.js";
import { isLarge } from "../core/large.js";
import { putAside, savedWork } from "../core/storage.js";

/**
 * @param {Lesson} lesson
 * @param {(step: number) => string} edition what saved work must have been made for
 * @param {ReturnType<typeof savedWork>} latest the work on the step that was open last
 */
export function visitedSteps(lesson, edition, latest) {
  const page = (/** @type {number} */ step) => `lesson.${lesson.id}/${step + 1}`;
  /** @type {Map<number, Work>} */
  const left = new Map();

  /** @type {(step: number, work: Work) => void} */
  function leave(step, work) {
    left.set(step, work);
    if (!isLarge(work.experiment.data))
      putAside(page(step), work, { step, edition: edition(step) });
  }

  for (const step of lesson.steps.keys()) {
    const saved = step === latest.step ? latest : savedWork(page(step));
    if (saved.edition !== edition(step)) continue;
    const work = snapshot(/** @type {Work} */ (saved));
    // The latest work's record is about to go to whichever step opens now.
    if (saved === latest) leave(step, work);
    else left.set(step, work);
  }
  return { left, leave };
}
