// Holds each step's results back until the class has guessed. The style sheet does the hiding.

import { pageSwitch } from "./switches.js";

/**
 * @param {Store} store
 * @param {import("./presenting.js").Step | undefined} step
 * @param {() => void} onSwitch
 */
export function mountHold(store, step, onSwitch) {
  const root = document.documentElement;
  const veil = (/** @type {boolean} */ on) => root.toggleAttribute("data-held", on);
  /** @param {boolean} on */
  function onChange(on) {
    veil(on);
    queueMicrotask(onSwitch);
  }
  const options = { lasting: true, onChange };
  const holding = pageSwitch("holding", "hold", "Hold results back", "H", options);
  // The playground has no steps, so there each new run is a new question.
  if (!step) store.watch(["run"], () => veil(holding.isOn()));
  else {
    // Until a step has been worked, all that it shows is given.
    const mark = () => root.toggleAttribute("data-unworked", step.isUnworked());
    mark();
    store.watch(["step", "picture", "playhead"], mark);
  }

  return {
    ...holding,
    /** A step that is reached going forwards is held. One that is gone back to has been seen. */
    arrive: (/** @type {number} */ by) => veil(by > 0 && holding.isOn()),
    /** @returns {boolean} whether there was anything to reveal */
    reveal() {
      if (!root.hasAttribute("data-held")) return false;
      veil(false);
      // The lecturer's own experiment is the result, if there has been one.
      if (!store.get().lessonStep?.goal || step?.isUnworked()) step?.answer();
      return true;
    },
  };
}
