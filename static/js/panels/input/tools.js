// The bar under the input plot: what to draw, what to draw it with, and the key to the plot.

import { describe } from "../../core/paths.js";
import { isDrawable, strideOf, targetRange } from "../../core/plane.js";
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
import { areBrief, className, isNamed, quantity, shortened } from "../../ui/names.js";
import { freedomOf } from "./pen.js";
import { createSlicer } from "./slicer.js";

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

  /** @type {(classes: string[], chosen: number, named: boolean) => HTMLElement[]} */
  function classButtons(classes, chosen, named) {
    const buttons = classes.map((name, k) => {
      const attributes = {
        "aria-label": name,
        "aria-pressed": k === chosen,
        "data-help": `Draw ${name}`,
      };
      const text = named ? (areBrief(classes) ? name : "") : String(k);
      return h("button", { ...attributes, onclick: () => pick(k) }, classMarker(k), text);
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
    const field = { title: "Target r of new points", minimum: -1e30, maximum: 1e30 };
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
      if (classes) return classButtons(classes, chosen, isNamed(points));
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
  store.watch(["points", "target"], ({ points, layers, lessonStep, target }) => {
    if (!points) return setText(count, "–");
    for (const one of split) one.hidden = Boolean(lessonStep) && !points.test.includes(true);
    line.hidden = layers.some((layer) => layer.field);
    setText(count, whole(points.inputs.length));
    const some = strideOf(points) > 1 ? `, 1 in ${strideOf(points)} drawn` : "";
    setText(noun, points.inputs.length === 1 ? "point" : `points${some}`);
    wrong.hidden = !points.classes || (isCurve(points) && Boolean(lessonStep)) || line.hidden;
    const names = points.target_names?.map((name) => shortened(name, 24));
    const range = () => targetRange(points, target).map(quantity).join(" to ");
    const [kind, text] = isCurve(points)
      ? ["curve", "output y"]
      : points.classes
        ? ["boundary", "boundary"]
        : ["signed", names ? `${names[target]}, ${range()}` : "value, − to +"];
    const outputs = isCurve(points) ? targetCount(points) : 1;
    const pair = (/** @type {unknown} */ _, /** @type {number} */ i) =>
      h("span", {}, classMarker(i), names?.[i] ?? `r${subscript(i + 1)} and y${subscript(i + 1)}`);
    rebuild([kind, text, outputs, names], () =>
      outputs > 1 ? Array.from({ length: outputs }, pair) : [keyEntry(kind, text)],
    );
  });
  const entries = [...split, wrong, line];
  return h("div", { class: "key" }, h("span", { class: "count" }, count, noun), ...entries);
}

/** The classes' names, where the class buttons do not give them. @param {App} app */
function classKey({ store }) {
  const element = h("div", { class: "key names", role: "group", "aria-label": "Classes" });
  const rebuild = rebuilder(element);
  store.watch(["points", "theme"], ({ points, lessonStep, theme }) => {
    if (!points) return;
    const all = lessonStep ? [] : (points.classes ?? []);
    const onButtons = isDrawable(points) && (!isNamed(points) || areBrief(all));
    const classes = onButtons ? [] : all.map((_, k) => className(points, k));
    element.hidden = !classes.length;
    // So many may have to be scrolled through.
    element.tabIndex = classes.length > 4 ? 0 : -1;
    rebuild([classes, theme], () =>
      classes.map((name, k) =>
        h("span", { "data-help": name }, classMarker(k), shortened(name, 24)),
      ),
    );
  });
  return element;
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
  store.watch(["lessonStep", "points"], (now) => {
    toolbar.hidden = clear.hidden = freedomOf(now) !== "editable";
  });
  const under = h("div", { class: "under-plot" }, key(app), actions);
  element.append(classKey(app), under, toolbar, createSlicer(app));
}
