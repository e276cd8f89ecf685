// The next update as arrows, drawn to scale in the plane that holds x and w.

import { freshPen, projection } from "../draw/canvas.js";
import { css, palette } from "../draw/palette.js";
import { arrow, label, polyline } from "../draw/shapes.js";
import { h, setText } from "../ui/dom.js";
import { fixed } from "../ui/format.js";

/**
 * @typedef {object} Correction
 * @property {number} r
 * @property {number} y
 * @property {number} score
 * @property {number} new_score
 * @property {number | null} angle
 * @property {number | null} new_angle
 * @property {{x: number[], w: number[], new_w: number[]}} arrows
 */

const ORIGIN = [0, 0];
const PADDING = 44;
const degrees = (/** @type {number | null} */ angle) =>
  angle === null ? "none" : `${fixed(angle, 0)}°`;

/** @type {(arrows: number[][], width: number, height: number) => Projection} */
function viewOf(arrows, width, height) {
  const along = [-1, ...arrows.map(([x]) => x)];
  const [left, right] = [Math.min(...along), Math.max(...along)];
  const top = Math.max(...arrows.map(([, y]) => y));
  const scale = Math.min((width - 2 * PADDING) / (right - left), (height - 2 * PADDING) / top);
  const size = Math.max(width, height);
  const [x, y] = [(left + right - width / scale) / 2, (top + height / scale) / 2];
  /** @type {Range2[]} */
  const bounds = [
    [x, x + size / scale],
    [y - size / scale, y],
  ];
  return projection(bounds, size);
}

/** @type {(pen: CanvasRenderingContext2D, view: Projection) => void} */
function drawSides(pen, view) {
  const { ofClass, muted, strongLine, font } = palette();
  const divide = view.x(0);
  pen.globalAlpha = 0.1;
  pen.fillStyle = css(ofClass(0));
  pen.fillRect(0, 0, divide, view.size);
  pen.fillStyle = css(ofClass(1));
  pen.fillRect(divide, 0, view.size, view.size);
  pen.globalAlpha = 1;
  const ends = [view.place(divide, 0), view.place(divide, view.size)];
  polyline(pen, view, ends, { colour: strongLine, width: 1, dash: [4, 4] });
  Object.assign(pen, { font: `12px ${font}`, fillStyle: muted, textAlign: "right" });
  pen.fillText("y = 0", divide - 8, 18);
  pen.textAlign = "left";
  pen.fillText("y = 1", divide + 8, 18);
}

/** @type {(pen: CanvasRenderingContext2D, view: Projection, correction: Correction) => void} */
function drawArrows(pen, view, { r, y, angle, arrows: { x, w, new_w } }) {
  const { ink, muted, accent, ofClass, positive, negative } = palette();
  if (angle !== null) {
    const turn = (angle * Math.PI) / 180;
    Object.assign(pen, { strokeStyle: muted, lineWidth: 1.5 });
    pen.beginPath();
    pen.arc(view.x(0), view.y(0), 28, -turn, 0);
    pen.stroke();
    label(pen, view, ORIGIN, `θ = ${degrees(angle)}`, muted, [0, 18]);
  }
  arrow(pen, view, ORIGIN, x, { colour: css(ofClass(r)), width: 3 });
  label(pen, view, x, "x", ink, [0, 18]);
  arrow(pen, view, ORIGIN, w, { colour: ink, width: 3 });
  const outward = w[0] > new_w[0] ? 1 : -1;
  label(pen, view, w, "w", ink, [16 * outward, 0]);
  if (r === y) return;
  const colour = css(r > y ? positive : negative);
  arrow(pen, view, w, new_w, { colour, width: 3 });
  label(pen, view, [(w[0] + new_w[0]) / 2, w[1]], "η(r − y)x", colour, [0, -16]);
  arrow(pen, view, ORIGIN, new_w, { colour: accent, width: 3, dash: [7, 5] });
  label(pen, view, new_w, "new w", accent, [-34 * outward, 14]);
}

/** @param {Correction} correction */
function outcome({ r, y }) {
  if (r === y) return `r = y = ${r}: right, so w stays`;
  return `r = ${r}, y = ${y}: ${r ? "add" : "subtract"} ηx`;
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store }) {
  const canvas = h("canvas");
  const summary = "The vectors x, w, the change and the new w";
  const room = h("div", { class: "fill", role: "img", "aria-label": summary }, canvas);
  const [verdict, score, angle] = [h("span", { class: "subtitle" }), h("b"), h("b")];
  element.append(
    h("header", {}, h("h2", {}, "The next update"), verdict),
    room,
    h(
      "div",
      { class: "changes" },
      h("p", {}, h("span", { class: "label" }, "Score w·x"), score),
      h("p", {}, h("span", { class: "label" }, "Angle θ, with bias"), angle),
    ),
  );

  function draw() {
    /** @type {Correction | undefined} */
    const correction = store.get().picture?.studies.correction;
    const { clientWidth: width, clientHeight: height } = room;
    if (!correction || !width) return;
    setText(verdict, outcome(correction));
    setText(score, `${fixed(correction.score, 2)} → ${fixed(correction.new_score, 2)}`);
    setText(angle, `${degrees(correction.angle)} → ${degrees(correction.new_angle)}`);
    const pen = freshPen(canvas, width, height);
    const view = viewOf(Object.values(correction.arrows), width, height);
    drawSides(pen, view);
    drawArrows(pen, view, correction);
  }

  new ResizeObserver(draw).observe(room);
  store.watch(["picture", "theme"], draw);
}
