// Fills the slots in a step's formulas with the present picture's numbers.

import { at } from "../core/paths.js";
import { setText } from "../ui/dom.js";
import { fixed } from "../ui/format.js";

/** @type {(value: unknown, decimals: string) => string} */
function spell(value, decimals) {
  if (value === null || value === undefined) return "undefined";
  if (Array.isArray(value)) return `(${value.map((part) => spell(part, decimals)).join(", ")})`;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "number") return String(value);
  const tidy = Math.abs(value) < 1e-9 ? 0 : value;
  if (decimals) return fixed(tidy, Number(decimals)).replace(/^−([0.]+)$/, "$1");
  if (Number.isInteger(tidy) && Math.abs(tidy) < 1e9) return String(tidy).replace("-", "−");
  // A number that someone typed is shown whole, so that sums with it come out right.
  const typed = Number(tidy.toFixed(4)) === tidy;
  return fixed(tidy, typed || Math.abs(tidy) < 0.01 ? 4 : 2).replace(/\.?0+$/, "");
}

/**
 * @param {HTMLElement} root
 * @param {Picture} picture
 * @param {number} now the step of a recording that is on show
 * @param {boolean} unworked whether the step is as it opens
 */
export function fillSlots(root, picture, now, unworked = false) {
  for (const slot of /** @type {NodeListOf<HTMLElement>} */ (
    root.querySelectorAll("[data-live]")
  )) {
    const { live = "", style, decimals = "" } = slot.dataset;
    const text = spell(at(picture, live.replace(/\.now\b/, `.${now}`)), decimals);
    // A number that is still as the step opened with it is a given, which holding leaves on show.
    if (unworked) slot.dataset.opening = text;
    slot.toggleAttribute("data-given", slot.dataset.opening === text);
    const negative = text.startsWith("−");
    if (style === "signed")
      setText(slot, negative ? `\u2005−\u2005${text.slice(1)}` : `\u2005+\u2005${text}`);
    else setText(slot, style === "factor" && negative ? `(${text})` : text);
  }
}
