// One input with classes: the instances on a line, and what a nonparametric method makes of them.

import { freshPen } from "../draw/canvas.js";
import { classMarker } from "../draw/markers.js";
import { batched, h, rebuilder, setText } from "../ui/dom.js";
import { drawLine, layout } from "./number-line/drawing.js";
import { handlesOf, STEP, setHandle } from "./number-line/handles.js";

/** @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, app) {
  const { store } = app;
  const canvas = h("canvas", { role: "img", "aria-label": "Each class's score along the line" });
  const holder = h("div");
  const room = h("div", { class: "fill" }, canvas, holder);
  const [title, key] = [h("h2"), h("div", { class: "key" })];
  const [rebuild, rebuildKey] = [holder, key].map(rebuilder);
  element.append(h("header", {}, title, key), room);

  const view = () => layout(store.get().bounds[0], room.clientWidth, room.clientHeight);
  /** @type {(place: number) => number} */
  const within = (place) => Math.min(view().high, Math.max(view().low, place));
  /** @type {import("./number-line/handles.js").LineHandle[]} */
  let handles = [];

  /** @param {number} index */
  function knob(index) {
    const { label, symbol = "", target } = handles[index];
    const about = { role: "slider", tabindex: 0, "aria-label": label, "data-help": label };
    const knob =
      target === undefined
        ? h("div", { class: "knob", ...about }, symbol)
        : h("div", { class: "knob instance", ...about }, classMarker(target));
    let gesture = {};
    knob.addEventListener("pointerdown", (event) => {
      gesture = {};
      knob.setPointerCapture(event.pointerId);
    });
    knob.addEventListener("pointermove", (event) => {
      if (!knob.hasPointerCapture(event.pointerId)) return;
      const place = within(view().value(event.clientX - room.getBoundingClientRect().left));
      setHandle(handles[index], handles[index].valueAt?.(place) ?? place, gesture);
    });
    knob.addEventListener("keydown", (event) => {
      if (!KEYS[event.key]) return;
      event.preventDefault();
      const { value, step = STEP, valueAt } = handles[index];
      const next = value + step * KEYS[event.key];
      setHandle(handles[index], valueAt ? next : within(next), undefined);
    });
    return knob;
  }

  const paint = batched(() => {
    const { picture, theme } = store.get();
    if (!picture) return;
    const { clientWidth: width, clientHeight: height } = room;
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    drawLine(freshPen(canvas, width, height), view(), picture);
    const byShare = picture.options.estimators.method === "neighbours";
    setText(title, byShare ? "Each class's share of the vote" : "Each class's score g(x)");
    const names = picture.data.classes ?? [];
    rebuildKey([names, theme], () => names.map((name, i) => h("span", {}, classMarker(i), name)));

    handles = handlesOf(picture, app);
    const kinds = handles.map(({ label, target }) => [label, target]);
    rebuild([kinds, theme], () => handles.map((_, index) => knob(index)));
    for (const [index, { place, level, value, votes }] of handles.entries()) {
      const child = /** @type {HTMLElement} */ (holder.children[index]);
      const drop = level === "axis" ? 13 : 0;
      child.style.translate = `${view().x(within(place))}px ${view()[level] + drop}px`;
      child.ariaValueNow = String(value);
      child.classList.toggle("votes", Boolean(votes));
    }
  });
  new ResizeObserver(paint).observe(room);
  store.watch(["picture", "points", "options", "marker", "theme"], paint);
}
