// A button in the masthead, and the card that it drops.

import { h, icon, setText } from "../ui/dom.js";
import { placeNear } from "../ui/tooltip.js";

/** @type {(symbol: string, label: string, help: string) => HTMLButtonElement} */
export const mastheadButton = (symbol, label, help) =>
  h("button", { class: "quiet", "data-help": help }, icon(symbol), h("span", {}, label));

/**
 * @param {HTMLButtonElement} opener
 * @param {() => void} onOpen
 */
export function createMenu(opener, onOpen) {
  const status = h("p", { role: "status" });
  const attributes = { popover: "auto", role: "dialog", "aria-label": opener.textContent };
  const card = h("div", { class: "popover share-menu", ...attributes }, status);
  const position = () => placeNear(card, opener.getBoundingClientRect());
  opener.ariaHasPopup = "dialog";
  opener.popoverTargetElement = card;

  /** @type {(text: string, tone?: string) => void} */
  function say(text, tone = "") {
    setText(status, text);
    status.className = tone;
  }

  card.addEventListener("beforetoggle", ({ newState }) => {
    if (newState !== "open") return;
    say("");
    onOpen();
    requestAnimationFrame(position);
  });
  addEventListener("resize", position);
  return { card, say };
}
