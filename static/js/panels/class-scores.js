// Each discriminant on its own: its side of the plane, its score for x, and what comes of that.

import { freshPen, projection } from "../draw/canvas.js";
import { classMarker, drawPoints } from "../draw/markers.js";
import { css, palette } from "../draw/palette.js";
import { zeroLine } from "../draw/shapes.js";
import { h, rebuilder, setText } from "../ui/dom.js";
import { fixed, subscript } from "../ui/format.js";

/**
 * @typedef {object} Found
 * @property {number[][]} weights
 * @property {number[][] | null} pairs
 * @property {number[]} scores
 * @property {number} positive
 * @property {number | null} choice
 * @property {number[] | null} exponentials
 * @property {number[] | null} probabilities
 */

const MAP_SIZE = 128;
/** @type {Record<string, string[]>} */
const HEADINGS = {
  thresholds: ["Unit", "Score g", "Output y"],
  largest: ["Unit", "Score g", "Largest?"],
  pairwise: ["Pair", "Score g", "Winner"],
  softmax: ["Unit", "Score o", "exp o", "Output y"],
};

/**
 * Tints the side of a line where its score is positive.
 * @type {(pen: CanvasRenderingContext2D, view: Projection, weights: number[], k: number) => void}
 */
function tintSide(pen, view, [w0, w1, w2], k) {
  const length = Math.hypot(w1, w2);
  if (!length) return;
  const far = 10 * view.size;
  pen.save();
  pen.translate(view.x((-w0 * w1) / length ** 2), view.y((-w0 * w2) / length ** 2));
  pen.rotate(Math.atan2(-w2, w1));
  Object.assign(pen, { fillStyle: css(palette().ofClass(k)), globalAlpha: 0.25 });
  pen.fillRect(0, -far, far, 2 * far);
  pen.restore();
}

/** @type {(canvas: HTMLCanvasElement, picture: Picture, index: number) => void} */
function drawMap(canvas, { studies, grid, data, marker }, index) {
  const { weights, pairs } = /** @type {Found} */ (studies.multiclass);
  const [row, pair] = [weights[index], pairs?.[index]];
  const [pen, view] = [freshPen(canvas, MAP_SIZE, MAP_SIZE), projection(grid.bounds, MAP_SIZE)];
  const opposite = row.map((w) => -w);
  tintSide(pen, view, row, pair?.[0] ?? index);
  if (pair) tintSide(pen, view, opposite, pair[1]);
  zeroLine(pen, view, row, { colour: palette().ink, width: 1.25 });
  const seen = (/** @type {unknown} */ _, /** @type {number} */ t) =>
    pair?.includes(data.targets[t]) ?? true;
  const points = { ...data, inputs: data.inputs.filter(seen), targets: data.targets.filter(seen) };
  drawPoints(pen, points, view, 2.6);
  if (!marker) return;
  Object.assign(pen, { strokeStyle: palette().accent, fillStyle: palette().surface, lineWidth: 3 });
  pen.beginPath();
  pen.arc(view.x(marker[0]), view.y(marker[1]), 4, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}

/** @type {(text: string, from: number, to: number, colour: string) => Node[]} Ends are 0 to 1. */
function meter(text, from, to, colour) {
  const bar = h("i");
  const [left, width] = [Math.min(from, to), Math.abs(to - from)].map((at) => `${100 * at}%`);
  Object.assign(bar.style, { left, width, background: `var(--${colour})` });
  return [h("b", {}, text), h("span", { class: "track" }, bar)];
}

/** @type {(k: number, data: Points) => (Node | string)[]} */
const named = (k, { classes }) => [classMarker(k), ` ${classes?.[k]}`];

/** @type {(picture: Picture, index: number) => (Node | string)[][]} */
function cellsOf({ studies, options, data }, index) {
  const { scores, pairs, choice, exponentials, probabilities } = /** @type {Found} */ (
    studies.multiclass
  );
  const g = scores[index];
  const reach = Math.max(5, ...scores.map(Math.abs));
  const score = meter(fixed(g, 2), 0.5, 0.5 + g / reach / 2, g > 0 ? "positive" : "negative");
  if (probabilities) {
    const y = probabilities[index];
    const exponential = h("b", {}, fixed(exponentials?.[index], 3));
    return [score, [exponential], meter(fixed(y, 3), 0, y, `class-${index}`)];
  }
  if (pairs) return [score, g ? named(pairs[index][g > 0 ? 0 : 1], data) : ["a draw"]];
  const [on, yes, no] =
    options.multiclass.rule === "largest"
      ? [choice === index, "yes", "no"]
      : [g > 0, "1: fires", "0: silent"];
  return [score, [h("span", { class: on ? "answer on" : "answer" }, on ? yes : no)]];
}

/** @type {(picture: Picture) => (Node | string)[]} */
function verdict({ studies, data }) {
  const { choice, pairs, positive, scores } = /** @type {Found} */ (studies.multiclass);
  if (choice !== null) {
    const tied = !pairs && scores.filter((g) => g === scores[choice]).length > 1;
    return [tied ? "A tie, which goes to the first: " : "x goes to ", ...named(choice, data)];
  }
  if (pairs) return ["Undecided: no class wins all its contests"];
  return [`Undecided: ${positive ? `${positive} units fire` : "no unit fires"}`];
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  const table = h("table");
  const outcome = h("p", { class: "outcome-line", "data-testid": "class-choice" });
  element.append(h("header", {}, h("h2", {}, "Each discriminant at x")), table, outcome);
  const rebuild = rebuilder(table);

  store.watch(["picture", "theme"], ({ picture }) => {
    if (!picture) return;
    const { scores, pairs } = /** @type {Found} */ (picture.studies.multiclass);
    const { rule } = picture.options.multiclass;
    const headings = HEADINGS[rule];
    rebuild([rule, scores.length], () => [
      h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text))),
      ...scores.map(() => {
        const head = h("th", { scope: "row" }, h("span"), h("canvas", { "aria-hidden": true }));
        return h("tr", {}, head, ...headings.slice(1).map(() => h("td")));
      }),
    ]);
    for (const [index, row] of [...table.rows].slice(1).entries()) {
      const [head, ...cells] = row.cells;
      const [symbol, canvas] = head.children;
      const letter = rule === "softmax" ? "o" : "g";
      setText(symbol, letter + subscript(pairs?.[index].join("") ?? index));
      drawMap(/** @type {HTMLCanvasElement} */ (canvas), picture, index);
      for (const [i, parts] of cellsOf(picture, index).entries())
        cells[i].replaceChildren(...parts);
    }
    outcome.replaceChildren(...verdict(picture));
  });
}
