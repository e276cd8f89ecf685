// Units as small pictures of where they are on, joined by their non-zero weights.

import { freshPen, projection } from "../../draw/canvas.js";
import { css, mix, palette } from "../../draw/palette.js";
import { fillUnit } from "../../draw/threshold-units.js";
import { h, rebuilder } from "../../ui/dom.js";
import { roleOf, symbolOf } from "./words.js";

const [LEAST_PITCH, MOST_PITCH, GAP, MARGIN] = [30, 92, 6, 58];

/** @type {(room: HTMLElement, store: Store) => (sizes: number[], weights: Weights | null) => void} */
export function mountDiagram(room, store) {
  const wires = h("canvas");
  const holder = h("div");
  const sheet = room.appendChild(h("div", { class: "sheet" }, wires, holder));
  const rebuild = rebuilder(holder);

  /** @type {(unit: Unit, depth: number, real: boolean) => HTMLElement} */
  function node(unit, depth, real) {
    const symbol = symbolOf(depth, unit);
    if (!unit[0] || !real) return h("span", { class: unit[0] ? "node blank" : "node" }, symbol);
    const point = () => store.set({ focus: unit });
    const leave = (/** @type {PointerEvent} */ event) =>
      event.pointerType === "touch" || store.set({ focus: null });
    const events = { onpointerenter: point, onfocus: point, onpointerleave: leave, onblur: leave };
    return h("button", { class: "node", ...events }, h("canvas"), h("small", {}, symbol));
  }

  // With no weights, it sketches a structure that has only been guessed.
  return (sizes, weights) => {
    const { bounds, focus, picture } = store.get();
    const { positive, negative, strongLine, paper, accent, ofClass } = palette();
    const depth = sizes.length - 1;
    const height = Math.max(room.clientHeight, LEAST_PITCH * Math.max(...sizes));
    sheet.style.height = `${height}px`;
    const width = sheet.clientWidth;
    const pitchOf = (/** @type {number} */ layer) => Math.min(MOST_PITCH, height / sizes[layer]);
    const sideOf = (/** @type {number} */ layer) =>
      layer ? Math.floor(Math.min(pitchOf(layer) - GAP, (0.55 * width) / sizes.length)) : 30;
    /** @type {(unit: Unit) => [number, number]} */
    const centre = ([layer, index]) => [
      16 + ((width - 16 - MARGIN) * layer) / depth,
      height / 2 + (index - (sizes[layer] - 1) / 2) * pitchOf(layer),
    ];
    /** @type {Unit[]} */
    const units = sizes.flatMap((size, layer) =>
      Array.from({ length: size }, (_, index) => /** @type {Unit} */ ([layer, index])),
    );
    rebuild([sizes, !weights], () => units.map((unit) => node(unit, depth, Boolean(weights))));

    const pen = freshPen(wires, width, height);
    const marked = weights && picture?.studies.region.marked;
    const focused = (/** @type {Unit} */ unit) => String(unit) === String(focus);
    for (const [i, unit] of units.entries()) {
      const [layer, index] = unit;
      const [[x, y], side] = [centre(unit), sideOf(layer)];
      const element = /** @type {HTMLElement} */ (holder.children[i]);
      element.style.cssText = `--side: ${side}px; translate: ${x}px ${y}px`;
      for (let from = 0; from < (sizes[layer - 1] ?? 0); from++) {
        const weight = weights ? weights[layer - 1][index][from + 1] : 0.5;
        if (!weight) continue;
        const lit = !focus || focused(unit) || focused([layer - 1, from]);
        const colour = css(mix(paper, weight > 0 ? positive : negative, lit ? 0.85 : 0.15));
        const [fromX, fromY] = centre([layer - 1, from]);
        const [start, end] = [fromX + sideOf(layer - 1) / 2, x - side / 2];
        pen.strokeStyle = weights ? colour : strongLine;
        pen.lineWidth = 1.5 * Math.min(2, Math.max(0.5, Math.abs(weight)));
        pen.beginPath();
        pen.moveTo(start, fromY);
        pen.bezierCurveTo((start + end) / 2, fromY, (start + end) / 2, y, end, y);
        pen.stroke();
      }
      const tile = element.querySelector("canvas");
      if (!weights || !tile) continue;
      const colour = layer === depth ? css(ofClass(1)) : accent;
      fillUnit(freshPen(tile, side, side), projection(bounds, side), weights, unit, colour);
      element.ariaLabel = `${symbolOf(depth, unit)}: ${roleOf(weights, unit)}`;
      element.dataset.output = marked ? String(marked[layer - 1][index]) : "";
    }
  };
}
