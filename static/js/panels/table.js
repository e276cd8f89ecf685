// The points as a spreadsheet, with the network's prediction for each and a row to try.

import { trainingCount } from "../core/timeline.js";
import { batched, h, icon, iconButton, setText } from "../ui/dom.js";
import { counted, whole } from "../ui/format.js";
import { listen } from "./table/gestures.js";
import { createGrid } from "./table/grid.js";
import { createPredictions } from "./table/predictions.js";
import { createSheet, TRIAL } from "./table/sheet.js";
import { createTyping } from "./table/typing.js";

/** @param {Picture} picture */
function mistakesIn({ data, metrics }) {
  const training = trainingCount(data);
  const wrong = (/** @type {number} */ count, /** @type {number | null} */ accuracy) =>
    Math.round(count * (1 - (accuracy ?? 1)));
  const testing = data.inputs.length - training;
  return wrong(training, metrics.train_accuracy) + wrong(testing, metrics.test_accuracy);
}

/** @param {import("./table/sheet.js").Sheet} sheet */
function hintFor({ cursor, columns, locked, count }) {
  if (!count()) return "No rows yet. Fill in the Try row and press Add row, or click on the plot.";
  if (cursor.row === TRIAL) return "Type inputs to predict. This row is not trained on.";
  if (locked()) return "These rows are windows on a series, so they cannot be edited one by one.";
  return columns[cursor.column]?.choices
    ? "Space takes the next value, and Enter lists them. Shift with ↑ ↓ selects rows."
    : "Type to change a cell. Type in the Try row to predict a new example.";
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, app) {
  const { store } = app;
  const redraw = batched(draw);
  const sheet = createSheet(app, redraw);
  const grid = createGrid(store, sheet, (inputs) => predictions.of(inputs));
  const predictions = createPredictions(app, sheet, grid.rowsInSight, redraw);
  const frame = h("div", { class: "fill" }, grid.element);
  const typing = createTyping(frame, grid, sheet);
  listen(grid, sheet, typing);

  /** The keyboard goes back to the cells afterwards. @param {() => unknown} act */
  const inGrid = (act) => async () => {
    await act();
    grid.element.focus();
    grid.reveal();
  };
  const findMistake = inGrid(async () => {
    const row = await predictions.nextMistake(sheet.cursor.row);
    if (row !== undefined) sheet.moveTo(row, sheet.cursor.column);
  });
  const next = h("button", { onclick: findMistake }, "Next mistake");
  const addHelp = "Copies this row, for you to type over (Insert or Ctrl+Enter).";
  const add = h(
    "button",
    { onclick: inGrid(sheet.addRow), "data-help": addHelp },
    icon("plus"),
    "Add row",
  );
  const remove = iconButton(
    "clear",
    "Delete rows",
    inGrid(sheet.deleteRows),
    "Delete the selected rows (Delete).",
  );
  const tally = h("span", { class: "subtitle", "data-testid": "table-tally" });
  const hint = h("p", { class: "hint" });
  const actions = h("div", { class: "cluster" }, next, add, remove);
  element.append(h("header", {}, h("h2", {}, "Table"), tally, actions), frame, hint);

  function markOnPlot() {
    const index = sheet.cursor.row;
    const { inputs, target } = sheet.row(index);
    // The trial row has no target, so on a curve it stands at its prediction.
    const answer = index === TRIAL ? predictions.of(inputs) : null;
    const name = index === TRIAL ? "try" : `row ${whole(index + 1)}`;
    const tableRow = { name, inputs, target: answer?.label ?? answer?.outputs ?? target };
    const before = store.get().tableRow;
    if (JSON.stringify(before) !== JSON.stringify(tableRow)) store.set({ tableRow });
  }

  function draw() {
    if (element.hidden) return;
    const { picture, points } = store.get();
    grid.element.hidden = !points;
    next.hidden = !points?.classes;
    add.disabled = !points || sheet.locked();
    remove.disabled = add.disabled || sheet.cursor.row === TRIAL;
    setText(hint, points ? hintFor(sheet) : "Fetching the rows…");
    const mistakes = picture && points?.classes ? mistakesIn(picture) : null;
    next.disabled = !mistakes;
    const wrong = mistakes === null ? "" : `, ${counted(mistakes, "mistake")}`;
    setText(tally, points ? counted(sheet.count(), "row") + wrong : "");
    if (!points) return;
    grid.draw();
    predictions.update();
    markOnPlot();
  }

  store.watch(["source"], () => grid.element.scrollTo(0, 0));
  store.watch(["points"], (now) => {
    typing.close();
    sheet.follow(now);
  });
  store.watch(["picture", "theme"], redraw);
  grid.element.addEventListener("scroll", redraw);
  new ResizeObserver(redraw).observe(frame);
}
