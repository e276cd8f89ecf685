// A race: the run as it is beside its rivals, all from the same weights.

import { dimensionOf, gridSize } from "../core/grid.js";
import { hasEnded } from "../core/race.js";
import { LETTERS, MOST_RIVALS, rivalsOf } from "../core/rivals.js";
import { trainingCount } from "../core/timeline.js";
import { h, icon, iconButton, setText } from "../ui/dom.js";
import { whole } from "../ui/format.js";
import { addRival } from "./race/edits.js";
import { createLane } from "./race/lane.js";

/** A lane's plot is about this share of the input plot's width. */
const GRID_SHARE = 0.6;

/** @param {AppState} now */
function captionFor({ state, points, race, playing, lessonStep }) {
  if (points && !trainingCount(points)) return "Nothing to learn yet: add points in Overview.";
  if (hasEnded(race)) return "Every run has ended. Play races them again.";
  const from = state?.updates ? `the weights of epoch ${whole(state.epoch)}` : "the same weights";
  const begun = playing || (race?.progress?.clock.updates ?? 0) > (state?.updates ?? 0);
  if (!begun) return `All start from ${from}. Press Play.`;
  return `All started from ${from}.${lessonStep ? "" : " Your own run stays put until you adopt one."}`;
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, app) {
  const { store, player, editor, catalogue } = app;
  const caption = h("p", { class: "subtitle", "data-testid": "race-caption" });
  const add = h("button", { onclick: () => addRival(app) }, icon("plus"), "Add a rival");
  const undo = iconButton("undo", "Undo", editor.undo);
  const redo = iconButton("redo", "Redo", editor.redo);
  const tools = h("div", { class: "cluster" }, add, undo, redo);
  const lanes = [...LETTERS].map((_, index) => createLane(index, app, add));
  const track = h("div", { class: "lanes" }, ...lanes);
  element.append(h("header", {}, h("h2", {}, "Race"), caption, tools), track);

  store.watch(["options", "lessonStep", "canUndo", "canRedo"], (now) => {
    const rivals = rivalsOf(now).length;
    tools.hidden = Boolean(now.lessonStep);
    add.hidden = rivals >= MOST_RIVALS;
    undo.disabled = !now.canUndo;
    redo.disabled = !now.canRedo;
    track.dataset.lanes = String(1 + rivals);
    for (const [index, lane] of lanes.entries()) lane.hidden = index > rivals;
  });
  store.watch(["state", "points", "race", "playing"], (now) => setText(caption, captionFor(now)));
  player.need((now, fine) => ({
    grid: { size: Math.max(2, Math.round(GRID_SHARE * gridSize(now, fine))), unit: null },
    bounds: now.bounds.slice(0, dimensionOf(now, catalogue)),
  }));
}
