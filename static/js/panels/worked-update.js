// One update, line by line: the listing, the working of one line, and its light on the diagram.

import { h, icon, setText } from "../ui/dom.js";
import { createCopying } from "./worked-update/copying.js";
import { createCursor } from "./worked-update/cursor.js";
import { createEquations } from "./worked-update/equations.js";
import { lighting } from "./worked-update/lighting.js";
import { createListing } from "./worked-update/listing.js";
import { createSampleBar } from "./worked-update/sample.js";
import { createTable } from "./worked-update/table.js";

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, app) {
  const { store } = app;
  const cursor = createCursor(app, show);
  const copying = createCopying(app);
  const sample = createSampleBar(app);
  const back = h("button", { onclick: () => cursor.step(-1) }, icon("left"), "Back");
  const on = h(
    "button",
    { class: "primary", onclick: () => cursor.step(1) },
    "Next line",
    icon("right"),
  );
  const parts = [createListing(cursor), createEquations(app, on), createTable(cursor)];
  const [listing, equations, table] = parts.map((part) => part.element);
  const note = h("p", { "data-testid": "line-note" });
  const scrolls = { tabindex: 0, role: "group", "aria-label": "This line's working" };
  const body = h(
    "div",
    { class: "body" },
    listing,
    h("div", { class: "line-bar" }, note, back, on),
    h("div", { class: "working", ...scrolls }, equations, table),
  );
  const empty = h("div", { class: "fill" }, h("p", { class: "prompt" }));
  element.append(
    h("header", {}, h("h2", {}, "Worked update"), copying.element),
    sample.element,
    body,
    empty,
  );

  element.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!by || event.defaultPrevented || !Object(event.target).matches("button")) return;
    event.preventDefault();
    cursor.step(by);
  });

  function show() {
    const { picture } = store.get();
    const spot = picture && cursor.spot(picture);
    sample.show(picture);
    copying.element.hidden = !spot || spot.pending !== null;
    body.hidden = !spot;
    empty.hidden = Boolean(spot);
    store.set({ lit: spot && lighting(spot, cursor) });
    if (!spot) {
      const waiting = picture?.studies.worked_update.standing === "no_points";
      const text = waiting ? "Click the plot to add a point, and its update appears here." : "";
      return setText(empty.children[0], picture ? text : "Loading…");
    }
    setText(note, spot.line.note);
    // Not `disabled`, which would drop the keyboard's place at either end.
    back.ariaDisabled = String(spot.index === 0);
    on.ariaDisabled = String(spot.index === spot.last);
    for (const part of parts) part.show(spot);
  }

  store.watch(["picture", "theme"], show);
  // This view has no tool bar: a click on the plot picks a point.
  store.watch(["view"], ({ view }) => view && store.set({ tool: "add" }));
}
