// A presentation clicker sends Page Up and Page Down, or arrows, to whatever has the focus.

import { isProjected } from "./projector.js";

/** @type {Record<string, number | undefined>} */
const WAYS = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 };
const USES_ARROWS =
  "input:not([type=checkbox]), select, [role=tab], [role=slider], [role=application], .formulas";
const OWNS_ITS_KEYS = "textarea, dialog, [popover]";
const TEXT_BOX = "input:not([type=range], [type=checkbox])";

/** @param {(by: number) => void} turn */
export function mountClicker(turn) {
  /** @type {Element | null} What has the focus only because it was clicked, or is finished with. */
  let resting = null;
  addEventListener(
    "pointerup",
    () => {
      resting = document.activeElement?.matches(TEXT_BOX) ? null : document.activeElement;
    },
    true,
  );

  /** @param {KeyboardEvent} event */
  function isTurn({ key, target, altKey, ctrlKey, metaKey, shiftKey }) {
    if (!WAYS[key] || altKey || ctrlKey || metaKey || shiftKey) return false;
    if (/** @type {Element} */ (target).closest(OWNS_ITS_KEYS)) return false;
    if (isProjected || key === "ArrowLeft" || key === "ArrowRight") return true;
    // At a desk, the keys that scroll go on doing so.
    return key.startsWith("Page") && document.documentElement.scrollHeight <= innerHeight;
  }

  /** @param {KeyboardEvent} event */
  function take(event) {
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    // This also enters a number that was being typed, on the step that it was meant for.
    if (document.activeElement?.closest("main")) Object(document.activeElement).blur();
    turn(WAYS[event.key] ?? 0);
  }

  // First, ahead of the control: at the projector, one that was merely clicked has no claim.
  addEventListener(
    "keydown",
    (event) => {
      const target = /** @type {Element} */ (event.target);
      if (target.matches(TEXT_BOX) && !WAYS[event.key])
        resting = event.key === "Enter" ? target : null;
      if (event.key === "Tab") resting = null;
      if (isProjected && isTurn(event) && (target === resting || event.key.startsWith("Page")))
        take(event);
    },
    true,
  );
  // Then after it: whatever keys it had no use for.
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (!isTurn(event) || event.defaultPrevented) return;
    const scrolls = target.matches(".reading") && /Up|Down/.test(event.key);
    if (event.key.startsWith("Page") || !(scrolls || target.closest(USES_ARROWS))) take(event);
  });
}
