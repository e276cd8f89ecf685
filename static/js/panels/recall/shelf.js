// The stored pictures. Each can be copied to the drawing, or forgotten.

import { glyph } from "../../draw/glyph.js";
import { h, iconButton, rebuilder, setText } from "../../ui/dom.js";
import { pixelsOf, SIDE } from "./pictures.js";

/** @param {App} app */
export function createShelf({ store, editor }) {
  /** @type {() => string[]} */
  const patterns = () => store.get().options.hopfield.patterns;
  const list = h("ul");
  const rebuild = rebuilder(list);
  const note = h("p", { class: "subtitle" });

  function drawMixture() {
    const drawing = store.get().picture?.studies.hopfield.mixture;
    const hopfield = { ...store.get().options.hopfield, drawing, noise: 0, erased: false };
    if (drawing) editor.change({ "options.hopfield": hopfield });
  }
  const help = "Draw the majority vote of the first three patterns, with no damage.";
  const mix = h("button", { class: "chip", "data-help": help, onclick: drawMixture }, "Mix three");

  /** @type {(picture: string, index: number) => HTMLElement} */
  function item(picture, index) {
    const copy = () => editor.change({ "options.hopfield.drawing": picture });
    const forget = () =>
      editor.change({ "options.hopfield.patterns": patterns().toSpliced(index, 1) });
    const named = { class: "stored", "aria-label": `Draw pattern ${index + 1}`, onclick: copy };
    return h(
      "li",
      {},
      h("button", named, glyph(pixelsOf(picture), SIDE)),
      h("b", {}, String(index + 1)),
      iconButton("close", `Forget pattern ${index + 1}`, forget),
      h("small", {}, "unstable"),
    );
  }

  store.watch(["options", "picture"], ({ options, picture }) => {
    const { extra } = options.hopfield;
    rebuild(patterns(), () => patterns().map(item));
    const hint = patterns().length ? "Click one to draw it" : "Draw something, and press Store";
    setText(note, extra ? `and ${extra} at random` : hint);
    mix.hidden = patterns().length < 3;
    for (const [index, entry] of [...list.children].entries())
      entry.classList.toggle("unstable", picture?.studies.hopfield.stable[index] === false);
  });

  return {
    element: h("div", { class: "shelf" }, h("header", {}, h("h2", {}, "Stored"), note, mix), list),
    /** @param {number | null} recalled */
    mark(recalled) {
      for (const [index, entry] of [...list.children].entries())
        entry.classList.toggle("recalled", index === recalled);
    },
  };
}
