// A series in time. Its window can be slid along, and in some steps its values can be drawn.

import { mountSketch } from "../draw/sketch.js";
import { h, keyEntry } from "../ui/dom.js";
import { fixed, snapped } from "../ui/format.js";
import { drawSeries } from "./series/drawing.js";
import { layOut } from "./series/layout.js";

/** @type {Record<string, number>} */
const STRIDES = { ArrowLeft: -1, ArrowRight: 1, PageDown: -10, PageUp: 10, Home: -1e6, End: 1e6 };
/** @type {Record<string, number>} */
const LIFTS = { ArrowUp: 0.25, ArrowDown: -0.25 };
/** A press this many pixels below the input lane still draws in it. */
const NEAR_MISS = 24;

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store, editor }) {
  const plot = h("div", {
    class: "fill",
    role: "slider",
    tabindex: 0,
    "aria-label": "Place of the window",
    "aria-valuenow": 0,
    "data-testid": "series",
  });
  const hint = h("span", { class: "subtitle" });
  const [state, free] = [keyEntry("signed", "z from −1 to 1"), keyEntry("free", "on its own")];
  const key = [keyEntry("train", "target r"), keyEntry("curve", "output y"), free, state];
  const title = h("h2", {}, "Series");
  element.append(h("header", {}, title, hint, h("div", { class: "key" }, ...key)), plot);

  /** @type {import("./series/layout.js").Layout | null} */
  let layout = null;
  /** The pointer's last place, while it is down. @type {{t: number, value: number, draws: boolean} | null} */
  let stroke = null;
  /** @returns {import("./series/layout.js").Stretch | undefined} */
  const stretch = () => store.get().picture?.studies.series;

  function drawnValues() {
    const { experiment, lessonStep } = store.get();
    const { data } = experiment;
    return lessonStep?.points === "editable" && data.kind === "series" ? data.values : null;
  }

  /** While the window is in hand, the diagram shows what a network with no memory makes of it. */
  function lightNetwork() {
    const found = stretch();
    const inHand = found && !found.z && !drawnValues() && plot.matches(":hover, :focus-visible");
    const probe = inHand ? found.here.window : null;
    if (String(probe) !== String(store.get().probe)) store.set({ probe });
  }

  mountSketch(plot, store, (pen, picture, width, height) => {
    const found = picture.studies.series;
    if (!found) return;
    const { start, x, here, z } = found;
    layout = layOut(found, width, height);
    drawSeries(pen, layout, found);
    [state.hidden, free.hidden] = [!z, !found.free];
    element.classList.toggle("bits", !found.forecasts);
    hint.textContent = drawnValues() ? "draw along the input" : "drag to move through time";
    plot.classList.toggle("drawable", Boolean(drawnValues()));
    Object.assign(plot, {
      ariaValueMin: start,
      ariaValueMax: start + x.length - 1,
      ariaValueNow: here.t,
      ariaValueText: `step ${here.t}: input ${fixed(here.window[0], 2)}, output ${fixed(here.y, 2)}, target ${fixed(here.r, 2)}`,
      ariaDescription: drawnValues() && "The up and down arrows change the value here.",
    });
    lightNetwork();
  });

  /** @param {PointerEvent} event */
  function follow({ offsetX, offsetY }) {
    if (!layout || !stroke) return;
    const [t, value] = [layout.stepAt(offsetX), layout.input.valueAt(offsetY)];
    // A stroke that began too low starts to draw once it reaches the lane.
    if (!stroke.draws && offsetY < layout.input.top + layout.input.height) stroke.draws = true;
    const values = stroke.draws && drawnValues()?.slice();
    if (values) {
      // A quick hand skips steps, which are filled in along a straight line.
      const gap = Math.abs(t - stroke.t);
      for (let back = 0; back <= gap; back++) {
        const between = value + ((stroke.value - value) * back) / (gap || 1);
        values[t + back * Math.sign(stroke.t - t)] = snapped(between, 0.01);
      }
      // The last value is only ever a target, so it has no place of its own to be drawn at.
      if (t === values.length - 2) values[t + 1] = values[t];
      editor.change({ "data.values": values }, stroke);
    } else if (t !== store.get().options.series.at) {
      editor.change({ "options.series.at": t }, stroke);
    }
    Object.assign(stroke, { t, value });
  }

  plot.addEventListener("pointerdown", (event) => {
    if (!layout || event.button !== 0) return;
    const { input, stepAt } = layout;
    const draws = event.offsetY < input.top + input.height + NEAR_MISS;
    stroke = { t: stepAt(event.offsetX), value: input.valueAt(event.offsetY), draws };
    plot.setPointerCapture(event.pointerId);
    follow(event);
  });
  plot.addEventListener("pointermove", follow);
  plot.addEventListener("lostpointercapture", () => {
    stroke = null;
  });
  for (const type of ["pointerenter", "pointerleave", "focus", "blur"]) {
    plot.addEventListener(type, lightNetwork);
  }

  plot.addEventListener("keydown", (event) => {
    const found = stretch();
    const [stride, lift] = [STRIDES[event.key], LIFTS[event.key]];
    if (!found || !(stride || lift)) return;
    event.preventDefault();
    event.stopPropagation();
    const inside = (/** @type {number} */ t) =>
      Math.max(found.start, Math.min(found.start + found.x.length - 1, t));
    const t = inside(store.get().options.series.at);
    const values = drawnValues();
    if (lift && values) {
      const value = Math.max(-1, Math.min(1, snapped(values[t] + lift, 0.01)));
      editor.change({ "data.values": values.with(t, value) });
    } else {
      editor.change({ "options.series.at": inside(t + (stride ?? Math.sign(lift))) });
    }
  });
}
