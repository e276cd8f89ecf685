// The slide after a playlist's last stop. It covers that stop, so going back finds it as it was.

import { h } from "../ui/dom.js";
import { INDEX } from "./stops.js";
import { walk } from "./walk.js";

/** @type {HTMLElement | null} */
let slide = null;

/** @param {boolean} covered */
function cover(covered) {
  for (const part of document.body.querySelectorAll(":scope > :is(main, .masthead, .lectern)"))
    part.toggleAttribute("inert", covered);
}

export function showEnd() {
  slide = h(
    "section",
    { class: "playlist-end", "aria-label": "End of the playlist", tabindex: "-1" },
    h("p", {}, "End of the playlist"),
    h("h1", {}, walk?.playlist.title ?? ""),
    h(
      "div",
      { class: "cluster" },
      h("button", { onclick: () => turnAtEnd(-1) }, "Back to the last stop"),
      h("a", { class: "button primary", href: INDEX }, "All lessons"),
    ),
  );
  cover(true);
  document.body.appendChild(slide).focus();
}

/** Back leaves the slide, and onward leads nowhere. @returns {boolean} whether it was on show */
export function turnAtEnd(/** @type {number} */ by) {
  if (!slide) return false;
  if (by < 0) {
    slide.remove();
    slide = null;
    cover(false);
  }
  return true;
}
