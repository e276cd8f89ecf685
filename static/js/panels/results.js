// How training is going: the figures, and one of the curves, the confusion matrix or the weights.

import { h, keyEntry, setText } from "../ui/dom.js";
import { fixed, percent } from "../ui/format.js";
import { tabList } from "../ui/tabs.js";
import { mountConfusion } from "./results/confusion.js";
import { mountCurves } from "./results/curves.js";
import { mountWeights } from "./results/weights.js";

/** Each mount function returns one that draws; it is called only while its tab is open. */
const TABS = { Curves: mountCurves, Confusion: mountConfusion, Weights: mountWeights };

/** Large errors give up their decimals, to stay clear of the key. @param {number | null} number */
const brief = (number) =>
  fixed(number, 3 - [10, 100, 1000].filter((size) => Math.abs(number ?? 0) >= size).length);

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
        setText(value, measure === "accuracy" ? percent(number) : brief(number));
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

  const tabs = Object.entries(TABS).map(([name, mount]) => {
    const panel = h("div", {
      class: `tab ${name.toLowerCase()}`,
      role: "tabpanel",
      "aria-label": name,
      tabindex: 0,
    });
    return { panel, draw: mount(panel, app) };
  });
  const list = tabList("Results", Object.keys(TABS), select);
  let open = 0;

  /** @param {number} chosen */
  function select(chosen) {
    open = chosen;
    list.show(open);
    for (const [i, { panel }] of tabs.entries()) panel.hidden = i !== open;
    logScale.hidden = open !== 0;
    element.dataset.tab = Object.keys(TABS)[open];
    tabs[open].draw();
  }

  const header = h("header", {}, list.element, logScale);
  element.append(header, figures(store), ...tabs.map((tab) => tab.panel));
  select(0);
  store.watch(["experiment"], ({ experiment }) => {
    const confusion = Object.keys(TABS).indexOf("Confusion");
    const hasClasses = experiment.task !== "regression";
    list.offer(confusion, hasClasses);
    if (open === confusion && !hasClasses) select(0);
  });
  store.watch(["picture", "moments", "logScale", "theme"], () => tabs[open].draw());
}
