// The spikes that reach each synapse, which can be edited, above the potential that they cause.

import { followPlayback } from "../core/playback.js";
import { h, iconButton, rebuilder, setText } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { createLane } from "./spike-trains/lane.js";
import { drawPotential, MARGINS } from "./spike-trains/potential.js";

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, app) {
  const { store, editor } = app;
  const lanes = [0, 1, 2].map((synapse) => createLane(synapse, app));
  const undo = iconButton("undo", "Undo", editor.undo, "Undo (Ctrl+Z)");
  const hint = h("p", { class: "subtitle" }, "Click to add or remove; drag to move");
  const heading = h("header", {}, h("h2", {}, "Spikes in"), hint, undo);
  const list = h("div", { class: "lanes" });
  const count = h("p", { "data-testid": "fired" });
  const canvas = h("canvas");
  const summary = "The potential over time, with the threshold and the neuron's own spikes";
  const room = h("div", { class: "fill", role: "img", "aria-label": summary }, canvas);
  element.append(heading, list, h("header", {}, h("h2", {}, "Potential V, mV"), count), room);
  list.style.margin = `0 ${MARGINS.right}px 0 ${MARGINS.left}px`;

  const rebuild = rebuilder(list);
  store.watch(["options", "canUndo"], ({ options, canUndo }) => {
    const shown = lanes.slice(0, options.neuron.weights.length);
    rebuild(shown.length, () => shown.map((lane) => lane.element));
    for (const lane of shown) lane.show();
    heading.hidden = !shown.length;
    undo.disabled = !canUndo;
  });
  const redraw = followPlayback(store, "neuron", (found, time, { options }) => {
    const fired = found.spikes.filter((/** @type {number} */ at) => at <= time);
    setText(count, `${counted(fired.length, "spike")} out`);
    list.style.setProperty("--now", String(time));
    drawPotential(canvas, room, { ...found, fired, threshold: options.neuron.threshold }, time);
  });
  new ResizeObserver(redraw).observe(room);
}
