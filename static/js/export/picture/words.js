// The page's text and formulas as SVG text, each line where the browser has put it.

import { escaped, fontOf, measured, paint, tag } from "./markup.js";

/** @typedef {import("./markup.js").Box} Box */
/** @typedef {{box: Box, markup: string}} Piece */

/** Where Unicode's mathematical italics begin, for each alphabet. */
const ITALICS = /** @type {const} */ ([
  ["A", "Z", 0x1d434],
  ["a", "z", 0x1d44e],
  ["Α", "Ω", 0x1d6e2],
  ["α", "ω", 0x1d6fc],
]);

/** A formula's lone letter, as the browser sets it. */
function slanted(/** @type {string} */ text) {
  const alphabet = ITALICS.find(([first, last]) => first <= text && text <= last);
  if (!alphabet || text.length > 1) return text;
  if (text === "h") return "ℎ";
  return String.fromCodePoint(alphabet[2] + text.charCodeAt(0) - alphabet[0].charCodeAt(0));
}

/** @type {(style: CSSStyleDeclaration, text: string) => TextMetrics} */
const metricsOf = ({ fontStyle, fontWeight, fontSize, fontFamily }, text) =>
  measured(`${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`, text);

/** @type {(text: string, style: CSSStyleDeclaration, place: import("./markup.js").Attributes) => string} */
function written(text, style, place) {
  const look = {
    ...fontOf(style),
    ...paint("fill", style.color),
    "text-decoration": style.textDecorationLine.replace("none", ""),
  };
  const shown = style.textTransform === "uppercase" ? text.toUpperCase() : text;
  return tag("text", { ...place, ...look }, escaped(shown));
}

/** @type {(text: string, style: CSSStyleDeclaration, box: Box, anchor?: "start" | "middle" | "end") => Piece} */
export function lineIn(text, style, box, anchor = "start") {
  const { fontBoundingBoxAscent: up, fontBoundingBoxDescent: down } = metricsOf(style, text);
  const y = box.y + (box.height + up - down) / 2;
  const x = box.x + box.width * { start: 0, middle: 0.5, end: 1 }[anchor];
  return { box, markup: written(text, style, { x, y, "text-anchor": anchor }) };
}

/** @type {(node: Text, length: number, style: CSSStyleDeclaration) => Piece[]} of its first characters */
export function traceText(node, length, style) {
  const range = new Range();
  /** @type {{start: number, end: number, box: DOMRect}[]} */
  const lines = [];
  /** @type {(start: number, end: number) => void} */
  function place(start, end) {
    range.setStart(node, start);
    range.setEnd(node, end);
    const boxes = range.getClientRects();
    if (boxes.length > 1 && end - start > 2) {
      // It breaks across lines, so its halves are placed apart.
      const half = (start + end) >> 1;
      place(start, half);
      return place(half, end);
    }
    const [box, last] = [boxes[0], lines.at(-1)];
    if (!box) return;
    if (last && Math.abs(last.box.y - box.y) < 2) {
      last.end = end;
      last.box.width = Math.max(last.box.width, box.right - last.box.x);
    } else lines.push({ start, end, box: DOMRect.fromRect(box) });
  }
  for (const { index, 0: word } of node.data.slice(0, length).matchAll(/[^ \t\n]+/g)) {
    place(index, index + word.length);
  }
  // In another font, words should still touch the subscript that follows them.
  const next = node.nextSibling;
  const anchor = next instanceof Element && next.matches("sub, sup, .scripts") ? "end" : "start";
  return lines.map(({ start, end, box }) =>
    lineIn(node.data.slice(start, end), style, box, anchor),
  );
}

/** @type {(token: Element, style: CSSStyleDeclaration, box: DOMRect) => string} */
function traceToken(token, style, box) {
  const plain = token.textContent.trim();
  const text = style.textTransform === "math-auto" ? slanted(plain) : plain;
  const { actualBoundingBoxAscent: up, actualBoundingBoxDescent: down } = metricsOf(style, text);
  // A token's box fits its ink, so a taller one has been stretched, as brackets and sums are.
  const stretch =
    box.height > up + down + 3 && token.localName === "mo" && box.height / (up + down);
  const [x, y] = [box.x + box.width / 2, box.y + (box.height + (stretch || 1) * (up - down)) / 2];
  const transform = `translate(${x} ${y}) scale(1 ${stretch || 1})`;
  const place = { ...(stretch ? { transform } : { x, y }), "text-anchor": "middle" };
  return up + down > 0 ? written(text, style, place) : "";
}

/** What a MathML element draws for itself. @type {typeof traceToken} */
export function traceMath(element, style, box) {
  const [first, second] = [...element.children].map((child) => child.getBoundingClientRect());
  const rule = (/** @type {string} */ d) =>
    tag("path", { d, fill: "none", ...paint("stroke", style.color), "stroke-width": 0.8 });
  if (!first) return traceToken(element, style, box);
  if (element.localName === "mfrac" && element.getAttribute("linethickness") !== "0") {
    return rule(`M${box.x} ${(first.bottom + second.top) / 2}h${box.width}`);
  }
  if (element.localName !== "msqrt") return "";
  const hook = `M${box.x} ${box.y + 0.6 * box.height}L${(box.x + first.x) / 2} ${box.bottom}`;
  return rule(`${hook} ${first.x} ${box.y + 1}H${box.right}`);
}
