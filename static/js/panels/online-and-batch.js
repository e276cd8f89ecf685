// The mistakes left after each epoch, by the online rule and by the batch rule.

import { mountChart } from "../draw/chart.js";
import { mistakesFigure } from "../draw/mistakes.js";
import { css, palette } from "../draw/palette.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/format.js";

/** @type {(name: string, course: {mistakes: number[], solved_after: number | null}, line: object) => Parameters<typeof mistakesFigure>[2][0]} */
const curve = (name, { mistakes, solved_after }, line) => ({
  name: solved_after === null ? name : `${name}: ${counted(solved_after, "epoch")}`,
  y: mistakes,
  mode: "lines+markers",
  line,
});

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store }) {
  element.append(h("header", {}, h("h2", {}, "Two rules from one start")));
  mountChart(element, store, "Points wrong after each epoch, online and batch", ({ studies }) => {
    const { online, batch } = studies.online_and_batch;
    const { accent, positive } = palette();
    return mistakesFigure("Epoch", 0, [
      curve("Online", online, { color: accent, width: 3 }),
      curve("Batch", batch, { color: css(positive), width: 3, dash: "dash" }),
    ]);
  });
}
