// A graph's connections as a matrix of buttons.

import { connect, isOnCycle, letter, signOf, wiringOf } from "../core/wiring.js";
import { h, rebuilder, setText } from "../ui/dom.js";
import { ARROWS } from "../ui/keys.js";

const STATES = /** @type {const} */ ({
  "": { next: "+", shown: "" },
  "+": { next: "-", shown: "+1" },
  "-": { next: "", shown: "−1" },
});

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, app) {
  const { store } = app;
  const grid = h("div", { class: "cells", role: "group", "aria-label": "Connections" });
  const rebuild = rebuilder(grid);
  const hint = h("p", { class: "subtitle" }, "Column to row; click to change");
  element.append(h("header", {}, h("h2", {}, "Weights"), hint), h("div", { class: "fill" }, grid));

  /** @type {HTMLElement[][]} */
  let cells = [];
  /** @type {(from: number, to: number) => HTMLElement} */
  const cell = (from, to) =>
    h("button", {
      tabindex: from + to ? -1 : 0,
      onclick: () => connect(app, from, to, STATES[signOf(wiringOf(store), from, to)].next),
      onfocus() {
        for (const other of cells.flat()) other.tabIndex = other === cells[to][from] ? 0 : -1;
      },
      onkeydown(/** @type {KeyboardEvent} */ event) {
        const arrow = ARROWS[event.key];
        if (!arrow) return;
        event.preventDefault();
        cells[to + arrow[1]]?.[from + arrow[0]]?.focus();
      },
    });

  store.watch(["options", "picture"], ({ picture }) => {
    const wiring = wiringOf(store);
    const all = [...Array(wiring.units).keys()];
    const heading = (/** @type {number} */ unit) => h("b", {}, letter(unit));
    grid.style.setProperty("--units", String(wiring.units));
    rebuild(wiring.units, () => {
      cells = all.map((to) => all.map((from) => cell(from, to)));
      return [h("b"), ...all.map(heading), ...all.flatMap((to) => [heading(to), ...cells[to]])];
    });
    for (const from of all)
      for (const to of all) {
        const [button, sign] = [cells[to][from], signOf(wiring, from, to)];
        setText(button, STATES[sign].shown);
        button.dataset.sign = sign;
        button.ariaLabel = `From ${letter(from)} to ${letter(to)}: ${STATES[sign].shown || "none"}`;
        button.classList.toggle("on-cycle", isOnCycle(picture?.studies.topology, from, to));
      }
  });
}
