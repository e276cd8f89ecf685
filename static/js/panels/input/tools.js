// The bar under the input plot: what to draw, what to draw it with, and the key to the plot.

import { describe } from "../../core/paths.js";
import {
  isCurve,
  targetCount,
  withNewClass,
  without,
  withoutLastClass,
} from "../../core/points.js";
import { classMarker } from "../../draw/markers.js";
import { numberBox } from "../../ui/controls.js";
import { h, icon, iconButton, keyEntry, rebuilder, setText } from "../../ui/dom.js";
import { subscript, whole } from "../../ui/format.js";

/** @type {[AppState["tool"], string, string][]} */
const TOOLS = [
  [
    "add",
    "Point",
    "Click to add a point, drag one to move it, right-click to remove it. Drag elsewhere to pan.",
  ],
  ["brush", "Brush", "Drag to spray many points."],
  ["erase", "Erase", "Drag over points to remove them."],
];

/** @param {App} app */
function classPicker({ store, editor, catalogue }) {
  const element = h("div", {
    class: "cluster classes",
    role: "group",
    "aria-label": "What to draw",
  });
  const rebuild = rebuilder(element);
  const most = describe(catalogue, "Points.classes").maxItems;

  /** @type {(penClass: number) => void} */
  const pick = (penClass) => {
    const { tool } = store.get();
    store.set({ penClass, tool: tool === "erase" ? "add" : tool });
  };

  /** @type {(classes: string[], chosen: number) => HTMLElement[]} */
  function classButtons(classes, chosen) {
    const buttons = classes.map((name, k) => {
      const attributes = {
        "aria-label": name,
        "aria-pressed": k === chosen,
        "data-help": `Draw ${name}`,
      };
      return h("button", { ...attributes, onclick: () => pick(k) }, classMarker(k), String(k));
    });
    const add = iconButton("plus", "Add a class", () => {
      editor.editPoints(withNewClass);
      pick(classes.length);
      element.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
    });
    const remove = iconButton("minus", "Remove the last class", () =>
      editor.editPoints(withoutLastClass),
    );
    add.disabled = classes.length === most;
    // A lesson's studies are for a set number of classes.
    add.hidden = remove.hidden = Boolean(store.get().lessonStep);
    const label = h("span", { class: "label" }, "Class");
    return [
      label,
      h("div", { class: "segments" }, ...buttons),
      add,
      ...(classes.length > 2 ? [remove] : []),
    ];
  }

  function valueBox() {
    const field = { title: "Target r of new points", minimum: -1e6, maximum: 1e6 };
    const box = numberBox(field, (penValue) => {
      store.set({ penValue });
      box.show(penValue);
    });
    box.show(store.get().penValue);
    return [h("span", { class: "label" }, "New points have r ="), box.element];
  }

  store.watch(["points", "penClass", "theme"], ({ points, penClass, theme }) => {
    if (!points) return;
    const { classes } = points;
    const chosen = Math.min(penClass, (classes?.length ?? 1) - 1);
    rebuild([classes, chosen, isCurve(points), theme], () => {
      if (classes) return classButtons(classes, chosen);
      return isCurve(points)
        ? [h("span", { class: "label" }, "A click adds an (x, r) pair")]
        : valueBox();
    });
  });
  return element;
}

/** @param {App} app */
function toolPicker({ store }) {
  const buttons = TOOLS.map(([tool, name, help]) => {
    const button = h(
      "button",
      { "data-help": help, onclick: () => store.set({ tool }) },
      icon(tool),
      name,
    );
    store.watch(["tool"], (now) => {
      button.ariaPressed = String(now.tool === tool);
    });
    return button;
  });
  return h("div", { class: "segments", role: "group", "aria-label": "Tool" }, ...buttons);
}

/** @param {App} app */
function key({ store }) {
  const count = h("b", { "data-testid": "point-count" });
  const noun = h("span");
  const wrong = keyEntry("wrong", "misclassified");
  const split = [keyEntry("train", "training"), keyEntry("test", "test")];
  const line = h("span");
  const rebuild = rebuilder(line);
  store.watch(["points"], ({ points, layers, lessonStep }) => {
    if (!points) return setText(count, "–");
    for (const one of split) one.hidden = Boolean(lessonStep) && !points.test.includes(true);
    line.hidden = layers.some((layer) => layer.field);
    setText(count, whole(points.inputs.length));
    setText(noun, points.inputs.length === 1 ? "point" : "points");
    wrong.hidden = !points.classes || isCurve(points) || line.hidden;
    const [kind, text] = isCurve(points)
      ? ["curve", "output y"]
      : points.classes
        ? ["boundary", "boundary"]
        : ["signed", "value, − to +"];
    const outputs = targetCount(points);
    const pair = (/** @type {unknown} */ _, /** @type {number} */ i) =>
      h("span", {}, classMarker(i), `r${subscript(i + 1)} and y${subscript(i + 1)}`);
    rebuild([kind, outputs], () =>
      outputs > 1 ? Array.from({ length: outputs }, pair) : [keyEntry(kind, text)],
    );
  });
  const entries = [...split, wrong, line];
  return h("div", { class: "key" }, h("span", { class: "count" }, count, noun), ...entries);
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mountTools(element, app) {
  const { store, editor } = app;
  const undo = iconButton("undo", "Undo", editor.undo, "Undo (Ctrl+Z)");
  const redo = iconButton("redo", "Redo", editor.redo, "Redo (Ctrl+Shift+Z)");
  const removeAll = () => {
    editor.editPoints((points) => without(points, () => true));
    if (store.get().tool === "erase") store.set({ tool: "add" });
  };
  const clear = iconButton("clear", "Clear", removeAll, "Remove every point.");
  store.watch(["canUndo", "canRedo", "points"], ({ canUndo, canRedo, points }) => {
    undo.disabled = !canUndo;
    redo.disabled = !canRedo;
    clear.disabled = !points?.inputs.length;
  });
  const actions = h("div", { class: "cluster" }, undo, redo, clear);
  const toolbar = h("div", { class: "toolbar" }, classPicker(app), toolPicker(app));
  store.watch(["lessonStep"], ({ lessonStep }) => {
    toolbar.hidden = clear.hidden = (lessonStep?.points ?? "editable") !== "editable";
  });
  element.append(h("div", { class: "under-plot" }, key(app), actions), toolbar);
}
