// Graph paper on which to draw a region. The outlines are the `region` study's options.

import { projection } from "../draw/canvas.js";
import { h, icon, iconButton, setText } from "../ui/dom.js";
import { snapped } from "../ui/format.js";
import { listen } from "./region-pad/gestures.js";
import { mountGrips } from "./region-pad/grips.js";
import {
  cornerCount,
  extended,
  finished,
  MOST_CORNERS,
  spliced,
  unfinished,
} from "./region-pad/outlines.js";
import { paint } from "./region-pad/painting.js";

/** @typedef {import("./region-pad/outlines.js").Outline} Outline */

const KEYS = "Arrow keys move the pen, Enter puts a corner, and Escape gives up the outline.";

/** @type {(outlines: Outline[], freedom: string | undefined) => string} */
function hint(outlines, freedom) {
  if (freedom === "fixed") return "The shaded part is where y = 1";
  if (cornerCount(outlines) >= MOST_CORNERS) return `${MOST_CORNERS} corners is the most`;
  if (freedom === "movable") return "Drag a corner, or a small ring to add one";
  const corners = unfinished(outlines)?.corners.length;
  if (!corners) return "Click to start an outline, or drag a corner";
  return corners < 3 ? "Click the next corner" : "Click the first corner to finish";
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store, editor, player }) {
  const canvases = ["paper", "whole", "part", "ink"].map((name) => h("canvas", { class: name }));
  const area = h(
    "div",
    {
      class: "plot-area",
      tabindex: 0,
      role: "application",
      "aria-label": "Drawing pad",
      "aria-description": KEYS,
      "data-testid": "region-pad",
    },
    ...canvases,
  );
  const prompt = area.appendChild(h("p", { class: "prompt" }, "Click to put the first corner"));
  const grips = mountGrips(area);
  const view = () => projection(store.get().bounds, area.clientWidth);
  /** @type {() => Outline[]} */
  const outlines = () => store.get().options.region.outlines;
  const freedom = () => store.get().lessonStep?.points;
  let hole = false;
  /** @type {import("./region-pad/outlines.js").Corner | null} */
  let chosen = null;

  /** @type {(next: Outline[], gesture?: unknown) => boolean} */
  function edit(next, gesture) {
    if (cornerCount(next) > MOST_CORNERS) return false;
    if (JSON.stringify(next) === JSON.stringify(outlines())) return true;
    // A guess was about the drawing as it stood, and a network once seen stays in sight.
    const { options, picture } = store.get();
    const quiz = options.region.quiz && !(options.region.guess && picture?.studies.region.revealed);
    editor.change({ "options.region": { outlines: next, guess: null, quiz } }, gesture);
    return true;
  }

  /** @param {typeof chosen} corner */
  function choose(corner) {
    chosen = corner;
    show();
  }

  listen(area, store, {
    view,
    outlines,
    edit,
    grips,
    choose,
    draw(place) {
      choose(null);
      if (freedom() === "editable") edit(extended(outlines(), place, hole));
    },
    // Pointing is no edit, so it stays out of the undo history.
    point(marker) {
      if (marker === store.get().marker) return;
      store.set({ marker });
      player.refresh();
    },
  });

  const kinds = ["Shape", "Hole"].map((name) => {
    function onclick() {
      hole = name === "Hole";
      edit(outlines().map((one) => (one.closed ? one : { ...one, hole })));
      show();
    }
    return h("button", { onclick }, name);
  });
  const kind = h("div", { class: "segments", role: "group", "aria-label": "Draw a" }, ...kinds);
  const finish = h("button", { onclick: () => edit(finished(outlines())) }, icon("good"), "Finish");
  const remove = iconButton("erase", "Remove the chosen corner", () => {
    if (chosen) edit(spliced(outlines(), chosen, 1));
    choose(null);
  });
  const undo = iconButton("undo", "Undo", editor.undo, "Undo (Ctrl+Z)");
  const clear = iconButton("clear", "Clear the drawing", () => edit([]));
  const subtitle = h("p", { class: "subtitle" });
  const tools = h(
    "footer",
    {},
    h("div", { class: "cluster" }, kind, finish),
    h("div", { class: "cluster" }, remove, undo, clear),
  );
  element.append(
    h("header", {}, h("h2", {}, "The region"), subtitle),
    h("div", { class: "fill" }, area),
    tools,
  );

  function show() {
    const now = store.get();
    if (element.hidden) return;
    const [fixed, editable] = [freedom() === "fixed", freedom() === "editable"];
    const draft = unfinished(outlines());
    const stride = area.matches(":focus-visible") ? 0.1 : 0.5;
    const pen = now.marker?.map((at) => (editable ? snapped(at, stride) : at));
    paint(canvases, view(), now, pen ?? null);
    grips.show(fixed ? [] : outlines(), view(), chosen);
    area.dataset.points = freedom();
    setText(subtitle, hint(outlines(), freedom()));
    hole = draft?.hole ?? hole;
    for (const [i, button] of kinds.entries()) button.ariaPressed = String(hole === Boolean(i));
    prompt.hidden = !editable || outlines().length > 0;
    tools.hidden = fixed;
    kind.hidden = finish.hidden = clear.hidden = !editable;
    finish.disabled = !draft || draft.corners.length < 3;
    remove.disabled = !chosen || !outlines()[chosen[0]]?.corners[chosen[1]];
    undo.disabled = !now.canUndo;
    clear.disabled = !outlines().length;
  }

  store.watch([], () => {
    [hole, chosen] = [false, null];
  });
  store.watch(["picture", "options", "marker", "focus", "theme", "canUndo"], show);
  new ResizeObserver(show).observe(area);
}
