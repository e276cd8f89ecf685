// A recurrent network, folded and unrolled in time.

import { mountSketch } from "../draw/sketch.js";
import { h, keyEntry } from "../ui/dom.js";
import { drawUnrolled } from "./unrolled/drawing.js";

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store, editor }) {
  const summary = "The network with its loop, beside a copy of it for each of the latest steps";
  const room = h("div", { class: "fill", role: "img", "aria-label": summary });
  const returning = keyEntry("returning", "share of the error's gradient");
  const key = h("div", { class: "key" }, keyEntry("signed", "value from −1 to 1"), returning);
  const onclick = () =>
    editor.change({ "options.unrolled.example": store.get().options.unrolled.example + 1 });
  const another = h("button", { class: "chip", onclick }, "Another stretch");
  element.append(h("header", {}, h("h2", {}, "Folded and unrolled"), key, another), room);
  mountSketch(room, store, (pen, { studies: { unrolled }, experiment: { data } }, ...size) => {
    if (!unrolled) return;
    returning.hidden = !unrolled.share;
    const lag = data.kind === "series" && data.name === "echo" ? data.lag : null;
    drawUnrolled(pen, unrolled, lag, ...size);
  });
}
