// The buttons and keys that choose what a page with panels shows.

import { find } from "./dom.js";
import { mountHold } from "./hold.js";
import { isCompact, isEmbedded, isProjected } from "./projector.js";
import { mountRunKeys } from "./shortcuts.js";
import { mountSpotlight } from "./spotlight.js";
import { pageSwitch } from "./switches.js";

/**
 * @param {App} app
 * @param {import("./presenting.js").Step} [step]
 */
export function stageTools(app, step) {
  const stage = find(".stage");
  const { picker, fill, shortcut, lacksCompanion, lacksSecond, measure, turn } =
    mountSpotlight(stage);
  const hold = mountHold(app.store, step, pair);
  const words = step ? "Show the step's text" : "Show data and settings";
  const text = pageSwitch("text", "text", words, "T", {
    onChange: (on) => on && beside.set(false),
  });
  const beside = pageSwitch("beside", "beside", "Two panels side by side", "W", {
    onChange(on) {
      if (on) text.set(false);
      measure();
    },
  });
  text.set(isEmbedded && !isProjected && Boolean(step));

  /** Whether it was the step, and not the lecturer, that put two panels side by side. */
  let paired = false;
  function pair() {
    if (!isCompact || !step) return;
    if (paired) beside.set(false);
    // A class that is to guess needs the givens in both panels.
    const wanted = hold.isOn() ? lacksSecond() : lacksCompanion();
    paired = !beside.isOn() && !text.isOn() && wanted;
    if (paired) beside.set(true);
    // Some panels are too wide to have another beside them even so.
    if (paired && lacksSecond() && !lacksCompanion()) {
      paired = false;
      beside.set(false);
    }
  }
  pair();
  stage.addEventListener("filled", pair);

  function showAnswer() {
    hold.arrive(0);
    step?.answer();
  }

  function startAgain() {
    step?.startAgain();
    hold.arrive(1);
  }

  mountRunKeys(app);
  const switches = [fill];
  if (isCompact) switches.push(...(step ? [beside, text] : [text]));
  if (!isEmbedded) switches.push(hold);
  /** @type {import("./shortcuts.js").Shortcut[]} */
  const shortcuts = [
    { keys: ["Space"], does: "Play or pause" },
    ...(step
      ? [
          { keys: ["A"], does: "Show the answer", act: showAnswer },
          { keys: ["R"], does: "Start this step again", act: startAgain },
        ]
      : []),
    shortcut,
    ...switches.map((one) => one.shortcut),
    { keys: ["Ctrl Z", "Ctrl Y"], does: "Undo, redo" },
  ];
  const turnPanel = (/** @type {number} */ by) => Boolean(isProjected && step && turn(by));
  return {
    hold,
    fill,
    turnPanel,
    shortcuts,
    buttons: [picker, ...switches.map((one) => one.button)],
  };
}
