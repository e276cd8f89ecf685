// How training is going: the figures, and one of the curves, the confusion matrix or the weights.

import { h, keyEntry, setText } from "../ui/dom.js";
import { fixed, percent } from "../ui/format.js";
import { mountConfusion } from "./results/confusion.js";
import { mountCurves } from "./results/curves.js";
import { mountWeights } from "./results/weights.js";

/** Each mount function returns one that draws; it is called only while its tab is open. */
const TABS = { Curves: mountCurves, Confusion: mountConfusion, Weights: mountWeights };

/**
 * The present errors and accuracies, which are also the key to the curves.
 * @param {Store} store
 */
function figures(store) {
  /** @param {boolean} isError */
  function group(isError) {
    const title = h("span", { class: "label" });
    const parts = /** @type {const} */ (["train", "test"]).map((part) => {
      const value = h("b", { "data-testid": `${part}-${isError ? "error" : "accuracy"}` });
      store.watch(["picture"], ({ picture, experiment }) => {
        const regression = experiment.task === "regression";
        const measure = isError ? "error" : regression ? "r2" : "accuracy";
        const number = picture?.metrics[`${part}_${measure}`] ?? null;
        setText(value, measure === "accuracy" ? percent(number) : fixed(number));
        setText(title, { error: "Error", r2: "Fit R²", accuracy: "Accuracy" }[measure]);
      });
      return keyEntry(`${part}-line`, part, value);
    });
    return h("div", {}, title, ...parts);
  }
  return h("div", { class: "figures" }, group(true), group(false));
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, app) {
  const { store } = app;
  const logScale = h(
    "button",
    { class: "chip", onclick: () => store.set({ logScale: !store.get().logScale }) },
    "Log scale",
  );
  store.watch(["logScale"], (now) => {
    logScale.ariaPressed = String(now.logScale);
  });

  const tabs = Object.entries(TABS).map(([name, mount], i) => {
    const panel = h("div", {
      class: `tab ${name.toLowerCase()}`,
      role: "tabpanel",
      "aria-label": name,
      tabindex: 0,
    });
    const button = h("button", { role: "tab", onclick: () => select(i) }, name);
    return { button, panel, draw: mount(panel, app) };
  });
  let open = 0;

  /** @param {number} chosen */
  function select(chosen) {
    open = (chosen + tabs.length) % tabs.length;
    for (const [i, { button, panel }] of tabs.entries()) {
      button.ariaSelected = String(i === open);
      button.tabIndex = i === open ? 0 : -1;
      panel.hidden = i !== open;
    }
    logScale.hidden = open !== 0;
    element.dataset.tab = Object.keys(TABS)[open];
    tabs[open].draw();
  }

  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    select(open + (key === "ArrowLeft" ? -1 : 1));
    tabs[open].button.focus();
  };
  const list = h(
    "div",
    { role: "tablist", "aria-label": "Results", onkeydown },
    ...tabs.map((tab) => tab.button),
  );
  element.append(h("header", {}, list, logScale), figures(store), ...tabs.map((tab) => tab.panel));
  select(0);
  store.watch(["picture", "moments", "logScale", "theme"], () => tabs[open].draw());
}
