// Noisy copies of the training characters, and how many of them are still read correctly.

import { glyph } from "../draw/glyph.js";
import { classMarker } from "../draw/markers.js";
import { h, iconButton, rebuilder, setText } from "../ui/dom.js";
import { percent } from "../ui/format.js";

/** @type {(copy: import("../draw/glyph.js").Copy, names: string[], columns: number) => HTMLElement} */
function tile({ pixels, flipped, target, chosen }, names, columns) {
  const right = chosen === target;
  const text = right
    ? `${names[target]} ✓`
    : `${names[target]} → ${chosen === null ? "tie" : names[chosen]}`;
  const picture = glyph(pixels, columns, flipped);
  picture.style.color = `var(--class-${target})`;
  return h("figure", { class: right ? "" : "wrong" }, picture, h("figcaption", {}, text));
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store, editor }) {
  const subtitle = h("p", { class: "subtitle" });
  const again = iconButton("dice", "Flip other pixels", () =>
    editor.change({ "options.characters.seed": store.get().options.characters.seed + 1 }),
  );
  const [copies, shares] = [h("div", { class: "copies" }), h("div", { class: "shares" })];
  const [rebuildCopies, rebuildShares] = [copies, shares].map(rebuilder);
  element.append(h("header", {}, h("h2", {}, "Noisy copies"), subtitle, again), copies, shares);

  store.watch(["picture", "theme"], ({ picture, theme }) => {
    /** @type {import("../draw/glyph.js").NoiseTest | undefined} */
    const test = picture?.studies.characters.noisy;
    if (!picture || !test) return;
    const names = picture.data.classes ?? [];
    const { columns } = picture.options.characters;
    setText(subtitle, `${test.shown.length} of ${test.copies}; a dot marks a flip`);
    rebuildCopies(test.shown, () => test.shown.map((copy) => tile(copy, names, columns)));
    rebuildShares([test.class_accuracy, theme], () => [
      ...test.class_accuracy.map((share, i) => h("span", {}, classMarker(i), percent(share))),
      h("b", { "data-testid": "noise-accuracy" }, `${percent(test.accuracy)} right`),
    ]);
  });
}
