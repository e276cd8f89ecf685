/**
 * Space plays and pauses; the usual keys undo and redo.
 * @param {App} app
 */
export function mountShortcuts({ store, player, editor }) {
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (target.matches("input.number")) return;
    const key = event.key.toLowerCase();
    const command = event.ctrlKey || event.metaKey;
    if (command && key === "z" && !event.shiftKey) editor.undo();
    else if (command && (key === "z" || key === "y")) editor.redo();
    else if (key === " " && !target.matches("button, select, summary, [type=checkbox]")) {
      if (store.get().lessonStep?.controls.includes("transport") === false) return;
      player.toggle();
    } else return;
    event.preventDefault();
  });
}
