// The form on which a structure is guessed, and the verdict on it.

import { numberBox } from "../../ui/controls.js";
import { h, iconButton, rebuilder } from "../../ui/dom.js";
import { verdictOf } from "./words.js";

const MOST = 64;

/**
 * @param {App} app
 * @param {() => void} onChange as the numbers change, before they are checked
 */
export function guessForm({ store, editor }, onChange) {
  const counts = { lines: 3, pieces: 0 };

  /** @type {(key: "lines" | "pieces", title: string, minimum: number) => {element: HTMLElement, show: () => void}} */
  function counter(key, title, minimum) {
    const set = (/** @type {number} */ count) => {
      counts[key] = Math.min(MOST, Math.max(minimum, count));
      box.show(counts[key]);
      if (store.get().options.region.guess) editor.change({ "options.region.guess": null });
      onChange();
    };
    const box = numberBox({ title, type: "integer", minimum, maximum: MOST }, set);
    const stepper = h(
      "div",
      { class: "counter" },
      iconButton("minus", `Fewer ${key}`, () => set(counts[key] - 1)),
      box.element,
      iconButton("plus", `More ${key}`, () => set(counts[key] + 1)),
    );
    const element = h("div", {}, h("span", { class: "label" }, title), stepper);
    return { element, show: () => box.show(counts[key]) };
  }

  const counters = [counter("lines", "Layer 1: lines", 1), counter("pieces", "Layer 2: pieces", 0)];
  const submit = () => editor.change({ "options.region.guess": { ...counts } });
  const check = h("button", { class: "primary", onclick: submit }, "Check");
  const verdict = h("p", { class: "judgement", "aria-live": "polite", "data-testid": "judgement" });
  const rebuild = rebuilder(verdict);
  const row = h("div", { class: "guess" }, ...counters.map(({ element }) => element), check);
  const element = h("div", {}, row, verdict);

  store.watch([], () => Object.assign(counts, { lines: 3, pieces: 0 }));
  store.watch(["options"], ({ options }) => {
    Object.assign(counts, options.region.guess);
    for (const { show } of counters) show();
    element.hidden = !options.region.quiz;
  });
  store.watch(["picture"], ({ picture }) => {
    const region = picture?.studies.region;
    check.disabled = !region?.model;
    const [title, text] = region?.judgement
      ? verdictOf(region)
      : ["", "How many units in each hidden layer? 0 leaves the second out."];
    verdict.dataset.verdict = region?.judgement?.verdict ?? "";
    rebuild([title, text], () => [h("b", {}, title), ` ${text}`]);
  });
  return { element, counts };
}
