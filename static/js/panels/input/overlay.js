// Layers: what a step or view draws over the input plot, and the handles that it lets you drag.

import { freshPen } from "../../draw/canvas.js";
import { h, rebuilder } from "../../ui/dom.js";
import { ARROWS } from "../../ui/keys.js";

/**
 * @param {HTMLElement} area
 * @param {App} app
 * @param {() => import("../../draw/canvas.js").Projection} view
 * @returns {() => void} paints the layers again
 */
export function mountOverlay(area, app, view) {
  const canvas = area.appendChild(h("canvas"));
  const holder = area.appendChild(h("div", { class: "grips" }));
  const rebuild = rebuilder(holder);
  /** @type {Handle[]} */
  let handles = [];

  /** @param {number} index */
  function grip(index) {
    const { label, hollow } = handles[index];
    const button = h("button", { class: "grip", "aria-label": label, "data-help": label });
    button.classList.toggle("hollow", Boolean(hollow));
    let gesture = {};
    /** @type {(x: number, y: number) => void} */
    const moveTo = (x, y) => {
      const { size, place } = view();
      const [across, down] = [x, y].map((at) => Math.min(size, Math.max(0, at)));
      handles[index].move(place(across, down), gesture);
    };
    button.addEventListener("pointerdown", (event) => {
      event.stopPropagation();
      gesture = {};
      button.setPointerCapture(event.pointerId);
    });
    button.addEventListener("pointermove", (event) => {
      if (!button.hasPointerCapture(event.pointerId)) return;
      const { left, top } = area.getBoundingClientRect();
      moveTo(event.clientX - left, event.clientY - top);
    });
    button.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const { size, x, y } = view();
      const stride = size / (event.shiftKey ? 200 : 40);
      const { place } = handles[index];
      moveTo(x(place[0]) + stride * arrow[0], y(place[1]) + stride * arrow[1]);
    });
    return button;
  }

  return () => {
    const { picture, layers } = app.store.get();
    const { size, x, y } = view();
    canvas.hidden = !layers.length;
    if (canvas.hidden) return rebuild([], () => []);
    const pen = freshPen(canvas, size, size);
    if (!picture) return;
    for (const layer of layers) {
      pen.save();
      layer.draw?.(pen, view(), picture, app);
      pen.restore();
    }
    handles = layers.flatMap((layer) => layer.handles?.(picture, app) ?? []);
    rebuild(
      handles.map(({ label }) => label),
      () => handles.map((_, index) => grip(index)),
    );
    for (const [index, { place }] of handles.entries()) {
      const pixel = [x(place[0]), y(place[1])].map((at) => Math.min(size, Math.max(0, at)));
      Object(holder.children[index]).style.translate = `${pixel[0]}px ${pixel[1]}px`;
    }
  };
}
