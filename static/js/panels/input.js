// The input plot with its tools.

import { h } from "../ui/dom.js";
import { mountInputPlot } from "./input/plot.js";
import { mountTools } from "./input/tools.js";

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, app) {
  mountInputPlot(element.appendChild(h("div", { class: "plot" })), app);
  mountTools(element.appendChild(h("div", { class: "tools" })), app);
}
