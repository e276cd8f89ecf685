// A drag from one unit to another connects them, and one that comes back makes a loop.

import { wiringOf } from "../../core/wiring.js";
import { svg } from "../../draw/glyph.js";
import { placeOf, RADIUS } from "./shapes.js";

/**
 * @param {SVGSVGElement} drawing
 * @param {Store} store
 * @param {(from: number, to: number) => void} onConnect
 * @param {(unit: number) => void} onPress for a click or a key on a unit
 */
export function watchWiring(drawing, store, onConnect, onPress) {
  const thread = drawing.appendChild(svg("path", { class: "thread" }));
  /** @type {{from: number, left: boolean} | null} */
  let drag = null;

  /** @param {PointerEvent} event */
  function locate({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      drawing.getScreenCTM()?.inverse(),
    );
    const { units } = wiringOf(store);
    const places = Array.from({ length: units }, (_, unit) => placeOf(unit, units));
    const unit = places.findIndex(([cx, cy]) => Math.hypot(x - cx, y - cy) < 1.4 * RADIUS);
    return { unit, places, place: places[unit] ?? [x, y] };
  }
  /** @param {Event} event */
  const unitUnder = ({ target }) =>
    /** @type {Element} */ (target).closest("[data-unit]")?.getAttribute("data-unit");

  // A finger that lands on a unit draws; anywhere else it scrolls the page.
  drawing.addEventListener("touchstart", (event) => unitUnder(event) && event.preventDefault(), {
    passive: false,
  });
  drawing.addEventListener("pointerdown", (event) => {
    const unit = unitUnder(event);
    if (!unit || event.button !== 0 || !event.isPrimary) return;
    drag = { from: Number(unit), left: false };
    drawing.setPointerCapture(event.pointerId);
  });
  drawing.addEventListener("pointermove", (event) => {
    if (!drag) return;
    const { unit, places, place } = locate(event);
    drag.left ||= unit !== drag.from;
    thread.setAttribute("d", `M${places[drag.from]}L${place}`);
  });
  drawing.addEventListener("pointerup", (event) => {
    const { unit } = locate(event);
    if (!drag || unit < 0) return;
    if (drag.left || unit !== drag.from) onConnect(drag.from, unit);
    else onPress(unit);
  });
  for (const type of ["pointerup", "pointercancel"])
    drawing.addEventListener(type, () => {
      drag = null;
      thread.removeAttribute("d");
    });
  drawing.addEventListener("keydown", (event) => {
    const unit = unitUnder(event);
    if (!unit || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    onPress(Number(unit));
  });
}
