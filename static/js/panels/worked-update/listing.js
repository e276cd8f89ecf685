// The algorithm for this network, a line to a button.

import { h, rebuilder, setText } from "../../ui/dom.js";
import { significant } from "../../ui/format.js";
import { typeset } from "./symbols.js";

/** A network this small leaves room for one column, with the results so far beside the lines. */
const BRIEF = { lines: 11, places: 12, results: 3 };

/** @param {import("./cursor.js").Line} line */
function results({ equations }) {
  const { values } = equations[equations.length - 1];
  const first = values.slice(0, BRIEF.results).map((value) => significant(value));
  return first.join(", ") + (values.length > first.length ? ", …" : "");
}

/** @param {import("./cursor.js").Cursor} cursor */
export function createListing(cursor) {
  const element = h("div", { class: "listing", role: "group", "aria-label": "Lines" });
  const rebuild = rebuilder(element);
  let opened = -1;

  /** @type {(line: import("./cursor.js").Line, i: number) => HTMLElement} */
  const button = ({ rule }, i) =>
    h(
      "button",
      { onclick: () => cursor.open(i) },
      h("small", {}, String(i + 1)),
      h("span", {}, ...typeset(rule)),
      h("span", { class: "so-far" }),
    );

  return {
    element,
    show(/** @type {import("./cursor.js").Spot} */ { lines, index, last, asking }) {
      rebuild(
        lines.map(({ rule }) => rule),
        () => lines.map(button),
      );
      element.style.setProperty("--rows", String(Math.ceil(lines.length / 2)));
      const brief =
        lines.length <= BRIEF.lines && lines.every(({ places }) => places.length <= BRIEF.places);
      element.classList.toggle("brief", brief);
      const buttons = [...element.querySelectorAll("button")];
      const focused = element.contains(document.activeElement);
      for (const [i, one] of buttons.entries()) {
        one.ariaCurrent = i === index ? "step" : null;
        one.tabIndex = i === index ? 0 : -1;
        one.disabled = i > last;
        const known = brief && i < index + Number(!asking);
        setText(one.children[2], known ? results(lines[i]) : "");
      }
      if (opened === index) return;
      opened = index;
      if (focused) buttons[index].focus({ preventScroll: true });
      element.scrollTop = buttons[index].offsetTop - element.clientHeight / 2;
    },
  };
}
