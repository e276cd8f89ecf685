import { togglePlayback } from "../core/playback.js";

/**
 * Space plays and pauses; the usual keys undo and redo.
 * @param {App} app
 */
export function mountShortcuts({ store, editor }) {
  /** A button that was clicked keeps the focus, but Space is not meant for it. */
  let byPointer = false;
  addEventListener("pointerdown", () => {
    byPointer = true;
  });
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (target.matches("input.number, textarea")) return;
    const key = event.key.toLowerCase();
    if (key === "tab") byPointer = false;
    const takesSpace =
      target.matches("select") ||
      (!byPointer && target.matches("button, summary, [type=checkbox]"));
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
