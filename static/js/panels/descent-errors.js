// The error of each lane in a race, update by update.

import { mountChart } from "../draw/chart.js";
import { errorFigure } from "../draw/descents.js";
import { h } from "../ui/dom.js";

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  element.append(h("header", {}, h("h2", {}, "Error over time")));
  mountChart(element, store, "Each run's training error against its updates", errorFigure);
}
