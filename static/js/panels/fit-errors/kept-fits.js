// The epochs whose fits stay on the plot: a chip for each, and a button that adds the present one.

import { describe } from "../../core/paths.js";
import { fitColour } from "../../draw/fit-history.js";
import { h, icon, rebuilder } from "../../ui/dom.js";
import { whole } from "../../ui/format.js";

/** @param {App} app */
export function keptFits({ store, editor, catalogue }) {
  const path = "options.fit_history.epochs";
  const { maxItems = 0, items } = describe(catalogue, path);
  /** @type {() => number[]} */
  const chosen = () => store.get().options.fit_history.epochs;
  const present = () => store.get().state?.epoch ?? 0;

  const keep = h(
    "button",
    {
      class: "chip",
      "data-help": `Leaves the present curve on the plot. Only the latest ${maxItems} stay.`,
      onclick: () => editor.change({ [path]: [...chosen(), present()].slice(-maxItems) }),
    },
    "Keep this fit",
  );

  /** @type {(picture: Picture, epoch: number) => HTMLElement} */
  function chip(picture, epoch) {
    const swatch = h("i", { class: "swatch" });
    swatch.style.background = fitColour(picture, epoch);
    const onclick = () => editor.change({ [path]: chosen().filter((other) => other !== epoch) });
    const label = `Remove the fit at epoch ${whole(epoch)}`;
    const attributes = { class: "chip", "aria-label": label, "data-help": label, onclick };
    return h("button", attributes, swatch, whole(epoch), icon("close"));
  }

  const chips = h("div", { class: "chips" });
  const rebuild = rebuilder(chips);
  store.watch(["picture", "theme"], ({ picture, theme }) => {
    if (!picture) return;
    /** @type {number[]} */
    const epochs = picture.options.fit_history.epochs;
    const inOrder = epochs.toSorted((a, b) => a - b);
    rebuild([epochs, theme], () => inOrder.map((epoch) => chip(picture, epoch)));
    keep.disabled = epochs.includes(present()) || present() > Number(items?.maximum);
  });
  return h("div", { class: "kept" }, keep, chips);
}
