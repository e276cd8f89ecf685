// A drawing, the Hopfield network's state as it recalls from it, and the stored pictures.

import { followPlayback } from "../core/playback.js";
import { squares, svg } from "../draw/glyph.js";
import { h, iconButton, setText } from "../ui/dom.js";
import { pixelPad } from "../ui/pixel-pad.js";
import { pictureOf, pixelsOf, SIDE } from "./recall/pictures.js";
import { createShelf } from "./recall/shelf.js";

/** @typedef {import("./recall/pictures.js").Found} Found */

const MOST_PICTURES = 8;

/** @type {(found: Found, step: number) => number[]} The units that are at 1. */
function unitsOn({ probe, flips }, step) {
  const state = [...probe];
  for (const unit of flips.slice(0, step).flat()) state[unit] *= -1;
  return [...state.keys()].filter((unit) => state[unit] > 0);
}

/** @type {(found: Found, step: number) => string} */
function verdict({ steps, flips, ending, kind, nearest, stable, stored }, step) {
  if (!stored) return "Nothing is stored";
  if (step === 0 && steps) return "Ready to recall";
  if (step < steps) {
    const changed = flips[step - 1];
    return changed.length > 1 ? `${changed.length} units flip` : `Unit ${changed[0] + 1} flips`;
  }
  if (ending === "cycling") return "Swaps between two states for ever";
  if (ending === "unfinished") return "Still changing";
  const name = Number(nearest) < stable.length ? `pattern ${Number(nearest) + 1}` : "a random one";
  return {
    stored: `Recalls ${name}`,
    inverted: `Spurious: ${name}, inverted`,
    mixture: "Spurious: a mixture of three",
    other: "Rests in no stored pattern",
  }[kind];
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, app) {
  const { store, editor } = app;
  const options = () => store.get().options.hopfield;
  const drawing = () => pixelsOf(options().drawing);
  /** @type {(pixels: number[], gesture?: unknown) => void} */
  const draw = (pixels, gesture) =>
    editor.change({ "options.hopfield.drawing": pictureOf(pixels) }, gesture);

  const pad = pixelPad(SIDE, drawing, draw);
  const undo = iconButton("undo", "Undo", editor.undo, "Undo (Ctrl+Z)");
  const clear = iconButton("clear", "Clear the drawing", () => draw(drawing().fill(0)));
  const invert = h("button", { onclick: () => draw(drawing().map((ink) => 1 - ink)) }, "Invert");
  const storeDrawing = () =>
    editor.change({ "options.hopfield.patterns": [...options().patterns, options().drawing] });
  const help = `Add the drawing to the weights. The shelf holds ${MOST_PICTURES}.`;
  const keep = h("button", { class: "store", "data-help": help, onclick: storeDrawing }, "Store");

  const [on, flipped] = [svg("path", { class: "on" }), svg("path", { class: "just-flipped" })];
  const all = svg("path", { class: "off", d: squares([...drawing().keys()], SIDE) });
  const state = svg("svg", { viewBox: `0 0 ${SIDE} ${SIDE}`, role: "img" }, all, on, flipped);
  const answer = h("p", { class: "answer", "data-testid": "recalled" });
  const damage = h("p", { class: "subtitle" });
  const shelf = createShelf(app);

  element.append(
    h(
      "div",
      { class: "pair" },
      h("header", {}, h("h2", {}, "Your drawing"), damage),
      h("div", { class: "room" }, pad.element),
      h("div", { class: "cluster" }, undo, clear, invert, keep),
      h("header", {}, h("h2", {}, "The network"), h("p", { class: "subtitle" }, "100 units")),
      h("div", { class: "room" }, state),
      answer,
    ),
    shelf.element,
  );

  store.watch(["options", "picture", "canUndo"], ({ picture, canUndo }) => {
    /** @type {number[]} */
    const probe = picture?.studies.hopfield.probe ?? [];
    const drawn = pixelsOf(picture?.options.hopfield.drawing ?? "");
    const damaged = probe.map((sign, j) => Number(sign > 0) !== drawn[j]);
    const count = damaged.filter(Boolean).length;
    const { patterns, drawing: own } = options();
    pad.show(damaged);
    setText(damage, count ? `${count} flipped` : "Draw here");
    undo.disabled = !canUndo;
    clear.disabled = !own.includes("#");
    keep.disabled = clear.disabled || patterns.includes(own) || patterns.length >= MOST_PICTURES;
  });
  followPlayback(store, "hopfield", (/** @type {Found} */ found, time) => {
    const step = Math.floor(time);
    const ended = step === found.steps;
    const changed = ended ? [] : (found.flips[step - 1] ?? []);
    on.setAttribute("d", squares(unitsOn(found, step), SIDE));
    flipped.setAttribute("d", changed.length > 1 ? "" : squares(changed, SIDE));
    setText(answer, verdict(found, step));
    state.ariaLabel = `The network's state. ${answer.textContent}`;
    answer.dataset.kind = ended && found.stored ? found.kind : "";
    shelf.mark(ended && ["stored", "inverted"].includes(found.kind) ? found.nearest : null);
  });
}
