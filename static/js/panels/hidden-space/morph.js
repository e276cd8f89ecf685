// A slider, and a button that plays it, from the input plot to hidden space.

import { rangeInput } from "../../ui/controls.js";
import { h, icon, prefersStillness } from "../../ui/dom.js";

const STOPS = 50;
/** The picture rests at the input for a moment, so that the eye can find it. */
const REST_MS = 500;
const TRAVEL_MS = 2200;

/** @param {(share: number) => void} onMove from 0 at the input to 1 in hidden space */
export function morphControl(onMove) {
  let playing = 0;
  const help = "Slides every point from its place in the input to its place in this layer.";
  const range = rangeInput(
    { "aria-label": "From input to hidden space", "data-help": help },
    (stop) => {
      cancelAnimationFrame(playing);
      moveTo(stop / STOPS);
    },
  );

  /** @param {number} share */
  function moveTo(share) {
    range.show(Math.round(share * STOPS), STOPS, `${Math.round(100 * share)}% of the way`);
    onMove(share);
  }

  function play() {
    cancelAnimationFrame(playing);
    if (prefersStillness.matches) return moveTo(range.element.valueAsNumber ? 0 : 1);
    const start = performance.now() + REST_MS;
    playing = requestAnimationFrame(function advance(now) {
      const time = Math.min(1, Math.max(0, (now - start) / TRAVEL_MS));
      moveTo((1 - Math.cos(Math.PI * time)) / 2);
      if (time < 1) playing = requestAnimationFrame(advance);
    });
  }

  const element = h(
    "div",
    { class: "morph" },
    h(
      "button",
      { onclick: play, "data-help": "Watch the input grid bend." },
      icon("play"),
      "Morph",
    ),
    h("span", { class: "label" }, "input"),
    range.element,
    h("span", { class: "label" }, "hidden"),
  );
  return {
    element,
    finish() {
      cancelAnimationFrame(playing);
      moveTo(1);
    },
  };
}
