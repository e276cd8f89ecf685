// SVG as text, in the plain dialect that slide programs read.

import { h } from "../../ui/dom.js";

/** @typedef {Record<string, string | number | undefined>} Attributes */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** Text that can only be read as text. XML has no way to write control codes. */
export const escaped = (/** @type {string} */ text) =>
  text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const rounded = (/** @type {number} */ number) => Math.round(100 * number) / 100;

/** @type {(name: string, attributes: Attributes, markup?: string) => string} */
export function tag(name, attributes, markup = "") {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined && value !== "")
    .map(([key, value]) => {
      return ` ${key}="${typeof value === "number" ? rounded(value) : escaped(String(value))}"`;
    });
  return `<${name}${written.join("")}${markup ? `>${markup}</${name}>` : "/>"}`;
}

/** @type {(box: Box, by?: number) => Box} */
export const grown = ({ x, y, width, height }, by = 0) => ({
  x: x - by,
  y: y - by,
  width: Math.max(0, width + 2 * by),
  height: Math.max(0, height + 2 * by),
});

/** @param {DOMMatrix} matrix */
export const transformOf = ({ a, b, c, d, e, f }) =>
  `matrix(${[a, b, c, d, e, f].map((entry) => Number(entry.toFixed(4))).join(" ")})`;

let ids = 0;
export const newId = () => `part${++ids}`;

/** @type {(shape: string, markup: string) => string} */
export function clipped(shape, markup) {
  const id = newId();
  const definition = tag("defs", {}, tag("clipPath", { id }, shape));
  return definition + tag("g", { "clip-path": `url(#${id})` }, markup);
}

/** @type {(canvas: HTMLCanvasElement | string, box: Box) => string} */
export const image = (source, box) =>
  tag("image", {
    ...grown(box),
    preserveAspectRatio: "none",
    "xlink:href": typeof source === "string" ? source : source.toDataURL(),
  });

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
export function blankPen(width, height) {
  const canvas = h("canvas", { width: Math.ceil(width) || 1, height: Math.ceil(height) || 1 });
  return /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
}

const pixel = blankPen(1, 1);

/** Any CSS colour as #rrggbb and an opacity, found by painting with it. */
export function colourOf(/** @type {string} */ colour) {
  pixel.reset();
  pixel.fillStyle = "transparent";
  pixel.fillStyle = colour;
  pixel.fillRect(0, 0, 1, 1);
  const [r, g, b, a] = pixel.getImageData(0, 0, 1, 1).data;
  const hex = [r, g, b].map((level) => level.toString(16).padStart(2, "0"));
  return { hex: `#${hex.join("")}`, alpha: a / 255 };
}

/** @type {(part: "fill" | "stroke", colour: string, opacity?: number) => Attributes} */
export function paint(part, colour, opacity = 1) {
  const { hex, alpha } = colourOf(colour);
  const shown = alpha * opacity;
  return shown
    ? { [part]: hex, [`${part}-opacity`]: shown < 1 ? shown.toFixed(3) : undefined }
    : { [part]: "none" };
}

/** @type {(font: string, text: string) => TextMetrics} */
export function measured(font, text) {
  pixel.font = font;
  return pixel.measureText(text);
}

/** The browser will not say which font "system-ui" is, but the width of some words gives it away. */
const SYSTEM_FONT = ["Segoe UI", "Roboto", "Noto Sans", "DejaVu Sans", "Ubuntu", "Cantarell"].find(
  (name) => {
    const width = (/** @type {string} */ font) => measured(`99px ${font}`, "Weights 123").width;
    return width(`"${name}", monospace`) === width("system-ui");
  },
);

/**
 * Only browsers know the keywords for the system's fonts, so common fonts are named after them.
 * @param {{fontFamily: string, fontSize: string, fontWeight: string, fontStyle: string}} style
 * @returns {Attributes}
 */
export function fontOf({ fontFamily, fontSize, fontWeight, fontStyle }) {
  const family = fontFamily
    .replaceAll('"', "'")
    .replace(/^system-ui/, (keyword) => (SYSTEM_FONT ? `'${SYSTEM_FONT}'` : keyword))
    .replace(/ -apple-system,/, "")
    .replace(/sans-serif$/, "'Helvetica Neue', Arial, sans-serif")
    .replace(/\bmath$/, "math, 'Cambria Math', 'STIX Two Math', serif");
  return {
    "font-family": family,
    "font-size": Number.parseFloat(fontSize),
    "font-weight": fontWeight === "bold" || Number(fontWeight) > 500 ? "bold" : undefined,
    "font-style": fontStyle === "italic" ? "italic" : undefined,
  };
}
