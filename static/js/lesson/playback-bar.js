// The run bar of a step that plays a recording.

import { lengthOf, seek, stepOnShow, togglePlayback } from "../core/playback.js";
import { rangeInput } from "../ui/controls.js";
import { find, h, icon, iconButton, setText } from "../ui/dom.js";
import { sentence, whole } from "../ui/format.js";

/** Times the speed that the lesson's step names. */
const PACES = [0.1, 0.25, 0.5, 1, 2, 4, 10];
const SOLUTION_SECONDS = 1;
/** A tab that has been hidden goes on from where it was. */
const LONGEST_FRAME_MS = 250;

/** @param {Store} store */
export function mountPlaybackBar(store) {
  let pace = PACES.indexOf(1);
  let hurrying = false;

  const stepBy = (/** @type {number} */ steps) => seek(store, stepOnShow(store.get()) + steps);
  const play = h("button", { class: "primary play", onclick: () => togglePlayback(store) });
  const forward = h("button", { onclick: () => stepBy(1) });
  const [unitName, count] = [h("span"), h("b", { "data-testid": "playhead" })];
  const timeline = rangeInput({ "aria-label": "Timeline" }, (place) => seek(store, place));
  const [end, rate] = [h("span", { class: "value" }), h("span", { class: "value" })];
  const speed = rangeInput({ "aria-label": "Speed" }, (chosen) => {
    pace = chosen;
    show(store.get());
  });
  const bar = h(
    "section",
    { class: "transport playback", "aria-label": "Playback" },
    h(
      "div",
      { class: "cluster" },
      iconButton("reset", "Rewind", () => seek(store, 0), "Go back to the start."),
      iconButton("left", "Step back", () => stepBy(-1), "Go back one step."),
      play,
      forward,
    ),
    h("div", { class: "counters" }, h("div", {}, unitName, count)),
    h("div", { class: "track timeline" }, h("span", {}, "Timeline"), end, timeline.element),
    h("div", { class: "track speed" }, h("span", {}, "Speed"), rate, speed.element),
  );
  find(".stage").before(bar);

  /** @param {AppState} now */
  function show(now) {
    const unit = now.lessonStep?.playback?.unit;
    bar.hidden = !unit;
    if (!unit) return;
    const [here, last] = [stepOnShow(now), lengthOf(now)];
    setText(forward, `1 ${unit}`);
    forward.ariaLabel = `Step 1 ${unit}`;
    setText(unitName, unit === "ms" ? "Time, ms" : sentence(unit));
    setText(count, whole(here));
    setText(end, now.picture && !last ? "nothing changes" : `of ${whole(last)}`);
    timeline.show(here, last, `${here} of ${last}`);
    timeline.element.disabled = !last;
    setText(rate, `${PACES[pace]}×`);
    speed.show(pace, PACES.length - 1, `${PACES[pace]} times`);
  }

  let frame = 0;
  /** @type {(before: number) => void} */
  function roll(before) {
    frame = requestAnimationFrame((time) => {
      const now = store.get();
      const chosen = PACES[pace] * (now.lessonStep?.speed ?? 1);
      const perSecond = hurrying ? Math.max(chosen, lengthOf(now) / SOLUTION_SECONDS) : chosen;
      const seconds = Math.max(0, Math.min(time - before, LONGEST_FRAME_MS)) / 1000;
      roll(time);
      // Do not start on a recording that an edit is about to replace.
      if (!now.playhead && now.picture?.options !== now.options) return;
      seek(store, now.playhead + perSecond * seconds, true);
    });
  }

  store.watch(["picture", "playhead", "lessonStep"], show);
  store.watch(["rolling"], ({ rolling }) => {
    play.replaceChildren(icon(rolling ? "pause" : "play"), rolling ? "Pause" : "Play");
    cancelAnimationFrame(frame);
    if (rolling) roll(performance.now());
    else hurrying = false;
  });

  return {
    /** Plays a goal's solution from the start, briskly. */
    playThrough() {
      if (!store.get().lessonStep?.playback) return;
      hurrying = true;
      seek(store, 0, true);
    },
  };
}
