// The standings in a race. Each rival's setting can be typed over.

import { describe } from "../core/paths.js";
import { lanesOf } from "../draw/descents.js";
import { numberBox } from "../ui/controls.js";
import { h, rebuilder, setText } from "../ui/dom.js";
import { counted, fixed } from "../ui/format.js";

/**
 * @typedef {import("../draw/descents.js").Options} Options
 * @typedef {"learning_rate" | "momentum"} Setting
 */

/** @type {[Setting, string][]} */
const SETTINGS = [
  ["learning_rate", "η"],
  ["momentum", "α"],
];

/** @type {(picture: Picture, index: number) => string} */
function outcome({ studies, options }, index) {
  const { lanes, shown } = studies.descents;
  const { finished, diverged, errors, error } = lanes[index];
  if (finished !== null) return counted(finished, "update");
  if (diverged || error > 1e3 * errors[0]) return "blew up";
  return shown < options.descents.length ? "–" : "not in time";
}

/**
 * A box where a rival has a value of its own, and otherwise the run's value as text.
 * @type {(app: App, picture: Picture, index: number, setting: Setting) => {element: HTMLElement, show: (picture: Picture) => void}}
 */
function settingCell({ store, editor, catalogue }, { options }, index, setting) {
  if (!index || options.descents.rivals[index - 1][setting] === null) {
    const element = h("span", { class: "given" });
    return {
      element,
      show({ experiment: { training } }) {
        const adapts = !index && setting === "learning_rate" && training.adaptive;
        setText(element, adapts ? "adapts" : String(training[setting]));
      },
    };
  }
  const field = describe(catalogue, `training.${setting}`);
  const box = numberBox({ ...field, title: `${field.title} of rival ${index}` }, (value) => {
    /** @type {Options} */
    const { rivals } = store.get().options.descents;
    const rival = { ...rivals[index - 1], [setting]: value };
    editor.change({ "options.descents.rivals": rivals.with(index - 1, rival) });
  });
  return {
    element: box.element,
    show: (picture) => box.show(picture.options.descents.rivals[index - 1][setting]),
  };
}

/** @type {(app: App, picture: Picture, index: number) => {element: HTMLElement, show: (picture: Picture) => void}} */
function laneRow(app, first, index) {
  const swatch = h("i", { class: "swatch" });
  const settings = SETTINGS.map(([setting]) => settingCell(app, first, index, setting));
  const [error, finished] = [h("td"), h("td", { "data-testid": `finished-${index}` })];
  const element = h(
    "tr",
    {},
    h("th", { scope: "row" }, swatch, index ? `Rival ${index}` : "Yours"),
    ...settings.map((cell) => h("td", {}, cell.element)),
    error,
    finished,
  );
  return {
    element,
    show(picture) {
      const lane = lanesOf(picture)[index];
      swatch.style.background = lane.colour;
      for (const cell of settings) cell.show(picture);
      setText(error, lane.error < 1e-12 ? "≈ 0" : fixed(lane.error));
      setText(finished, outcome(picture, index));
      element.classList.toggle("winner", picture.studies.descents.winner === index);
    },
  };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, app) {
  const { store } = app;
  const hint = h("span", { class: "label" });
  const titles = ["Run", ...SETTINGS.map(([, symbol]) => symbol), "Error E", "Finished in"];
  const head = h("thead", {}, h("tr", {}, ...titles.map((title) => h("th", {}, title))));
  const body = h("tbody");
  element.append(h("header", {}, h("h2", {}, "Standings"), hint), h("table", {}, head, body));
  const rebuild = rebuilder(body);
  /** @type {ReturnType<typeof laneRow>[]} */
  let rows = [];
  let wasOver = true;

  store.watch(["picture", "theme"], ({ picture }) => {
    if (!picture) return;
    /** @type {Options} */
    const { rivals, length, finish } = picture.options.descents;
    const boxes = rivals.map((rival) => SETTINGS.map(([setting]) => rival[setting] !== null));
    rebuild(boxes, () => {
      rows = lanesOf(picture).map((_, index) => laneRow(app, picture, index));
      return rows.map((row) => row.element);
    });
    for (const row of rows) row.show(picture);
    const over = picture.state.updates >= length;
    setText(hint, over ? `Ended at ${length} updates` : `To finish, stay under ${finish}`);
    // Nothing in the race moves after its end, so Play stops there, once.
    if (over && !wasOver) queueMicrotask(() => store.set({ playing: false }));
    wasOver = over;
  });
}
