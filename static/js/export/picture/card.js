// A panel as one self-contained SVG, and that as a PNG.

import { lendPens } from "../../draw/canvas.js";
import { classMarker, pointsDrawn } from "../../draw/markers.js";
import { palette } from "../../draw/palette.js";
import { plotly } from "../../draw/plotly.js";
import { h } from "../../ui/dom.js";
import { className, shortened } from "../../ui/names.js";
import { blankPen, escaped, grown, tag } from "./markup.js";
import { lengthToKeep } from "./omitted.js";
import { trace } from "./trace.js";
import { tracingPen } from "./tracing-pen.js";

/** @typedef {import("./markup.js").Box} Box */
/** @typedef {import("./trace.js").Sources} Sources */

const WIDTH = 1920;
const MARGIN = 14;
const LONGEST_NAME = 60;
/** A picture is cropped to its ink, so its images may be enlarged this much more than its card. */
const CROPPING = 1.25;
/** Longer than any chart waits before it draws. */
const REDRAW_MS = 150;
const PATIENCE_MS = 4000;

const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Stops the run, and waits for its finest picture and for the charts to follow. */
async function holdStill(/** @type {App} */ { store, player }) {
  store.set({ playing: false, rolling: false });
  const deadline = performance.now() + PATIENCE_MS;
  await Promise.race([plotly, pause(PATIENCE_MS)]);
  while (!player.isAtRest() && performance.now() < deadline) await pause(30);
  await pause(REDRAW_MS);
}

/** @type {(card: HTMLElement, density: number) => Promise<Sources["scenes"]>} */
async function scenesOf(card, density) {
  const scenes = new Map();
  for (const chart of card.querySelectorAll(".js-plotly-plot:has(.gl-container canvas)")) {
    const { data, layout } = Object(chart);
    const { width, height } = layout;
    const figure = { data, layout, config: { plotGlPixelRatio: density } };
    const format = { format: "png", width, height, scale: density };
    scenes.set(chart, await (await plotly).toImage(figure, format));
  }
  return scenes;
}

/** @type {(boxes: Box[]) => Box} */
function around(boxes) {
  const [x, y, right, bottom] = boxes.reduce(
    ([left, top, right, bottom], { x, y, width, height }) => [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x + width),
      Math.max(bottom, y + height),
    ],
    [Infinity, Infinity, -Infinity, -Infinity],
  );
  return { x, y, width: right - x, height: bottom - y };
}

/**
 * Adds a line above or below a picture, laid out by the page.
 * @type {(line: HTMLElement, box: Box, above: boolean, sources: Sources) => import("./words.js").Piece[]}
 */
function traceBeside(line, { x, y, width, height }, above, sources) {
  const holder = document.body.appendChild(h("div", { class: "picture-line" }, line));
  holder.style.width = `${width}px`;
  const top = above ? y - holder.offsetHeight : y + height;
  Object.assign(holder.style, { left: `${x}px`, top: `${top}px` });
  const pieces = trace(holder, sources);
  holder.remove();
  return pieces;
}

/** @type {(card: HTMLElement, title: string, sources: Sources) => import("./words.js").Piece[]} */
function traceCard(card, title, sources) {
  const pieces = trace(card, sources);
  if (!pieces.length) throw new Error("there is nothing in this panel yet");
  const box = around(pieces.map((piece) => piece.box));
  const heading = card.querySelector("h2, [aria-selected=true]");
  const words = heading?.checkVisibility() && heading.firstChild;
  if (!words || (words instanceof Text && !lengthToKeep(words))) {
    pieces.push(...traceBeside(h("h2", {}, title), box, true, sources));
  }
  // On the page, the classes may be named only by the buttons that draw them.
  const canvases = [...card.querySelectorAll("canvas")].filter((one) => one.checkVisibility());
  const points = canvases.map((canvas) => pointsDrawn.get(canvas)).find(Boolean);
  const own = card.querySelector("[aria-label=Classes]:not([hidden])");
  const named =
    own && own.scrollHeight <= own.clientHeight + 2 && own.scrollWidth <= own.clientWidth;
  if (points?.classes && !named) {
    const names = points.classes.map((_, k) => shortened(className(points, k), LONGEST_NAME));
    const entries = names.map((name, k) => h("span", {}, classMarker(k), name));
    pieces.push(...traceBeside(h("div", { class: "key" }, ...entries), box, false, sources));
  }
  // Nobody can turn a picture's pages, so it says which part of the whole it has.
  const excerpts = [...card.querySelectorAll("[data-excerpt]")].map((part) =>
    h("span", {}, part.getAttribute("data-excerpt") ?? ""),
  );
  if (excerpts.length) {
    const all = around(pieces.map((piece) => piece.box));
    pieces.push(...traceBeside(h("div", { class: "key" }, ...excerpts), all, false, sources));
  }
  return pieces;
}

/** @type {(card: HTMLElement, title: string, app: App) => Promise<string>} */
export async function svgOf(card, title, app) {
  await holdStill(app);
  if (!card.clientWidth) throw new Error("that panel is no longer on show");
  const density = (CROPPING * WIDTH) / card.clientWidth;
  /** @type {Sources} */
  const sources = { density, tracings: new Map(), scenes: await scenesOf(card, density) };
  // Every canvas is painted again when the theme's name changes.
  const repaint = (/** @type {string} */ purpose) =>
    app.store.set({ theme: `${palette().theme}${purpose}` });
  lendPens((canvas, width, height) => {
    if (canvas.isConnected && !card.contains(canvas)) return null;
    const tracing = { marks: [], width, height };
    sources.tracings.set(canvas, tracing);
    return { density, wrap: (pen) => tracingPen(pen, density, tracing) };
  });
  try {
    repaint(", traced");
    await pause(REDRAW_MS);
    return assembled(traceCard(card, title, sources), title);
  } finally {
    lendPens(null);
    repaint("");
  }
}

/** @type {(pieces: import("./words.js").Piece[], title: string) => string} */
function assembled(pieces, title) {
  const { x, y, width, height } = grown(around(pieces.map(({ box }) => box)), MARGIN);
  const zoom = WIDTH / width;
  const size = { width: WIDTH, height: Math.round(zoom * height) };
  const drawing = pieces.map(({ markup }) => markup).join("\n");
  const content = [
    tag("title", {}, escaped(title)),
    tag("rect", { ...size, fill: palette().surface }),
    tag("g", { transform: `scale(${zoom}) translate(${-x} ${-y})` }, drawing),
  ];
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    ...size,
    viewBox: `0 0 ${size.width} ${size.height}`,
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${tag("svg", attributes, content.join("\n"))}\n`;
}

/** @type {(svg: string) => Promise<Blob>} */
export async function pngOf(svg) {
  const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  const picture = h("img", { src });
  await picture.decode().finally(() => URL.revokeObjectURL(src));
  const pen = blankPen(picture.naturalWidth, picture.naturalHeight);
  pen.drawImage(picture, 0, 0);
  const png = await new Promise((resolve) => pen.canvas.toBlob(resolve));
  if (!png) throw new Error("the browser could not make so large a picture");
  return png;
}
