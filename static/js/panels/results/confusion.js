// How many points of each class are taken for each class.

import { classMarker } from "../../draw/markers.js";
import { h, rebuilder, setText, throttled } from "../../ui/dom.js";
import { whole } from "../../ui/format.js";
import { areBrief, isNamed, shortened } from "../../ui/names.js";

/**
 * @param {string} title
 * @param {string[]} classes
 * @param {boolean} named by the user. The columns then go by their markers, unless there is room
 */
function matrix(title, classes, named) {
  /** @type {(k: number, scope: string) => HTMLElement} */
  function heading(k, scope) {
    const fits = scope === "row" || areBrief(classes);
    const text = named ? (fits ? shortened(classes[k], 14) : "") : String(k);
    const help = named ? classes[k] : undefined;
    return h("th", { scope, "aria-label": classes[k], "data-help": help }, classMarker(k), text);
  }
  const cells = classes.map((_, i) =>
    classes.map((_, j) => h("td", { class: i === j ? "right" : "wrong" })),
  );
  const element = h(
    "table",
    { class: `${classes.length > 5 ? "many" : ""} ${named ? "named" : ""}` },
    h("caption", {}, title),
    h(
      "tr",
      {},
      h("td", { class: "corner" }, "taken for →\ntrue ↓"),
      ...classes.map((_, k) => heading(k, "col")),
    ),
    ...cells.map((row, k) => h("tr", {}, heading(k, "row"), ...row)),
  );
  return {
    element,
    /** @param {number[][]} counts */
    show(counts) {
      for (const [i, row] of counts.entries()) {
        const total = row.reduce((sum, count) => sum + count, 0) || 1;
        for (const [j, count] of row.entries()) {
          setText(cells[i][j], whole(count));
          cells[i][j].style.setProperty("--share", String(count && 0.25 + (0.75 * count) / total));
        }
      }
    },
  };
}

/** Shows one of two matrices that are too wide to stand side by side. @param {HTMLElement[]} tables */
function chooser(tables) {
  const buttons = ["Training", "Test"].map((name, i) =>
    h("button", { onclick: () => show(i) }, name),
  );
  function show(/** @type {number} */ chosen) {
    for (const [i, button] of buttons.entries()) {
      button.ariaPressed = String(i === chosen);
      tables[i].hidden = i !== chosen;
    }
  }
  show(0);
  return h("div", { class: "segments", role: "group", "aria-label": "Points counted" }, ...buttons);
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mountConfusion(element, { store, player }) {
  const rebuild = rebuilder(element);
  /** @type {ReturnType<typeof matrix>[]} */
  let matrices = [];
  player.need(() => ({ points: true }));
  return throttled(() => {
    const { picture, theme } = store.get();
    if (!picture) return;
    const { classes } = picture.data;
    rebuild([classes, theme], () => {
      if (!classes) return [];
      matrices = ["Training points", "Test points"].map((title) =>
        matrix(title, classes, isNamed(picture.data)),
      );
      const tables = matrices.map((one) => one.element);
      return classes.length > (isNamed(picture.data) ? 3 : 4)
        ? [chooser(tables), ...tables]
        : tables;
    });
    if (!picture.points) return;
    matrices[0].show(picture.points.train_confusion);
    matrices[1].show(picture.points.test_confusion);
  }, 80);
}
