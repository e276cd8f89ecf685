// The training characters, a row for each class. Where points are editable, drawings can join them.

import { without, withPoint } from "../core/points.js";
import { glyph } from "../draw/glyph.js";
import { classMarker } from "../draw/markers.js";
import { h, iconButton, rebuilder, setText } from "../ui/dom.js";

/** More outputs than this would leave their weights too small to see. */
const MOST_CLASSES = 6;

/** @type {(points: Points) => Points} */
const withNumberedClass = (points) => ({
  ...points,
  classes: points.classes && [...points.classes, String(points.classes.length + 1)],
});

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store, editor, player }) {
  const list = h("div", {
    class: "letters",
    tabindex: 0,
    role: "group",
    "aria-label": "Characters",
  });
  const rebuild = rebuilder(list);
  const drawing = () => store.get().marker ?? [];
  const editable = () => store.get().lessonStep?.points === "editable";
  /** @type {ReturnType<typeof tile>[]} */
  let tiles = [];
  /** @type {ReturnType<typeof row>[]} */
  let rows = [];
  /** The character that was last copied to the sketchpad. */
  let opened = -1;

  /** @type {(text: string, help: string, edit: (points: Points) => Points) => HTMLButtonElement} */
  const action = (text, help, edit) =>
    h("button", { class: "chip", "data-help": help, onclick: () => editor.editPoints(edit) }, text);
  const replace = action(
    "Replace",
    "Put your drawing in the chosen character's place.",
    (points) => ({
      ...points,
      inputs: points.inputs.with(opened, drawing()),
    }),
  );
  const remove = action("Remove", "Remove the chosen character.", (points) =>
    without(points, (t) => t === opened),
  );
  const addClass = action(
    "New class",
    "Add a class, with an output of its own.",
    withNumberedClass,
  );
  const actions = h("div", { class: "cluster" }, replace, remove, addClass);
  const key = h(
    "div",
    { class: "key" },
    h("span", {}, h("i", { class: "swatch next" }), "next"),
    h("span", {}, h("b", { class: "misread" }, "→"), "misread as"),
  );
  element.append(h("header", {}, h("h2", {}, "Training set"), key, actions), list);

  /** @type {(pixels: number[], t: number) => {element: HTMLElement, badge: HTMLElement}} */
  function tile(pixels, t) {
    const onclick = () => {
      opened = t;
      editor.change({ marker: pixels });
      show();
    };
    const about = { class: "tile", "aria-label": `Character ${t + 1}` };
    const element = editable()
      ? h("button", { ...about, "data-help": "Open it on the drawing grid.", onclick })
      : h("div", { ...about, role: "img" });
    const badge = h("b", { class: "misread" });
    element.append(glyph(pixels, store.get().options.characters.columns), badge);
    return { element, badge };
  }

  /** @type {(i: number, own: HTMLElement[]) => {element: HTMLElement, name: HTMLInputElement, add: HTMLButtonElement}} */
  function row(i, own) {
    const name = h("input", { class: "number", "aria-label": `Name of class ${i}`, maxlength: 3 });
    name.disabled = !editable();
    name.addEventListener("input", () => {
      const typed = name.value.trim();
      if (typed)
        editor.editPoints(
          (now) => ({ ...now, classes: now.classes?.with(i, typed) ?? null }),
          name,
        );
    });
    name.addEventListener("blur", () => {
      name.value = store.get().points?.classes?.[i] ?? "";
    });
    const add = iconButton(
      "plus",
      `Add the drawing to class ${i}`,
      () => editor.editPoints((now) => withPoint(now, drawing(), i, false)),
      "Add your drawing to this row.",
    );
    Object.assign(add, { className: "add", hidden: !editable() });
    const examples = h("div", {}, ...own, add);
    examples.style.color = `var(--class-${i})`;
    return {
      element: h("div", { class: "letter" }, h("b", {}, classMarker(i), name), examples),
      name,
      add,
    };
  }

  /** @param {Points} points */
  function build({ inputs, targets, classes }) {
    if (inputs.length !== tiles.length) opened = -1;
    tiles = inputs.map(tile);
    const groups = (classes ?? []).map((_, i) => tiles.filter((_, t) => targets[t] === i));
    rows = groups.map((group, i) =>
      row(
        i,
        group.map((one) => one.element),
      ),
    );
    const longest = Math.max(...groups.map((group) => group.length));
    list.style.setProperty("--down", String(rows.length));
    list.style.setProperty("--across", String(longest + Number(editable())));
    return rows.map((one) => one.element);
  }

  function show() {
    const { picture, points, theme, step } = store.get();
    if (!points) return;
    const names = points.classes ?? [];
    rebuild([points.inputs, points.targets, names.length, theme, step], () => build(points));
    const blank = !drawing().some(Boolean);
    remove.disabled = !tiles[opened];
    replace.disabled = remove.disabled || blank;
    addClass.disabled = names.length >= MOST_CLASSES;
    actions.hidden = !editable();
    key.hidden = editable();
    for (const [i, { name, add }] of rows.entries()) {
      if (document.activeElement !== name) name.value = names[i];
      add.disabled = blank;
    }
    // A picture from before an edit says nothing about the present characters.
    const current = picture?.data.inputs === points.inputs ? picture : null;
    // With every weight zero all the scores tie, and nothing is read as anything.
    const reads = current?.state.weights.flat(2).some(Boolean) ? current.points : null;
    const next = current?.status === "running" ? current.state.position : -1;
    for (const [t, { element, badge }] of tiles.entries()) {
      const read = reads?.predicted[t] ?? points.targets[t];
      setText(badge, read === points.targets[t] ? "" : `→${names[read]}`);
      if (editable()) element.ariaPressed = String(t === opened);
      else element.classList.toggle("next", t === next);
    }
  }

  player.need(() => ({ points: true }));
  store.watch(["points", "picture", "marker", "theme"], show);
}
