// Mouse, touch and keyboard on the input plot.

import { h } from "../../ui/dom.js";
import { ARROWS } from "../../ui/keys.js";
import { BRUSH_RADIUS, createPen, freedomOf } from "./pen.js";

/** @typedef {import("./pen.js").Pixel} Pixel */

/** A press that travels less than this many pixels is a click. */
const SLACK = 5;
const REACH = { mouse: 10, touch: 18 };
const DAB_SPACING = 7;
const FIRST_DABS = 4;

/**
 * @param {HTMLElement} area
 * @param {App} app
 * @param {() => import("../../draw/canvas.js").Projection} view
 * @param {import("./zoom.js").Zoom} zoom
 */
export function mountGestures(area, app, view, zoom) {
  const { store } = app;
  const pen = createPen(app, view);
  const ring = area.appendChild(h("div", { class: "cursor", hidden: "" }));
  area.style.setProperty("--brush", `${2 * BRUSH_RADIUS}px`);
  store.watch(["tool", "points"], (now) => {
    area.dataset.tool = now.tool;
    area.dataset.points = freedomOf(now);
    const edits = freedomOf(now) === "editable" ? ", Enter adds a point and Delete erases one" : "";
    area.setAttribute("aria-description", `Arrow keys move the cursor${edits}.`);
    if (freedomOf(now) === "fixed" && now.tool !== "add") store.set({ tool: "add" });
  });

  /** @type {{pointer: number, last: Pixel, held: number, moved: boolean} | null} */
  let press = null;
  /** @type {Pixel | null} */
  let cursor = null;

  /** @param {{clientX: number, clientY: number}} event */
  function pixelOf({ clientX, clientY }) {
    const { left, top } = area.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {Pixel | null} pixel */
  function point(pixel) {
    cursor = pixel;
    ring.hidden = !pixel;
    if (pixel) ring.style.translate = `${pixel.x}px ${pixel.y}px`;
    store.set({ probe: pixel && pen.inputUnder(pixel) });
  }

  /** @type {(pixel: Pixel, gesture: unknown) => void} */
  function dab(pixel, gesture) {
    if (store.get().tool === "brush") pen.spray(pixel, gesture);
    else pen.rub(pixel, gesture);
  }

  area.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const pixel = pixelOf(event);
    const held = pen.pointAt(pixel, event.pointerType === "mouse" ? REACH.mouse : REACH.touch);
    press = { pointer: event.pointerId, last: pixel, held, moved: false };
    area.setPointerCapture(event.pointerId);
    if (store.get().tool !== "add") for (let i = 0; i < FIRST_DABS; i++) dab(pixel, press);
  });

  area.addEventListener("pointermove", (event) => {
    const pixel = pixelOf(event);
    point(pixel);
    if (press?.pointer !== event.pointerId) {
      area.classList.toggle("over-point", pen.pointAt(pixel, REACH.mouse) >= 0);
      return;
    }
    const { last, held } = press;
    const distance = Math.hypot(pixel.x - last.x, pixel.y - last.y);
    if (store.get().tool !== "add") {
      const dabs = Math.floor(distance / DAB_SPACING);
      for (let i = 1; i <= dabs; i++) {
        const along = (/** @type {"x" | "y"} */ axis) =>
          last[axis] + ((pixel[axis] - last[axis]) * i) / dabs;
        dab({ x: along("x"), y: along("y") }, press);
      }
      if (dabs) press.last = pixel;
    } else if (press.moved || distance > SLACK) {
      const [from, to] = [last, pixel].map(({ x, y }) => view().place(x, y));
      if (held >= 0) pen.move(held, pixel, press);
      else if (event.pointerType !== "touch" && !store.get().lessonStep)
        zoom.pan([from[0] - to[0], from[1] - to[1]]);
      Object.assign(press, { last: pixel, moved: true });
    }
  });

  area.addEventListener("pointerup", (event) => {
    if (press?.pointer !== event.pointerId) return;
    if (store.get().tool === "add" && !press.moved) pen.click(press.last);
    press = null;
  });
  area.addEventListener("pointercancel", () => {
    press = null;
  });
  for (const type of ["pointerleave", "blur"]) area.addEventListener(type, () => point(null));

  // A finger scrolls the page, unless it is drawing or has landed on a point.
  const holdStill = (/** @type {TouchEvent} */ event) => {
    if (press && (press.held >= 0 || store.get().tool !== "add")) event.preventDefault();
  };
  area.addEventListener("touchstart", holdStill, { passive: false });

  area.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (event.button === 2) pen.remove(pen.pointAt(pixelOf(event), REACH.mouse));
  });

  const wheel = (/** @type {WheelEvent} */ event) => {
    const pageScrolls = document.documentElement.scrollHeight > innerHeight;
    if (pageScrolls && !event.ctrlKey) return;
    event.preventDefault();
    const { x, y } = pixelOf(event);
    const turn = Math.max(-30, Math.min(30, event.deltaY));
    zoom.by(Math.exp(turn / 200), view().place(x, y));
  };
  area.addEventListener("wheel", wheel, { passive: false });

  area.addEventListener("keydown", (event) => {
    if (event.target !== area) return;
    const { size } = view();
    const here = cursor ?? { x: size / 2, y: size / 2 };
    const arrow = ARROWS[event.key];
    if (arrow) {
      const stride = size / (event.shiftKey ? 120 : 24);
      const [x, y] = [here.x, here.y].map((at, i) =>
        Math.min(size, Math.max(0, at + stride * arrow[i])),
      );
      point({ x, y });
    } else if (event.key === "Enter") {
      if (store.get().tool === "add") pen.click(here);
      else dab(here, undefined);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      pen.remove(pen.pointAt(here, REACH.touch));
    } else return;
    event.preventDefault();
  });
}
