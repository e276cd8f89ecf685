// Small pictures made of pixels, as SVG, so that they stay sharp at any size.

/**
 * @typedef {{pixels: number[], flipped: number[], target: number, chosen: number | null}} Copy
 * @typedef {object} NoiseTest
 * @property {number} copies
 * @property {number} right
 * @property {number} accuracy
 * @property {(number | null)[]} class_accuracy
 * @property {Copy[]} shown
 * @typedef {object} Reading what the `characters` study finds
 * @property {number[]} scores
 * @property {number[]} outputs
 * @property {number} top_score
 * @property {number | null} chosen
 * @property {number} ink
 * @property {NoiseTest | null} noisy
 */

/** @type {(tag: string, attributes: Record<string, unknown>, ...children: Element[]) => SVGElement} */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {number[]} pixels */
export const inked = (pixels) => [...pixels.keys()].filter((j) => pixels[j] >= 0.5);

/**
 * An SVG path with a square in each of some pixels.
 * @type {(indices: number[], columns: number, inset?: number) => string}
 */
export function squares(indices, columns, inset = 0.04) {
  const side = 1 - 2 * inset;
  const corner = (/** @type {number} */ j) =>
    `M${(j % columns) + inset} ${Math.floor(j / columns) + inset}`;
  return indices.map((j) => `${corner(j)}h${side}v${side}h${-side}z`).join("");
}

/**
 * A character in the text's colour. Pixels that noise has flipped carry a dot.
 * @type {(pixels: number[], columns: number, flipped?: number[]) => SVGElement}
 */
export const glyph = (pixels, columns, flipped = []) =>
  svg(
    "svg",
    { viewBox: `0 0 ${columns} ${pixels.length / columns}`, "aria-hidden": true },
    svg("path", { d: squares([...pixels.keys()], columns), fill: "var(--sunken)" }),
    svg("path", { d: squares(inked(pixels), columns), fill: "currentColor" }),
    svg("path", { d: squares(flipped, columns, 0.36), fill: "var(--line-strong)" }),
  );

/** @type {(x: number, y: number, text: string, name?: string) => SVGElement} Centred on a place. */
export function svgText(x, y, text, name = "") {
  const centred = { "text-anchor": "middle", "dominant-baseline": "central" };
  return Object.assign(svg("text", { x, y, class: name, ...centred }), { textContent: text });
}
