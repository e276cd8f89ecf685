// The page's own SVG, Plotly's included, with its styles and transforms written out in full.

import { escaped, fontOf, grown, paint, tag, transformOf } from "./markup.js";

const GEOMETRY = "d points x y dx dy x1 y1 x2 y2 cx cy r rx ry width height".split(" ");
/** How far each baseline lies above the alphabetic one, in ems. */
const DROPS = { middle: 0.27, central: 0.35, hanging: 0.75, "text-before-edge": 0.9 };

/** @param {Element} element */
const geometryOf = (element) =>
  Object.fromEntries(GEOMETRY.map((name) => [name, element.getAttribute(name) ?? undefined]));

/** @type {(style: CSSStyleDeclaration) => import("./markup.js").Attributes} */
function inkOf(style) {
  const fill = paint("fill", style.fill, Number(style.fillOpacity));
  const stroke = paint("stroke", style.stroke, Number(style.strokeOpacity));
  const width = Number.parseFloat(style.strokeWidth);
  if (stroke.stroke === "none" || !width) return fill;
  return {
    ...fill,
    ...stroke,
    "stroke-width": width,
    "stroke-linecap": style.strokeLinecap,
    "stroke-linejoin": style.strokeLinejoin,
    "stroke-dasharray": style.strokeDasharray.replace(/px|none/g, ""),
  };
}

/** @type {(parent: Element) => string} */
function runsOf(parent) {
  const runs = [...parent.childNodes].map((node) => {
    if (node instanceof Text) return escaped(node.data);
    if (!(node instanceof SVGGraphicsElement)) return "";
    const style = getComputedStyle(node);
    const font = fontOf(style);
    const { x, y, dx, dy } = geometryOf(node);
    const shift = dy?.endsWith("em") ? Number.parseFloat(dy) * Number(font["font-size"]) : dy;
    const lift = style.getPropertyValue("baseline-shift").replace(/^(0px|baseline)$/, "");
    return tag("tspan", { x, y, dx, dy: shift, "baseline-shift": lift, ...font }, runsOf(node));
  });
  return runs.join("");
}

/** @type {(text: SVGTextElement, style: CSSStyleDeclaration, matrix: DOMMatrix) => string} */
function traceLabel(text, style, matrix) {
  const font = fontOf(style);
  const drop = (Object(DROPS)[style.dominantBaseline] ?? 0) * Number(font["font-size"]);
  const place = { ...geometryOf(text), transform: transformOf(matrix.translate(0, drop)) };
  const look = { ...place, "text-anchor": style.textAnchor, ...font };
  const ink = inkOf(style);
  // A halo goes beneath the letters.
  const halo = ink.stroke ? tag("text", { ...look, ...ink }, runsOf(text)) : "";
  return halo + tag("text", { ...look, ...paint("fill", style.fill) }, runsOf(text));
}

/** @param {SVGGraphicsElement} element */
const matrixOf = (element) => DOMMatrix.fromMatrix(element.getScreenCTM() ?? undefined);

/**
 * @param {SVGGraphicsElement} element with no shapes inside it
 * @param {CSSStyleDeclaration} style
 * @returns {import("./words.js").Piece}
 */
export function traceShape(element, style) {
  const box = grown(element.getBoundingClientRect(), 1);
  const [matrix, ink] = [matrixOf(element), inkOf(style)];
  if (ink.fill === "none" && !ink.stroke) return { box, markup: "" };
  if (element instanceof SVGTextElement) return { box, markup: traceLabel(element, style, matrix) };
  const symbol = element instanceof SVGUseElement && document.querySelector(element.href.baseVal);
  if (symbol instanceof SVGSymbolElement) {
    const zoom = Number(element.ownerSVGElement?.clientWidth) / symbol.viewBox.baseVal.width;
    const parts = [...symbol.children].map((part) => tag(part.localName, geometryOf(part)));
    const transform = transformOf(matrix.scale(zoom));
    return { box, markup: tag("g", { transform, ...ink }, parts.join("")) };
  }
  const shape = { ...geometryOf(element), transform: transformOf(matrix), ...ink };
  return { box, markup: tag(element.localName, shape) };
}

/** @type {(element: SVGGraphicsElement, style: CSSStyleDeclaration) => DOMRect | null} Plotly clips to rectangles. */
export function windowOf(element, style) {
  const id = style.clipPath.match(/#([^")]+)/)?.[1];
  const shape = document.getElementById(id ?? "")?.firstElementChild;
  if (!(shape instanceof SVGRectElement)) return null;
  const [x, y, width, height] = [shape.x, shape.y, shape.width, shape.height].map(
    ({ baseVal }) => baseVal.value,
  );
  const own = shape.transform.baseVal.consolidate()?.matrix;
  const { a, d, e, f } = matrixOf(element).multiply(own);
  return new DOMRect(a * x + e, d * y + f, a * width, d * height);
}
