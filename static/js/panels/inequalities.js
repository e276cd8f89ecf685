// A gate's weights to type over, and the inequality that each row of its truth table asks of them.

import { h, icon, rebuilder, setText } from "../ui/dom.js";
import { fixed, subscript } from "../ui/format.js";
import { weightBox } from "../ui/weight-box.js";

/**
 * @typedef {{x: number[], r: number, score: number, holds: boolean}} Inequality
 * @typedef {{name: string, inequalities: Inequality[], holding: number, contradiction: number[] | null}} Gate
 */

/** [2, 0, 1] → 2w₀ + w₂ */
const sumOf = (/** @type {number[]} */ x) =>
  x.flatMap((times, j) => (times ? `${times > 1 ? times : ""}w${subscript(j)}` : [])).join(" + ");
/** @type {(x: number[], r: number) => string} */
const demand = (x, r) => `${sumOf(x)} ${r ? ">" : "≤"} 0`;

/** @param {Inequality} inequality */
const row = ({ x, r, score, holds }) =>
  h(
    "tr",
    { "data-holds": holds },
    ...[x.slice(1).join(" "), String(r), demand(x, r), fixed(score, 2)].map((text) =>
      h("td", {}, text),
    ),
    h("td", { "aria-label": holds ? "holds" : "fails" }, icon(holds ? "good" : "close")),
  );

/** @type {(inequalities: Inequality[], total: number[]) => HTMLElement[]} */
const clash = (inequalities, total) =>
  [1, 0].map((r) => {
    const rows = inequalities.filter((one) => one.r === r).map(({ x }) => x.slice(1).join(""));
    return h("p", {}, `Rows ${rows.join(" and ")} add up to`, h("b", {}, demand(total, r)));
  });

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store, editor }) {
  const [title, count, body] = [h("h2"), h("span", { class: "subtitle" }), h("tbody")];
  const [typed, proof] = [h("div", { class: "typed" }), h("div", { class: "clash" })];
  const head = ["x", "r", "Needs", "Score", "Met"].map((name) => h("th", { scope: "col" }, name));
  const table = h("table", {}, h("thead", {}, h("tr", {}, ...head)), body);
  element.append(h("header", {}, title, count), typed, table, proof);
  const [showBoxes, showRows, showProof] = [typed, body, proof].map(rebuilder);
  /** @type {ReturnType<typeof weightBox>[]} */
  let boxes = [];

  store.watch(["picture"], ({ picture }) => {
    if (!picture) return;
    /** @type {Gate} */
    const { name, inequalities, holding, contradiction } = picture.studies.gate;
    const { weights } = picture.state;
    setText(title, `What ${name} needs`);
    setText(count, `${holding} of ${inequalities.length} met`);
    showBoxes(weights[0][0].length, () => {
      boxes = weights[0][0].map((_, j) => weightBox(editor, picture, [1, 0, j]));
      return boxes.map((box, j) => h("label", {}, `w${subscript(j)}`, box.element));
    });
    for (const box of boxes) box.show(weights);
    showRows(inequalities, () => inequalities.map(row));
    showProof(name, () => (contradiction ? clash(inequalities, contradiction) : []));
  });
}
