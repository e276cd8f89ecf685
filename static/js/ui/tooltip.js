// One tooltip for the page. Any element with data-help gets it, by pointer or by keyboard.

import { h } from "./dom.js";

const DELAY_MS = 450;
const GAP = 8;
const tip = h("div", { id: "tooltip", role: "tooltip", popover: "manual" });
let timer = 0;

/**
 * Puts a floating element beside a box, and inside the window.
 * @param {HTMLElement} element
 * @param {{left: number, right: number, top: number, bottom: number}} box
 */
export function placeNear(element, box) {
  const { width, height } = element.getBoundingClientRect();
  const left = Math.min((box.left + box.right - width) / 2, innerWidth - width - GAP);
  const below = box.bottom + GAP + height < innerHeight;
  element.style.left = `${Math.max(GAP, left)}px`;
  element.style.top = `${below ? box.bottom + GAP : Math.max(GAP, box.top - GAP - height)}px`;
}

/**
 * @param {string} text
 * @param {Parameters<typeof placeNear>[1]} box
 */
export function showTip(text, box) {
  tip.textContent = text;
  tip.togglePopover(true);
  placeNear(tip, box);
}

export function hideTip() {
  clearTimeout(timer);
  tip.togglePopover(false);
}

/** @param {Event} event */
function offerHelp({ type, target }) {
  hideTip();
  if (!(target instanceof Element) || (type === "focusin" && !target.matches(":focus-visible")))
    return;
  const owner = target.closest("[data-help]");
  const help = owner?.getAttribute("data-help");
  if (owner && help)
    timer = setTimeout(() => showTip(help, owner.getBoundingClientRect()), DELAY_MS);
}

export function mountTooltip() {
  document.body.append(tip);
  for (const type of ["pointerover", "focusin"]) addEventListener(type, offerHelp);
  for (const type of ["pointerdown", "focusout", "keydown", "scroll"]) {
    addEventListener(type, hideTip, true);
  }
}
