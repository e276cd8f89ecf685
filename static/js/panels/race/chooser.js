// What a rival changes: a menu of settings, and the control for the one chosen.

import { describe } from "../../core/paths.js";
import { applies, CONTESTS, LETTERS, rivalsOf, settingAt } from "../../core/rivals.js";
import { h, iconButton } from "../../ui/dom.js";
import { controlFor } from "../../ui/setting-control.js";
import { editRivals, rivalIn, rivalWith } from "./edits.js";

/**
 * @param {number} lane from 1
 * @param {App} app
 * @param {HTMLElement} add the button that takes the focus once this rival is removed
 */
export function createChooser(lane, app, add) {
  const { store, catalogue } = app;
  const name = `Rival ${LETTERS[lane]}`;
  /** @type {(rival: import("./edits.js").Rival, gesture?: unknown) => void} */
  const become = (rival, gesture) => editRivals(app, (all) => all.with(lane - 1, rival), gesture);

  const options = Object.keys(CONTESTS).map((path) =>
    h("option", { value: path }, describe(catalogue, path).title),
  );
  const menu = h("select", { "aria-label": `${name}'s setting` }, ...options);
  menu.addEventListener("change", () => become(rivalIn(app, menu.value)));
  const remove = iconButton("close", `Remove rival ${LETTERS[lane]}`, () => {
    editRivals(app, (all) => all.toSpliced(lane - 1, 1));
    add.focus();
  });

  /** @param {string} path */
  function controlAt(path) {
    const field = describe(catalogue, path);
    // A step has no gradient to race with.
    const values = field.enum?.filter((value) => value !== "step");
    const own = { ...field, title: `${name}: ${field.title}`, enum: values };
    return controlFor(own, settingAt(path).stops, (value, gesture) =>
      become(rivalWith(app, path, value), gesture),
    );
  }

  const controls = Object.fromEntries(options.map(({ value }) => [value, controlAt(value)]));
  const idle = h("p", { class: "subtitle" }, "No part of this model");
  const value = h("div", { class: "value" });
  store.watch(["options", "experiment"], (now) => {
    const rivals = rivalsOf(now);
    if (!rivals[lane - 1]) return;
    const { path, changes } = rivals[lane - 1];
    for (const option of options) option.disabled = !applies(option.value, now.experiment);
    menu.value = path;
    remove.disabled = rivals.length === 1;
    controls[path].show(changes[path] ?? settingAt(path).unset ?? null);
    const shown = applies(path, now.experiment) ? controls[path].element : idle;
    if (value.firstChild !== shown) value.replaceChildren(shown);
  });
  return { heading: [menu, remove], value };
}
