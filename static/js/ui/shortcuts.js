// The page's keys, and the list of them that ? opens.

import { togglePlayback } from "../core/playback.js";
import { toggle } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";

/**
 * One line of the list. With `act`, its keys are single characters that do something.
 * @typedef {{keys: string[], does: string, act?: (key: string) => void}} Shortcut
 */

const LETTERS_OFF = "perceptarium.letter-keys-off";
const TYPING = "input:not([type=range], [type=checkbox]), textarea";

/**
 * Space plays and pauses; the usual keys undo and redo.
 * @param {App} app
 */
export function mountRunKeys({ store, editor }) {
  /** A control that was clicked keeps the focus, but Space is not meant for it. */
  let byPointer = false;
  addEventListener("pointerdown", () => {
    byPointer = true;
  });
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (target.matches(TYPING) || target.closest("dialog")) return;
    const key = event.key.toLowerCase();
    if (key === "tab") byPointer = false;
    const takesSpace = !byPointer && target.matches("select, button, summary, [type=checkbox]");
    const command = event.ctrlKey || event.metaKey;
    if (command && key === "z" && !event.shiftKey) editor.undo();
    else if (command && (key === "z" || key === "y")) editor.redo();
    else if (key === " " && !takesSpace) {
      const { lessonStep } = store.get();
      if (lessonStep && !lessonStep.playback && !lessonStep.controls.includes("transport")) return;
      if (byPointer && target instanceof HTMLButtonElement) target.blur();
      if (lessonStep?.playback) togglePlayback(store);
      else editor.toggle();
    } else return;
    event.preventDefault();
  });
}

/**
 * @param {Shortcut[]} shortcuts
 * @returns {() => void} opens the list
 */
export function mountShortcuts(shortcuts) {
  // Speech input types letters by accident, so they can be switched off.
  let letters = true;
  try {
    letters = !localStorage.getItem(LETTERS_OFF);
  } catch {
    // With storage blocked they start on.
  }

  function list() {
    const choice = toggle({ title: "Letters and digits act as keys", description: "" }, (on) => {
      letters = on;
      try {
        localStorage.setItem(LETTERS_OFF, on ? "" : "1");
      } catch {
        // The choice then lasts as long as the page.
      }
    });
    choice.show(letters);
    const rows = shortcuts.flatMap(({ keys, does }) => [
      h("dt", {}, ...keys.map((key) => h("kbd", {}, key))),
      h("dd", {}, does),
    ]);
    const dialog = openDialog("key-list", "Keys", h("dl", {}, ...rows), choice.element);
    dialog.addEventListener("keydown", ({ key }) => key === "?" && dialog.close());
  }

  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (!letters || event.defaultPrevented || target.matches(TYPING)) return;
    if (target.closest("dialog, [popover], [role=grid], select:focus-visible")) return;
    const key = event.key.toUpperCase();
    const act = key === "?" ? list : shortcuts.find(({ keys }) => keys.includes(key))?.act;
    if (!act) return;
    event.preventDefault();
    act(key);
  });
  return list;
}
