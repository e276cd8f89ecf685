// The backgrounds and borders that style sheets paint, as SVG shapes.

import { colourOf, grown, newId, paint, tag } from "./markup.js";

/** @typedef {import("./markup.js").Box} Box */

const MOST_REPEATS = 200;

/** Splits a CSS list at the commas that are outside brackets. */
function listed(/** @type {string} */ text) {
  let depth = 0;
  const parts = [""];
  for (const mark of text) {
    depth += Number(mark === "(") - Number(mark === ")");
    if (mark === "," && !depth) parts.push("");
    else parts[parts.length - 1] += mark;
  }
  return parts.map((part) => part.trim());
}

/** @type {(length: string | undefined, whole: number) => number} NaN for "auto" and the like */
const pixels = (length = "", whole) =>
  Number.parseFloat(length) * (length.endsWith("%") ? whole / 100 : 1);

/** @type {(stops: string[], length: number, repeats: boolean) => string} */
function stopsOf(stops, length, repeats) {
  const read = stops.map((stop, i) => {
    const [, colour, place] = stop.match(/^(\w+\([^)]*\))\s*(.*)/) ?? [];
    const at = pixels(place, length) / length;
    return { ...colourOf(colour), at: Number.isNaN(at) ? i / Math.max(1, stops.length - 1) : at };
  });
  const period = read[read.length - 1].at;
  // SVG would fade to transparent by way of black.
  const solid = read.find(({ alpha }) => alpha)?.hex;
  const rounds = repeats ? Math.min(MOST_REPEATS, Math.ceil(1 / period)) : 1;
  return Array.from({ length: rounds }, (_, round) =>
    read.map(({ hex, alpha, at }) =>
      tag("stop", {
        offset: Math.min(1, round * period + at).toFixed(4),
        "stop-color": alpha ? hex : solid,
        "stop-opacity": alpha,
      }),
    ),
  )
    .flat()
    .join("");
}

/** @type {(layer: string, size: string, box: Box, rx: number) => string} A layer with a size is centred. */
function gradient(layer, size, box, rx) {
  const [, repeats, kind, inside] = layer.match(/^(repeating-)?(\w+)-gradient\((.*)\)$/) ?? [];
  if (!kind) return "";
  const parts = listed(inside);
  const way = parts[0].includes("(") ? "" : String(parts.shift());
  const [across, down] = size.split(" ");
  const width = pixels(across, box.width) || box.width;
  const height = pixels(down, box.height) || box.height;
  const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
  const id = newId();
  const r = Math.hypot(width, height) / 2;
  const level = /right|left|90deg/.test(way);
  const ends = /left|top/.test(way) ? [1, 0] : [0, 1];
  const line = level
    ? { x1: ends[0], x2: ends[1], y1: 0, y2: 0 }
    : { x1: 0, x2: 0, y1: ends[0], y2: ends[1] };
  const circle = { gradientUnits: "userSpaceOnUse", cx: x + width / 2, cy: y + height / 2, r };
  const stops = stopsOf(parts, kind === "radial" ? r : level ? width : height, Boolean(repeats));
  const definition =
    kind === "radial"
      ? tag("radialGradient", { id, ...circle }, stops)
      : tag("linearGradient", { id, ...line }, stops);
  return (
    tag("defs", {}, definition) + tag("rect", { x, y, width, height, rx, fill: `url(#${id})` })
  );
}

/** @type {(colour: string, width: number, kind?: string) => import("./markup.js").Attributes} */
const line = (colour, width, kind) => ({
  fill: "none",
  ...paint("stroke", colour),
  "stroke-width": width,
  "stroke-dasharray": { dashed: `${3 * width} ${2 * width}`, dotted: `${width}` }[String(kind)],
});

/** @type {(box: Box, style: CSSStyleDeclaration, rx: number) => string[]} */
function borders(box, style, rx) {
  const sides = ["top", "right", "bottom", "left"].map((side) => {
    const [width, kind, colour] = ["width", "style", "color"].map((part) =>
      style.getPropertyValue(`border-${side}-${part}`),
    );
    const size = Number.parseFloat(width);
    return size && colourOf(colour).alpha ? { size, ...line(colour, size, kind) } : null;
  });
  if (sides[0] && new Set(sides.map((side) => JSON.stringify(side))).size === 1) {
    const { size, ...stroke } = sides[0];
    return [tag("rect", { ...grown(box, -size / 2), rx: Math.max(0, rx - size / 2), ...stroke })];
  }
  return sides.map((side, i) => {
    if (!side) return "";
    const { size, ...stroke } = side;
    const { x, y, width, height } = box;
    const inset = [y + size / 2, x + width - size / 2, y + height - size / 2, x + size / 2][i];
    // Rounded sides with no top are a matrix's brackets.
    if (rx && i % 2 && !sides[0]) {
      const tip = inset + (i === 1 ? -rx : rx);
      const [top, bottom] = [y + rx, y + height - rx];
      const d = `M${tip} ${y}Q${inset} ${y} ${inset} ${top}V${bottom}q0 ${rx} ${tip - inset} ${rx}`;
      return tag("path", { d, ...stroke });
    }
    const ends =
      i % 2
        ? { x1: inset, x2: inset, y1: y, y2: y + height }
        : { x1: x, x2: x + width, y1: inset, y2: inset };
    return tag("line", { ...ends, ...stroke });
  });
}

/** Shadows with no blur or offset, which the style sheets use as outlines. @type {typeof borders} */
const rings = (box, style, rx) =>
  listed(style.boxShadow).map((shadow) => {
    const [, colour, spread, inset] = shadow.match(/^(.*\)) 0px 0px 0px (\S+)px( inset)?/) ?? [];
    if (!colour) return "";
    const by = (inset ? -0.5 : 0.5) * Number(spread);
    const shape = { ...grown(box, by), rx: rx && Math.max(0, rx + by) };
    return tag("rect", { ...shape, ...line(colour, Number(spread)) });
  });

/** @type {(box: Box, style: CSSStyleDeclaration) => string} empty if nothing shows */
export function traceBox(box, style) {
  const { x, y, width, height } = box;
  if (!width || !height) return "";
  const rx = Math.min(pixels(style.borderTopLeftRadius, width) || 0, width / 2, height / 2);
  const fill = paint("fill", style.backgroundColor);
  const corners = style.clipPath.match(/^polygon\((.*)\)/)?.[1].split(", ");
  if (corners) {
    const points = corners
      .map((corner) => corner.split(" "))
      .map(([across, down]) => `${x + pixels(across, width)},${y + pixels(down, height)}`);
    return tag("polygon", { points: points.join(" "), ...fill });
  }
  const sizes = listed(style.backgroundSize);
  return [
    fill.fill === "none" ? "" : tag("rect", { ...grown(box), rx, ...fill }),
    ...listed(style.backgroundImage)
      .map((layer, i) => gradient(layer, sizes[i] ?? "", box, rx))
      .reverse(),
    ...borders(box, style, rx),
    ...rings(box, style, rx),
  ].join("");
}
