// A canvas pen that draws as usual, and also writes down each mark as SVG.

import { h } from "../../ui/dom.js";
import {
  blankPen,
  clipped,
  escaped,
  fontOf,
  image,
  measured,
  paint,
  rounded,
  tag,
  transformOf,
} from "./markup.js";

/** Slide programs crawl beyond this, so a busier canvas is kept as an image. */
const MOST_MARKS = 8000;
const TURN = 2 * Math.PI;
const ANCHORS = { center: "middle", right: "end", end: "end", left: "", start: "" };

/** @typedef {{marks: string[] | null, width: number, height: number}} Tracing null if it failed */

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} density canvas pixels to each CSS pixel
 * @param {Tracing} tracing is filled in
 * @returns {CanvasRenderingContext2D}
 */
export function tracingPen(pen, density, tracing) {
  let path = "";
  /** @type {string[][]} The clipping shapes in force, at each depth of saving. */
  const clips = [[]];
  const matrix = () => new DOMMatrix().scale(1 / density).multiply(pen.getTransform());
  const giveUp = () => Object.assign(tracing, { marks: null });

  /** @type {(x: number, y: number) => string} */
  function at(x, y) {
    const point = matrix().transformPoint({ x, y });
    return `${rounded(point.x)} ${rounded(point.y)}`;
  }

  /** @param {string} mark */
  function add(mark) {
    const count = tracing.marks?.push(clips.flat().reduce((all, d) => clipped(d, all), mark)) ?? 0;
    if (count > MOST_MARKS || pen.globalCompositeOperation !== "source-over") giveUp();
  }

  /** @type {(command: string, ...numbers: number[]) => void} */
  function extend(command, ...numbers) {
    if (!numbers.every(Number.isFinite)) return;
    const places = numbers.flatMap((x, i) => (i % 2 ? [] : [at(x, numbers[i + 1])]));
    path += (path ? command : "M") + places.join(" ");
  }

  /** @type {CanvasRenderingContext2D["ellipse"]} */
  function ellipse(x, y, wide, high, tilt, from, to, backwards) {
    const way = backwards ? -1 : 1;
    const span = way * (to - from);
    const sweep = way * (span >= TURN ? TURN : ((span % TURN) + TURN) % TURN);
    const frame = new DOMMatrix().translate(x || 0, y || 0).rotate((360 * tilt) / TURN);
    /** On the curve at an angle, or some way along its tangent there. */
    const place = (/** @type {number} */ angle, along = 0) => {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const local = { x: wide * (cos - along * sin), y: high * (sin + along * cos) };
      const point = frame.transformPoint(local);
      return [point.x, point.y];
    };
    if (!Number.isFinite(x + y)) return;
    const reach = (4 / 3) * Math.tan(sweep / 16);
    extend("L", ...place(from));
    for (const quarter of [0, 1, 2, 3]) {
      const [start, end] = [quarter, quarter + 1].map((n) => from + (n * sweep) / 4);
      extend("C", ...place(start, reach), ...place(end, -reach), ...place(end));
    }
  }

  /** @type {(x: number, y: number, width: number, height: number) => string} */
  const rectangle = (x, y, width, height) =>
    `M${at(x, y)}L${at(x + width, y)} ${at(x + width, y + height)} ${at(x, y + height)}Z`;

  const filled = () => paint("fill", String(pen.fillStyle), pen.globalAlpha);
  const stroked = (zoom = Math.hypot(matrix().a, matrix().b)) => ({
    fill: "none",
    ...paint("stroke", String(pen.strokeStyle), pen.globalAlpha),
    "stroke-width": zoom * pen.lineWidth,
    "stroke-linecap": pen.lineCap,
    "stroke-linejoin": pen.lineJoin,
    "stroke-dasharray": pen.getLineDash().join(" "),
  });

  /** @type {(style: import("./markup.js").Attributes, text: string, x: number, y: number) => void} */
  function write(style, text, x, y) {
    const font = h("span").style;
    font.font = pen.font;
    // Few programs know other baselines than the alphabetic one.
    const drop =
      measured(pen.font, text).fontBoundingBoxAscent - pen.measureText(text).fontBoundingBoxAscent;
    const place = { x, y: y + drop, transform: transformOf(matrix()) };
    const anchor = { "text-anchor": ANCHORS[pen.textAlign] };
    add(tag("text", { ...place, ...anchor, ...fontOf(font), ...style }, escaped(String(text))));
  }

  /** @type {(source: HTMLCanvasElement, ...numbers: number[]) => void} */
  function drawImage(source, ...numbers) {
    if (numbers.length < 4) return void giveUp();
    const [x, y, across, down] = numbers.slice(-4);
    const { a, d, e, f } = matrix();
    // When zoomed in, most of the image lies off the canvas.
    const [left, top] = [Math.max(0, a * x + e), Math.max(0, d * y + f)];
    const width = Math.min(tracing.width, a * (x + across) + e) - left;
    const height = Math.min(tracing.height, d * (y + down) + f) - top;
    if (!(width > 0 && height > 0)) return;
    const copy = blankPen(width * density, height * density);
    copy.scale(copy.canvas.width / width, copy.canvas.height / height);
    copy.transform(a, 0, 0, d, e - left, f - top);
    copy.globalAlpha = pen.globalAlpha;
    copy.imageSmoothingEnabled = pen.imageSmoothingEnabled;
    Reflect.apply(copy.drawImage, copy, [source, ...numbers]);
    add(image(copy.canvas, { x: left, y: top, width, height }));
  }

  /** @type {(use: (rule?: string) => unknown) => (argument?: unknown) => unknown} A Path2D cannot be read. */
  const withPath = (use) => (argument) =>
    argument instanceof Path2D ? giveUp() : path && use(argument ? String(argument) : undefined);

  /** @type {Partial<Record<string, (...values: never[]) => unknown>> & Partial<Record<keyof CanvasPath, (...values: number[]) => unknown>>} */
  const building = {
    moveTo: (x, y) => extend("M", x, y),
    lineTo: (x, y) => extend("L", x, y),
    bezierCurveTo: (...numbers) => extend("C", ...numbers),
    quadraticCurveTo: (...numbers) => extend("Q", ...numbers),
    arc: (x, y, radius, from, to, back) => ellipse(x, y, radius, radius, 0, from, to, !!back),
    ellipse: (x, y, a, b, tilt, from, to, back) => ellipse(x, y, a, b, tilt, from, to, !!back),
    arcTo: giveUp,
    closePath() {
      path &&= `${path}Z`;
    },
    rect(x, y, width, height) {
      path += rectangle(x, y, width, height);
    },
    roundRect(x, y, width, height, radius) {
      const r = Math.min(radius, width / 2, height / 2);
      if (!(r >= 0)) return giveUp();
      extend("M", x + width, y + r);
      for (const [corner, right] of [1, 0, 0, 1].entries()) {
        const centre = [right ? x + width - r : x + r, corner < 2 ? y + height - r : y + r];
        ellipse(centre[0], centre[1], r, r, 0, (corner * TURN) / 4, ((corner + 1) * TURN) / 4);
      }
      path += "Z";
    },
  };

  /** @type {Partial<CanvasRenderingContext2D>} */
  const marking = {
    beginPath() {
      path = "";
    },
    save: () => clips.push([]),
    restore: () => clips.length > 1 && clips.pop(),
    clip: withPath(() => clips.at(-1)?.push(tag("path", { d: path }))),
    fill: withPath((rule) => add(tag("path", { d: path, ...filled(), "fill-rule": rule }))),
    stroke: withPath(() => add(tag("path", { d: path, ...stroked() }))),
    fillRect: (...box) => add(tag("path", { d: rectangle(...box), ...filled() })),
    strokeRect: (...box) => add(tag("path", { d: rectangle(...box), ...stroked() })),
    fillText: (text, x, y) => write(filled(), text, x, y),
    strokeText: (text, x, y) => write(stroked(1), text, x, y),
    drawImage: Object(drawImage),
    clearRect: giveUp,
    putImageData: giveUp,
  };

  const notes = Object({ ...building, ...marking });
  return new Proxy(pen, {
    set: (_, name, value) => Reflect.set(pen, name, value),
    get(_, name) {
      const member = Reflect.get(pen, name);
      if (typeof member !== "function") return member;
      return (/** @type {unknown[]} */ ...values) => {
        if (tracing.marks) notes[name]?.(...values);
        return member.apply(pen, values);
      };
    },
  });
}
