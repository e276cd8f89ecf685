// A graph of units to wire by hand, with a signal moving through it.

import { followPlayback, seek } from "../core/playback.js";
import { connect, isOnCycle, letter, signOf, wiringOf } from "../core/wiring.js";
import { svg } from "../draw/glyph.js";
import { choice } from "../ui/controls.js";
import { h, iconButton, keyEntry, prefersStillness, rebuilder, setText } from "../ui/dom.js";
import { arrow, BOX, placeOf, unitShape } from "./unit-graph/shapes.js";
import { watchWiring } from "./unit-graph/wiring-gesture.js";

/** @typedef {import("../core/wiring.js").Signal} Signal */

const NAMES = {
  feedforward: "Feedforward",
  recurrent: "Recurrent",
  completely_connected: "Completely connected",
};
const PEN = /** @type {FieldSchema} */ ({
  title: "New arrows",
  description: "An arrow that excites has weight 1, and one that inhibits has weight −1.",
  enum: ["+", "-"],
});

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, app) {
  const { store, editor } = app;
  const [arrows, pulses, units] = [svg("g", {}), svg("g", {}), svg("g", {})];
  const named = { viewBox: `0 0 ${BOX.join(" ")}`, role: "group", "aria-label": "The graph" };
  const drawing = /** @type {SVGSVGElement} */ (svg("svg", named, arrows, pulses, units));
  const name = h("h2", { "data-testid": "topology", "aria-live": "polite" });
  const undo = iconButton("undo", "Undo", editor.undo, "Undo (Ctrl+Z)");
  let sign = /** @type {import("../core/wiring.js").Sign} */ ("+");
  const pen = choice(
    PEN,
    (chosen) => {
      sign = chosen;
      pen.show(sign);
    },
    { "+": "Excite", "-": "Inhibit" },
  );
  pen.show(sign);
  const hint = "Drag to connect. Click an arrow to cut it, or a unit to start from it.";
  element.append(
    h("header", {}, name, h("div", { class: "key" }, keyEntry("on-cycle", "on a cycle"))),
    h("div", { class: "fill" }, drawing),
    h("p", { class: "subtitle" }, hint),
    h("footer", {}, undo, pen.element),
  );

  function toggleStart(/** @type {number} */ unit) {
    const { start } = wiringOf(store);
    const others = start.filter((other) => other !== letter(unit));
    const changed = others.length < start.length ? others : [...start, letter(unit)];
    editor.change({ "options.topology.start": changed });
    seek(store, 0);
  }
  watchWiring(drawing, store, (from, to) => connect(app, from, to, sign), toggleStart);

  /** @type {{from: number, path: SVGPathElement}[]} */
  let routes = [];
  const rebuildUnits = rebuilder(/** @type {any} */ (units));
  store.watch(["options", "picture", "canUndo"], ({ picture, canUndo }) => {
    const wiring = wiringOf(store);
    /** @type {Signal | undefined} */
    const signal = picture?.studies.topology;
    const all = [...Array(wiring.units).keys()];
    const drawn = all.flatMap((from) =>
      all
        .filter((to) => signOf(wiring, from, to))
        .map((to) => ({ from, to, ...arrow(wiring, from, to, isOnCycle(signal, from, to)) })),
    );
    for (const { shape, from, to } of drawn)
      shape.addEventListener("pointerup", ({ button }) => button || connect(app, from, to, ""));
    arrows.replaceChildren(...drawn.map(({ shape }) => shape));
    routes = drawn;
    rebuildUnits(wiring.units, () =>
      all.map((unit) => unitShape(unit, placeOf(unit, wiring.units))),
    );
    for (const unit of all)
      units.children[unit].ariaPressed = String(wiring.start.includes(letter(unit)));
    setText(name, signal ? NAMES[signal.topology] : "Graph");
    undo.disabled = !canUndo;
  });

  followPlayback(store, "topology", (/** @type {Signal} */ { states }, time) => {
    const state = states[Math.floor(time)];
    for (const [unit, shape] of [...units.children].entries())
      shape.classList.toggle("on", Boolean(state[unit]));
    const share = prefersStillness.matches ? 0 : time % 1;
    const moving = routes.filter(({ from }) => share && state[from]);
    pulses.replaceChildren(
      ...moving.map(({ path }) => {
        const { x, y } = path.getPointAtLength(share * path.getTotalLength());
        return svg("circle", { class: "pulse", cx: x, cy: y, r: 7 });
      }),
    );
  });
}
