// The engine's formulas as elements: _{…} goes below the line and ^{…} above it.

import { h } from "../../ui/dom.js";
import { significant } from "../../ui/format.js";

/** @param {string} text */
export function typeset(text) {
  return text.split(/((?:[_^]\{[^}]*\})+)/).map((part, i) => {
    if (i % 2 === 0) return part;
    const [above, below] = [/\^\{(.*?)\}/, /_\{(.*?)\}/].map((script) => part.match(script)?.[1]);
    if (!above || !below) return h(above ? "sup" : "sub", {}, above ?? below ?? "");
    return h("span", { class: "scripts" }, h("span", {}, above), h("span", {}, below));
  });
}

/** The same for a screen reader. */
export const spoken = (/** @type {string} */ text) => text.replace(/[_^]\{(.*?)\}/g, "$1");

/**
 * An equation's pattern with its numbers. It may break only before a term.
 * @param {import("./cursor.js").Equation} equation
 * @param {number} row
 */
export function filled({ pattern, numbers, digits }, row) {
  const [start, ...pieces] = pattern.split("#");
  const text = pieces.reduce((before, after, slot) => {
    const number = significant(numbers[row][slot], digits);
    const negative = number.startsWith("−");
    const unclear = after.startsWith("^")
      ? /[−e]/.test(number)
      : negative && !/(^|[([])$/.test(before);
    return before + (unclear ? `(${number})` : number) + after;
  }, start);
  return text
    .split(/ (?=[+/] )/)
    .flatMap((term) => [h("span", { class: "term" }, ...typeset(term)), " "]);
}
