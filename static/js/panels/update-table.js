// The table of a perceptron's updates, with the latest at the bottom.

import { h, rebuilder, setText } from "../ui/dom.js";
import { fixed, whole } from "../ui/format.js";

/**
 * @typedef {{number: number, epoch: number, x: number[], r: number, y: number, change: number[], weights: number[]}} Update
 */

const COLUMNS = ["Epoch", "x", "r", "y", "η(r − y)x", "w"];

const vector = (/** @type {number[]} */ parts) =>
  parts.map((part) => fixed(part, 3).replace(/\.?0+$/, "")).join(", ");
const cells = (/** @type {unknown[]} */ ...texts) => texts.map((text) => h("td", {}, String(text)));

/** @type {(update: Update, index: number, table: Update[]) => HTMLElement} */
function row({ epoch, x, r, y, change, weights }, index, table) {
  const opens = table[index - 1]?.epoch !== epoch;
  return h(
    "tr",
    { "data-sign": r - y, class: opens ? "opens" : undefined },
    ...cells(opens ? epoch : "", vector(x), r, y, r === y ? "–" : vector(change), vector(weights)),
  );
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store }) {
  const [note, body] = [h("span", { class: "subtitle" }), h("tbody")];
  const head = h("tr", {}, ...COLUMNS.map((name) => h("th", { scope: "col" }, name)));
  const prompt = h("p", { class: "prompt" }, "Each update adds a row here.");
  const rows = h(
    "div",
    { class: "fill", tabindex: 0, role: "region", "aria-label": "Table of updates" },
    h("table", {}, h("thead", {}, head), body),
    prompt,
  );
  element.append(h("header", {}, h("h2", {}, "Updates"), note), rows);
  const rebuild = rebuilder(body);
  let shown = 0;

  store.watch(["picture"], ({ picture }) => {
    if (!picture) return;
    /** @type {{table: Update[], start: number[], replayed: number}} */
    const { table, start, replayed } = picture.studies.replay;
    const cut = replayed < picture.state.updates;
    setText(note, cut ? `The table stops at update ${whole(replayed)}` : "Bias first, with x₀ = 1");
    prompt.hidden = replayed > 0;
    rebuild([start, table], () => [
      ...(table.length < replayed
        ? []
        : [h("tr", {}, ...cells("Start", "", "", "", "", vector(start)))]),
      ...table.map(row),
    ]);
    if (replayed !== shown) rows.scrollTop = rows.scrollHeight;
    shown = replayed;
  });
}
