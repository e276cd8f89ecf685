// Lies over the error chart, and takes the run to the epoch under the pointer.

import { h } from "../../ui/dom.js";
import { ARROWS } from "../../ui/keys.js";

export const MARGIN = { l: 52, r: 22, t: 8, b: 36 };
/** A longer run would not be there at once. */
const FARTHEST = 100_000;
/** An arrow key multiplies or divides the epoch by this. */
const STRIDE = 1.25;

export const firstEpoch = (/** @type {Picture} */ picture) =>
  picture.options.fit_history.ahead ? 10 : 1;

/** The chart ends at a power of ten, so that its axis seldom changes. */
export const lastEpoch = (/** @type {Picture} */ { state, options }) =>
  10 ** Math.ceil(Math.log10(Math.max(1000, state.epoch, options.fit_history.ahead)));

/** @param {App} app */
export function scrubber({ store, editor, player }) {
  const element = h("div", {
    class: "scrubber",
    role: "slider",
    tabindex: 0,
    "aria-label": "Epoch on the error chart",
    "aria-valuemin": 0,
    "aria-valuenow": 0,
  });
  element.style.inset = `${MARGIN.t}px ${MARGIN.r}px ${MARGIN.b}px ${MARGIN.l}px`;
  let gesture = {};
  /** The axis as it was when the drag began. */
  let ends = [1, 1];
  /** Where the run is, or is on its way to. */
  let wanted = 0;

  /** A run repeats exactly, so any epoch is reached by training to it from the start. */
  function goTo(/** @type {number} */ epoch) {
    wanted = Math.min(FARTHEST, epoch);
    editor.restart({}, gesture);
    player.step({ epochs: wanted });
  }

  /** @param {PointerEvent} event */
  function follow({ clientX }) {
    const { left, width } = element.getBoundingClientRect();
    const share = Math.max(0, Math.min(1, (clientX - left) / width));
    goTo(Math.round(Number((ends[0] * (ends[1] / ends[0]) ** share).toPrecision(2))));
  }

  element.addEventListener("pointerdown", (event) => {
    const { picture } = store.get();
    if (event.button !== 0 || !picture) return;
    gesture = {};
    ends = [firstEpoch(picture), lastEpoch(picture)];
    element.setPointerCapture(event.pointerId);
    follow(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (element.hasPointerCapture(event.pointerId)) follow(event);
  });
  element.addEventListener("keydown", (event) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    goTo(way[0] > way[1] ? Math.ceil(wanted * STRIDE) || 1 : Math.floor(wanted / STRIDE));
  });
  store.watch(["state"], ({ state }) => {
    if (state) wanted = state.epoch;
  });
  store.watch(["picture"], ({ picture }) => {
    if (!picture) return;
    element.ariaValueNow = String(picture.state.epoch);
    element.ariaValueMax = String(lastEpoch(picture));
  });
  return element;
}
