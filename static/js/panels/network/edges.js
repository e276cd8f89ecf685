// Pointing at an edge reads its weight, dragging up or down changes it, and a click types it.

import { fixed, weightName } from "../../ui/format.js";
import { hideTip, showTip } from "../../ui/tooltip.js";
import { edgeAt } from "./layout.js";

const WEIGHT_PER_PIXEL = 0.02;
const SLACK = 3;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {App} app
 * @param {object} diagram
 * @param {() => import("./layout.js").Layout | null} diagram.layout
 * @param {(place: WeightPlace | null) => void} diagram.highlight
 * @param {(place: WeightPlace, near: DOMRect) => void} diagram.inspect
 */
export function mountEdgeGestures(canvas, { store, editor }, { layout, highlight, inspect }) {
  /** @type {WeightPlace | null} */
  let place = null;
  /** @type {{y: number, weight: number, moved: boolean} | null} */
  let drag = null;
  let near = new DOMRect();

  const weight = () => place && store.get().state?.weights[place[0] - 1]?.[place[1]]?.[place[2]];

  function describe() {
    const { picture, lit } = store.get();
    if (!place || !picture) return;
    showTip(
      `${weightName(picture, place)}: ${fixed(weight())}\nDrag up or down, or click ${lit ? "for its chain rule" : "to type"}.`,
      near,
    );
  }

  /** @param {PointerEvent | null} event */
  function pointAt(event) {
    const now = layout();
    const found = (event && now && edgeAt(now, event.offsetX, event.offsetY)?.place) ?? null;
    if (event) near = new DOMRect(event.clientX, event.clientY - 12, 0, 24);
    if (place && !found) hideTip();
    place = found;
    canvas.style.cursor = place ? "ns-resize" : "";
    highlight(place);
    describe();
  }

  canvas.addEventListener("pointermove", (event) => {
    if (!drag || !place) return pointAt(event);
    const rise = drag.y - event.clientY;
    drag.moved ||= Math.abs(rise) > SLACK;
    if (drag.moved)
      editor.setWeight(place, Number((drag.weight + WEIGHT_PER_PIXEL * rise).toFixed(2)), drag);
  });
  canvas.addEventListener("pointerdown", (event) => {
    pointAt(event);
    if (!place || event.button !== 0) return;
    drag = { y: event.clientY, weight: weight() ?? 0, moved: false };
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointerup", () => {
    const clicked = drag && !drag.moved && place;
    drag = null;
    pointAt(null);
    // After the click has ended, or the browser would take it as a click outside the menu.
    if (clicked) setTimeout(() => inspect(clicked, near));
  });
  for (const type of ["pointerleave", "pointercancel"]) {
    canvas.addEventListener(type, () => {
      drag = null;
      pointAt(null);
    });
  }
  store.watch(["state"], describe);
}
