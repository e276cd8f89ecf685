// The buttons and keys that choose what a page with panels shows.

import { find } from "./dom.js";
import { mountHold } from "./hold.js";
import { isCompact, isEmbedded, isProjected } from "./projector.js";
import { mountRunKeys } from "./shortcuts.js";
import { mountSpotlight } from "./spotlight.js";
import { pageSwitch } from "./switches.js";

/**
 * @param {App} app
 * @param {() => void} [answer] works a lesson's step through
 */
export function stageTools(app, answer) {
  const stage = find(".stage");
  const { picker, fill, shortcut, lacksCompanion } = mountSpotlight(stage);
  const hold = mountHold(app.store, answer);
  const words = answer ? "Show the step's text" : "Show data and settings";
  const text = pageSwitch("text", "text", words, "T", {
    onChange: (on) => on && beside.set(false),
  });
  const beside = pageSwitch("beside", "beside", "Two panels side by side", "W", {
    onChange: (on) => on && text.set(false),
  });
  text.set(isEmbedded && !isProjected && Boolean(answer));

  /** Whether it was the step, and not the lecturer, that put two panels side by side. */
  let paired = false;
  function pair() {
    if (paired) beside.set(false);
    paired = !beside.isOn() && !text.isOn() && lacksCompanion();
    if (paired) beside.set(true);
  }
  if (isCompact && answer) {
    pair();
    stage.addEventListener("filled", pair);
  }

  function showAnswer() {
    hold.arrive(0);
    answer?.();
  }

  mountRunKeys(app);
  const switches = [fill];
  if (isCompact) switches.push(...(answer ? [beside, text] : [text]));
  if (!isEmbedded) switches.push(hold);
  /** @type {import("./shortcuts.js").Shortcut[]} */
  const shortcuts = [
    { keys: ["Space"], does: "Play or pause" },
    ...(answer ? [{ keys: ["A"], does: "Show the answer", act: showAnswer }] : []),
    shortcut,
    ...switches.map((one) => one.shortcut),
    { keys: ["Ctrl Z", "Ctrl Y"], does: "Undo, redo" },
  ];
  return { hold, fill, shortcuts, buttons: [picker, ...switches.map((one) => one.button)] };
}
