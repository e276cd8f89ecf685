// A grid of pixels to draw on. The drawing is the marker, which the `characters` study reads.

import { classMarker } from "../draw/markers.js";
import { h, iconButton, rebuilder } from "../ui/dom.js";
import { pixelPad } from "../ui/pixel-pad.js";

/** @param {Picture} picture */
function verdict({ studies, data }) {
  /** @type {import("../draw/glyph.js").Reading} */
  const { chosen, ink, scores, top_score } = studies.characters;
  const names = data.classes ?? [];
  if (!ink) return ["Draw a character"];
  if (chosen !== null) return ["Read as", classMarker(chosen), h("b", {}, names[chosen])];
  return ["A tie:", h("b", {}, names.filter((_, i) => scores[i] === top_score).join(", "))];
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store, editor }) {
  const drawing = () => store.get().marker ?? [];
  /** @type {number} */
  const columns = store.get().options.characters.columns;
  const pad = pixelPad(columns, drawing, (marker, gesture) => editor.change({ marker }, gesture));

  const undo = iconButton("undo", "Undo", editor.undo, "Undo (Ctrl+Z)");
  const clear = iconButton("clear", "Clear the drawing", () =>
    editor.change({ marker: drawing().map(() => 0) }),
  );
  const answer = h("p", { class: "answer", "data-testid": "reading", "aria-live": "polite" });
  const rebuild = rebuilder(answer);
  element.append(
    h(
      "header",
      {},
      h("h2", {}, "Your drawing"),
      h("p", { class: "subtitle" }, "Drag to draw; start on ink to rub out"),
    ),
    h("div", { class: "fill" }, pad.element),
    h("footer", {}, undo, answer, clear),
  );

  store.watch(["marker", "canUndo"], ({ canUndo }) => {
    pad.show();
    undo.disabled = !canUndo;
    clear.disabled = !drawing().some(Boolean);
  });
  store.watch(["picture", "theme"], ({ picture, theme }) => {
    const parts = picture ? verdict(picture) : [];
    const words = parts.map((part) => (typeof part === "string" ? part : part.textContent));
    rebuild([words, theme], () => parts);
  });
}
