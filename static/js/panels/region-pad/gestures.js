// What the pointer and the keys do on the pad.

import { snapped } from "../../ui/format.js";
import { ARROWS } from "../../ui/keys.js";
import { samePlace, spliced, withoutUnfinished } from "./outlines.js";

/**
 * @typedef {import("./outlines.js").Outline} Outline
 * @typedef {import("./outlines.js").Corner} Corner
 * @typedef {object} Pad
 * @property {() => Projection} view
 * @property {() => Outline[]} outlines
 * @property {(outlines: Outline[], gesture?: unknown) => boolean} edit false if there is no room
 * @property {(place: number[]) => void} draw puts the next corner there
 * @property {(place: number[] | null) => void} point
 * @property {(corner: Corner | null) => void} choose
 * @property {ReturnType<typeof import("./grips.js").mountGrips>} grips
 */

/** Corners fall on a grid, so that edges which look in line really are. Shift makes it finer. */
const strideOf = (/** @type {{shiftKey: boolean}} */ event) => (event.shiftKey ? 0.1 : 0.5);

/** @type {(area: HTMLElement, store: Store, pad: Pad) => void} */
export function listen(area, store, { view, outlines, edit, draw, point, choose, grips }) {
  /** @type {(place: number[], stride: number) => number[]} */
  const onGrid = (place, stride) =>
    store
      .get()
      .bounds.map(([low, high], i) => snapped(Math.min(high, Math.max(low, place[i])), stride));

  /** @param {MouseEvent} event */
  function placeOf(event) {
    const { left, top } = area.getBoundingClientRect();
    return view().place(event.clientX - left, event.clientY - top);
  }

  /** @type {(grip: import("./grips.js").Grip, gesture?: unknown) => boolean} */
  function takeHold({ at, adds, place }, gesture) {
    if (adds && !edit(spliced(outlines(), at, 0, onGrid(place, 0.01)), gesture)) return false;
    choose(at);
    grips.focus(at);
    return true;
  }

  /** @type {{at: Corner, moved: boolean} | null} Kept until the next press, for its click to see. */
  let drag = null;
  area.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const grip = grips.of(event.target);
    drag = grip ? { at: grip.at, moved: false } : null;
    if (!grip) return;
    event.preventDefault();
    if (takeHold(grip, drag)) area.setPointerCapture(event.pointerId);
  });
  area.addEventListener("pointermove", (event) => {
    if (!drag || !area.hasPointerCapture(event.pointerId)) {
      return point(grips.of(event.target) ? null : placeOf(event));
    }
    const place = onGrid(placeOf(event), strideOf(event));
    const corner = outlines()[drag.at[0]]?.corners[drag.at[1]];
    if (!corner || samePlace(corner, place)) return;
    drag.moved = true;
    edit(spliced(outlines(), drag.at, 1, place), drag);
  });
  area.addEventListener(
    "pointerleave",
    ({ pointerType }) => pointerType === "touch" || point(null),
  );
  area.addEventListener("click", (event) => {
    const grip = grips.of(event.target);
    // A key or a screen reader clicks a button with no press before it.
    if (grip && !event.detail) {
      if (outlines()[grip.at[0]].closed) takeHold(grip);
      else draw(grip.place);
    } else if (drag) {
      const outline = outlines()[drag.at[0]];
      if (outline && !outline.closed && !drag.moved) draw(outline.corners[drag.at[1]]);
    } else {
      point(placeOf(event));
      draw(onGrid(placeOf(event), strideOf(event)));
    }
  });

  let cursor = [0, 0];
  area.addEventListener("focus", () => area.matches(":focus-visible") && point(cursor));
  area.addEventListener("blur", () => point(null));
  area.addEventListener("keydown", (event) => {
    const grip = grips.of(event.target);
    const arrow = ARROWS[event.key];
    const stride = strideOf(event);
    if (arrow && !grip?.adds) {
      const [x, y] = grip?.place ?? cursor;
      const place = onGrid([x + stride * arrow[0], y - stride * arrow[1]], stride);
      if (grip) edit(spliced(outlines(), grip.at, 1, place));
      else {
        cursor = place;
        point(cursor);
      }
    } else if (grip && !grip.adds && ["Delete", "Backspace"].includes(event.key)) {
      choose(null);
      edit(spliced(outlines(), grip.at, 1));
      if (!area.contains(document.activeElement)) area.focus();
    } else if (!grip && ["Enter", " "].includes(event.key)) draw(cursor);
    else if (event.key === "Escape") edit(withoutUnfinished(outlines()));
    else return;
    event.preventDefault();
  });
  area.addEventListener("focusin", ({ target }) => {
    const grip = grips.of(target);
    if (grip && !grip.adds) choose(grip.at);
  });
}
