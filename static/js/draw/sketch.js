// A canvas that fills a panel, and plain marks on it. Places are in pixels.

import { batched, h } from "../ui/dom.js";
import { freshPen } from "./canvas.js";
import { palette } from "./palette.js";

/** @typedef {CanvasRenderingContext2D} Pen */

/** Lets the marks of shapes.js be placed in pixels too. @type {Projection} */
export const PIXELS = { size: Infinity, x: (x) => x, y: (y) => y, place: (x, y) => [x, y] };

/**
 * @param {HTMLElement} room an element of the class "fill"
 * @param {Store} store
 * @param {(pen: Pen, picture: Picture, width: number, height: number) => void} draw
 */
export function mountSketch(room, store, draw) {
  const canvas = room.appendChild(h("canvas", { "aria-hidden": true }));
  Object.assign(canvas.style, { width: "100%", height: "100%" });
  const paint = batched(() => {
    const { picture } = store.get();
    const { clientWidth: width, clientHeight: height } = room;
    if (picture && width) draw(freshPen(canvas, width, height), picture, width, height);
  });
  new ResizeObserver(paint).observe(room);
  store.watch(["picture", "theme"], paint);
}

/** @type {(pen: Pen, text: string, x: number, y: number, style?: {colour?: string, align?: CanvasTextAlign, font?: string}) => void} */
export function write(pen, text, x, y, { colour, align = "center", font = "12px" } = {}) {
  pen.font = `${font} ${palette().font}`;
  pen.fillStyle = colour ?? palette().muted;
  Object.assign(pen, { textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y);
}

/** @type {(pen: Pen, x: number, y: number, radius: number, fill: string, edge?: string, width?: number) => void} */
export function disc(pen, x, y, radius, fill, edge, width = 1.25) {
  Object.assign(pen, { fillStyle: fill, strokeStyle: edge ?? fill, lineWidth: width });
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
  if (edge) pen.stroke();
}
