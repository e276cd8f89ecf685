// Holds each step's results back until the class has guessed. The style sheet does the hiding.

import { pageSwitch } from "./switches.js";

/**
 * @param {Store} store
 * @param {() => void} [answer] works the step through
 */
export function mountHold(store, answer) {
  const root = document.documentElement;
  const veil = (/** @type {boolean} */ on) => root.toggleAttribute("data-held", on);
  const options = { lasting: true, onChange: veil };
  const holding = pageSwitch("holding", "hold", "Hold results back", "H", options);
  // The playground has no steps, so there each new run is a new question.
  if (!answer) store.watch(["run"], () => veil(holding.isOn()));

  return {
    ...holding,
    /** A step that is reached going forwards is held. One that is gone back to has been seen. */
    arrive: (/** @type {number} */ by) => veil(by > 0 && holding.isOn()),
    /** @returns {boolean} whether there was anything to reveal */
    reveal() {
      if (!root.hasAttribute("data-held")) return false;
      veil(false);
      // The lecturer's own experiment is the result, if there has been one.
      const { canUndo, state, playhead, lessonStep } = store.get();
      if (!lessonStep?.goal || !(canUndo || state?.updates || playhead)) answer?.();
      return true;
    },
  };
}
