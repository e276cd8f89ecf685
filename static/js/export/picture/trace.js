// Walks through part of the page, and gives what it shows as pieces of SVG in painting order.

import { h } from "../../ui/dom.js";
import { traceBox } from "./boxes.js";
import { blankPen, clipped, grown, image, tag } from "./markup.js";
import { isChoice, isControl, lengthToKeep } from "./omitted.js";
import { traceShape, windowOf } from "./shapes.js";
import { lineIn, traceMath, traceText } from "./words.js";

/** @typedef {import("./markup.js").Box} Box */
/** @typedef {import("./words.js").Piece} Piece */
/** @typedef {{layer: Piece[], window: Box, opacity: number}} Setting what an element inherits */

/**
 * @typedef {object} Sources
 * @property {number} density pixels of an image to each CSS pixel
 * @property {Map<Element, import("./tracing-pen.js").Tracing>} tracings of canvases
 * @property {Map<Element, string>} scenes images of 3-D charts
 */

/** As a multiple of the area on show. */
const MOST_UNROLLED = 3;

/** @type {(a: Box, b: Box) => Box} */
function overlap(a, b) {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.min(a.y + a.height, b.y + b.height) - y };
}

/** @type {(setting: Setting, piece: Piece) => void} */
function put({ layer, window, opacity }, { box, markup }) {
  const seen = overlap(box, window);
  if (!markup || !(seen.width >= 0 && seen.height >= 0)) return;
  const faded = opacity < 1 ? tag("g", { opacity }, markup) : markup;
  const cut = seen.width < box.width - 0.5 || seen.height < box.height - 0.5;
  layer.push({ box: seen, markup: cut ? clipped(tag("rect", grown(window)), faded) : faded });
}

/** @type {(canvas: HTMLCanvasElement, style: CSSStyleDeclaration, box: Box, sources: Sources) => string} */
function traceCanvas(canvas, style, outer, { tracings, density }) {
  let box = grown(outer, -canvas.clientLeft);
  if (!canvas.width || !canvas.height || !box.width || !box.height) return "";
  if (style.objectFit === "contain") {
    const zoom = Math.min(box.width / canvas.width, box.height / canvas.height);
    const [width, height] = [zoom * canvas.width, zoom * canvas.height];
    box = {
      x: box.x + (box.width - width) / 2,
      y: box.y + (box.height - height) / 2,
      width,
      height,
    };
  }
  const tracing = tracings.get(canvas);
  if (tracing?.marks) {
    const { marks, width, height } = tracing;
    const transform = `translate(${box.x} ${box.y}) scale(${box.width / width} ${box.height / height})`;
    const drawing = tag("g", { transform }, marks.join(""));
    return marks.length ? clipped(tag("rect", box), drawing) : "";
  }
  // Enlarged here, because renderers differ over when to smooth.
  const copy = blankPen(box.width * density, box.height * density);
  copy.imageSmoothingEnabled = style.imageRendering !== "pixelated";
  copy.drawImage(canvas, 0, 0, copy.canvas.width, copy.canvas.height);
  return image(copy.canvas, box);
}

/** A pseudo-element cannot be measured, so one like it takes its place for a moment. */
function traceOrnament(/** @type {Element} */ element, /** @type {"before" | "after"} */ side) {
  const style = getComputedStyle(element, `::${side}`);
  if (style.content !== '""' || style.display === "none") return null;
  const double = h("span");
  for (const name of style) double.style.setProperty(name, style.getPropertyValue(name));
  element.classList.add(`without-${side}`);
  element[side === "before" ? "prepend" : "append"](double);
  const box = double.getBoundingClientRect();
  const markup = traceBox(box, getComputedStyle(double));
  double.remove();
  element.classList.remove(`without-${side}`);
  return { box, markup };
}

/**
 * The whole of a part that scrolls, if that is not much more and nothing lies in its way.
 * @type {(element: Element, root: Element) => Box | null}
 */
function unrolled(element, root) {
  const { x, y, bottom } = element.getBoundingClientRect();
  const { scrollWidth: width, scrollHeight: height, clientWidth, clientHeight } = element;
  const modest = width * height < MOST_UNROLLED * clientWidth * clientHeight;
  const overflows = width > clientWidth + 1 || height > clientHeight + 1;
  if (!overflows || !modest || element.scrollTop || element.scrollLeft) return null;
  const below = [...root.querySelectorAll("*")].some(
    (other) => other.getBoundingClientRect().top >= bottom - 1 && !element.contains(other),
  );
  return below ? null : { x, y, width, height };
}

/** @type {(root: Element, sources: Sources) => Piece[]} */
export function trace(root, sources) {
  /** @type {Piece[][]} Whatever is positioned is painted over whatever is not. */
  const layers = [[]];

  /** @type {(parent: Element, style: CSSStyleDeclaration, setting: Setting) => void} */
  function visitChildren(parent, style, setting) {
    for (const node of [...parent.childNodes]) {
      if (node instanceof Element) visit(node, setting);
      else if (node instanceof Text && style.visibility === "visible") {
        for (const line of traceText(node, lengthToKeep(node), style)) put(setting, line);
      }
    }
  }

  /** @type {(element: Element, style: CSSStyleDeclaration, box: DOMRect, setting: Setting) => boolean} whether that was all of it */
  function traceOwn(element, style, box, setting) {
    const add = (/** @type {string | undefined} */ markup = "") => put(setting, { box, markup });
    if (element instanceof SVGGraphicsElement && element.ownerSVGElement) {
      const isShape = element.matches(":not(g, a, svg)");
      if (isShape) put(setting, traceShape(element, style));
      return isShape;
    }
    if (!isChoice(element)) put(setting, { box, markup: traceBox(box, style) });
    const scene = sources.scenes.get(element);
    if (scene) add(image(scene, box));
    else if (element instanceof HTMLCanvasElement) add(traceCanvas(element, style, box, sources));
    else if (element instanceof HTMLInputElement)
      add(lineIn(element.value, style, box, "middle").markup);
    else if (element instanceof HTMLSelectElement) {
      add(lineIn(element.selectedOptions[0]?.text ?? "", style, box).markup);
    } else if (element instanceof MathMLElement) {
      add(traceMath(element, style, box));
      return !element.children.length;
    } else {
      for (const ornament of [traceOrnament(element, "before"), traceOrnament(element, "after")]) {
        if (ornament) put(setting, ornament);
      }
      return false;
    }
    return true;
  }

  /** @type {(element: Element, outer: Setting) => void} */
  function visit(element, outer) {
    const style = getComputedStyle(element);
    const unseen = style.display === "none" || style.clipPath === "inset(50%)";
    const defines = element instanceof SVGElement && element.matches("defs, title, clipPath");
    if (unseen || defines || !Number(style.opacity) || isControl(element)) return;
    const box = element.getBoundingClientRect();
    const setting = { ...outer, opacity: outer.opacity * Number(style.opacity) };
    if (style.position !== "static") {
      setting.layer = [];
      layers.push(setting.layer);
    }
    const window = element instanceof SVGGraphicsElement && windowOf(element, style);
    if (window) setting.window = overlap(setting.window, window);
    if (style.visibility === "visible" && traceOwn(element, style, box, setting)) return;
    if (style.overflow !== "visible") setting.window = overlap(setting.window, grown(box, 1));
    if (/auto|scroll/.test(style.overflow))
      setting.window = unrolled(element, root) ?? setting.window;
    visitChildren(element, style, setting);
  }

  const window = root.getBoundingClientRect();
  visitChildren(root, getComputedStyle(root), { layer: layers[0], window, opacity: 1 });
  return layers.flat();
}
