// What a picture leaves out: the things that are only of use to someone with a pointer.

const CONTROLS = [
  "button > .icon, .toolbar, .grips, .cursor, .hoverlayer, .popover, .stepper > button, .slicer > .cluster, textarea",
  "input:is([type=range], [type=checkbox]), .control:has([type=checkbox])",
  ":is(button, .button):is(.chip, .quiet, .primary, .square, .grip, :has(> .icon))",
  "button:is([aria-selected=false], .segments > [aria-pressed=false])",
].join(", ");

/** Where a hint may stand. Users' names do not stand alone in these. */
const ASIDES = ".subtitle, .label, .caption, .prompt, figcaption, h2, p:not(.held)";
const HINT = /(^|; |(?<=\. ))(click|drag|press|point at|draw|hover|tap)\b[ ,]/i;

/** Whether a button or menu only says which of several things is on show. */
export const isChoice = (/** @type {Element} */ element) =>
  element.matches("[role=tab], [role=tablist], .segments, .segments > *, select, input, .stepper");

/** @param {Element} element */
export function isControl(element) {
  // A chip with a swatch is also an entry of the key.
  if (element.matches("button:has(> .swatch)")) return false;
  if (element.matches(CONTROLS)) return true;
  const parts = [...element.children].filter((child) => !child.matches(".label, [hidden]"));
  const holds = element.matches("div") && parts.length > 0;
  // A row of controls goes with its labels, and a box goes with the hint that it holds.
  if (holds && parts.every((part) => isControl(part) || isOnlyHint(part))) return true;
  // Other buttons are part of the picture, as a unit or a pixel is, unless they are just a word.
  const worded = element.matches("button:not(:has(*))") && /\p{L}{2}/u.test(element.textContent);
  return worded && !isChoice(element) && !element.closest("table");
}

/** @param {Element} element */
const isOnlyHint = (element) => element.matches("p") && isHint(element.textContent);

/** How much of a text comes before any hint. @param {Text} node */
export function lengthToKeep({ data, parentElement }) {
  const start = parentElement?.matches(ASIDES) ? data.search(HINT) : -1;
  return start < 0 ? data.length : start;
}

export const isHint = (/** @type {string} */ text) => text.search(HINT) === 0;
