// The algorithm for this network, a line to a button.

import { h, rebuilder } from "../../ui/dom.js";
import { spoken, typeset } from "./symbols.js";

/** @param {import("./cursor.js").Cursor} cursor */
export function createListing(cursor) {
  const element = h("div", { class: "listing", role: "group", "aria-label": "Lines" });
  const rebuild = rebuilder(element);
  let opened = -1;

  /** @type {(line: import("./cursor.js").Line, i: number) => HTMLElement} */
  const button = ({ rule, kind }, i) =>
    h(
      "button",
      {
        "aria-label": `${i + 1} ${spoken(rule)}`,
        "data-kind": kind,
        onclick: () => cursor.open(i),
      },
      h("small", {}, String(i + 1)),
      h("span", {}, ...typeset(rule)),
    );

  return {
    element,
    show(/** @type {import("./cursor.js").Spot} */ { lines, index, last }) {
      rebuild(
        lines.map(({ rule }) => rule),
        () => lines.map(button),
      );
      element.style.setProperty("--rows", String(Math.ceil(lines.length / 2)));
      const buttons = [...element.querySelectorAll("button")];
      const focused = element.contains(document.activeElement);
      for (const [i, one] of buttons.entries()) {
        one.ariaCurrent = i === index ? "step" : null;
        one.tabIndex = i === index ? 0 : -1;
        one.disabled = i > last;
      }
      if (opened === index) return;
      opened = index;
      if (focused) buttons[index].focus({ preventScroll: true });
      element.scrollTop = buttons[index].offsetTop - element.clientHeight / 2;
    },
  };
}
