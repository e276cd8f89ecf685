// A button on every corner, and one on every edge that adds a corner there.

import { h, rebuilder } from "../../ui/dom.js";
import { middleOf } from "./outlines.js";

/** @typedef {{at: import("./outlines.js").Corner, adds: boolean, place: number[], label: string}} Grip */

/** Pixels from a corner within which an edge's button would be in the way. */
const ELBOW_ROOM = 26;

/** @type {(outlines: import("./outlines.js").Outline[], view: Projection) => Grip[]} */
function gripsOf(outlines, view) {
  const drawing = outlines.some(({ closed }) => !closed);
  return outlines.flatMap((outline, i) => {
    // While an outline is being drawn, a click on another one's corner is meant for the new one.
    if (drawing && outline.closed) return [];
    const name = `${outline.hole ? "hole" : "shape"} ${i + 1}`;
    return outline.corners.flatMap((place, j) => {
      /** @type {Grip} */
      const corner = { at: [i, j], adds: false, place, label: `Corner ${j + 1} of ${name}` };
      const middle = middleOf(outline, j);
      const room = Math.hypot(
        view.x(middle[0]) - view.x(place[0]),
        view.y(middle[1]) - view.y(place[1]),
      );
      if (drawing || room < ELBOW_ROOM) return [corner];
      const label = `Add a corner before corner ${j + 1} of ${name}`;
      return [{ ...corner, adds: true, place: middle, label }, corner];
    });
  });
}

/** @param {HTMLElement} area */
export function mountGrips(area) {
  const holder = area.appendChild(h("div"));
  const rebuild = rebuilder(holder);
  /** @type {Grip[]} */
  let grips = [];
  const buttons = () => /** @type {HTMLElement[]} */ ([...holder.children]);
  const help = "Arrow keys move it, and Delete removes it.";

  return {
    /** @type {(target: unknown) => Grip | undefined} */
    of: (target) => grips[buttons().indexOf(Object(target))],

    /** @param {import("./outlines.js").Corner} corner */
    focus(corner) {
      const index = grips.findIndex(({ at, adds }) => !adds && String(at) === String(corner));
      buttons()[index]?.focus({ preventScroll: true });
    },

    /** @type {(outlines: import("./outlines.js").Outline[], view: Projection, chosen: unknown) => void} */
    show(outlines, view, chosen) {
      grips = gripsOf(outlines, view);
      rebuild(
        grips.map(({ label }) => label),
        () =>
          grips.map(({ label, adds }) =>
            h("button", {
              class: adds ? "grip adds" : "grip",
              "aria-label": label,
              "aria-description": adds ? undefined : help,
            }),
          ),
      );
      for (const [i, button] of buttons().entries()) {
        const { place, at, adds } = grips[i];
        button.style.translate = `${view.x(place[0])}px ${view.y(place[1])}px`;
        button.classList.toggle("chosen", !adds && String(at) === String(chosen));
      }
    },
  };
}
