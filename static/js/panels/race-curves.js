// The curves of a race's runs, over one another.

import { changed } from "../core/paths.js";
import { LETTERS, lanesOf } from "../core/rivals.js";
import { mountLiveChart, roundedUp } from "../draw/live-chart.js";
import { laneColour, MEASURES, runsLayout, scoreOf } from "../draw/measures.js";
import { h, keyEntry, rebuilder } from "../ui/dom.js";

/** @typedef {import("../draw/measures.js").Measure} Measure */

/** Errors under different losses cannot be compared. */
function lossesDiffer(/** @type {AppState} */ now) {
  const models = lanesOf(now).map(({ changes }) => changed(now.experiment, changes).model);
  return new Set(models.map(({ loss }) => loss === "squared")).size > 1;
}

/** @type {(now: AppState) => Measure[]} */
function measuresFor(now) {
  const [judged, fit] = scoreOf(now).split("_");
  const parts = judged === "test" ? ["train", "test"] : ["train"];
  const names = ["error", fit].flatMap((name) => parts.map((part) => `${part}_${name}`));
  return /** @type {Measure[]} */ (names);
}

/** @type {(now: AppState, measure: Measure) => {data: object[], layout: object}} */
function figure({ race, state, logScale, moments: past }, measure) {
  const lines = (race?.moments ?? []).map((moments, lane) => ({
    x: moments.map(({ epoch }) => epoch),
    y: moments.map(({ metrics }) => metrics[measure]),
    name: LETTERS[lane],
    mode: "lines",
    line: { color: laneColour(lane), width: 1.75 },
  }));
  const from = state?.epoch ?? 0;
  const span = roundedUp(Math.max(0, (race?.progress?.clock.epoch ?? from) - from) + 1);
  // A run that blows up would otherwise flatten the others against the axis.
  const ceiling = 5 * Math.max(lines[0]?.y[0] ?? Infinity, past[0]?.metrics[measure] ?? 0);
  const values = lines.flatMap(({ y }) => y.map((value) => value && Math.min(value, ceiling)));
  const layout = runsLayout(measure, [from, from + span], values, logScale);
  return { data: lines, layout: { ...layout, hovermode: "x unified" } };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  /** @type {Measure | null} */
  let chosen = null;
  const menu = h("select", { "aria-label": "What the curves show" });
  const onclick = () => store.set({ logScale: !store.get().logScale });
  const log = h("button", { class: "chip", "aria-label": "Log scale", onclick }, "Log");
  const key = h("div", { class: "key" });
  const warning = h("p", { class: "subtitle" }, "The losses differ, so the errors' scales do too.");
  const empty = h("p", { class: "prompt" }, h("span", {}, "The curves grow here as they race"));
  const room = h("div", { class: "fill", role: "img", "aria-label": "Each run's curve by epoch" });
  const controls = h("div", { class: "cluster" }, log, menu);
  element.append(h("header", {}, h("h2", {}, "Curves"), controls), key, warning, room);

  const shown = () => /** @type {Measure} */ (menu.value);
  const { chart, draw } = mountLiveChart(room, () => figure(store.get(), shown()));
  chart.dataset.testid = "race-curves";
  room.append(empty);

  const [rebuildMenu, rebuildKey] = [rebuilder(menu), rebuilder(key)];
  function arrange() {
    const now = store.get();
    const measures = measuresFor(now);
    rebuildMenu(measures, () => measures.map((value) => h("option", { value }, MEASURES[value])));
    const usual = lossesDiffer(now) ? scoreOf(now) : "train_error";
    menu.value = chosen && measures.includes(chosen) ? chosen : usual;
    log.hidden = !menu.value.endsWith("error");
    log.ariaPressed = String(now.logScale);
    warning.hidden = log.hidden || !lossesDiffer(now);
    const labels = lanesOf(now).map(({ label }) => label);
    rebuildKey(labels, () =>
      labels.map((label, lane) => {
        const entry = keyEntry("of-lane", h("b", {}, LETTERS[lane]), label);
        entry.dataset.lane = String(lane);
        return entry;
      }),
    );
    draw();
  }

  menu.addEventListener("change", () => {
    chosen = shown();
    arrange();
  });
  store.watch(["options", "experiment", "points", "logScale", "theme"], arrange);
  store.watch(["race"], ({ race }) => {
    empty.hidden = Boolean(race?.moments.some((moments) => moments.length > 1));
    draw();
  });
}
