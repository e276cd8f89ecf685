// The mistakes of the present weights, update by update, beside those of the best so far.

import { mountChart } from "../draw/chart.js";
import { mistakesFigure } from "../draw/mistakes.js";
import { palette } from "../draw/palette.js";
import { h, setText } from "../ui/dom.js";
import { whole } from "../ui/format.js";

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store }) {
  const note = h("span", { class: "subtitle" });
  element.append(h("header", {}, h("h2", {}, "Mistakes"), note));
  store.watch(["picture"], ({ picture }) => {
    if (!picture) return;
    const { replayed } = picture.studies.replay;
    setText(note, replayed < picture.state.updates ? `Kept up to update ${whole(replayed)}` : "");
  });
  mountChart(element, store, "Points wrong after each update", ({ studies }) => {
    const { mistakes, fewest, replayed } = studies.replay;
    const { ink, accent } = palette();
    return mistakesFigure("Update", replayed + 1 - mistakes.length, [
      { name: "Present weights", y: mistakes, line: { color: ink, width: 1.5, shape: "hv" } },
      {
        name: "Best so far",
        y: fewest,
        line: { color: accent, width: 3, shape: "hv", dash: "dash" },
      },
    ]);
  });
}
