// The same experiment from 20 random starts: the spread, and how often it succeeds.

import { abridged } from "../core/large.js";
import { presetOf } from "../core/own-data.js";
import { framesThatFit } from "../core/pace.js";
import { changed } from "../core/paths.js";
import { createTrier, SEEDS } from "../core/seeds.js";
import { roundedUp } from "../draw/live-chart.js";
import { MEASURES, scoreOf, spelt } from "../draw/measures.js";
import { numberBox } from "../ui/controls.js";
import { h, icon, setText } from "../ui/dom.js";
import { parseNumber, sentence, snapped } from "../ui/format.js";
import { createSpread } from "./seeds/spread.js";

const REPLAY_FRAMES = 40;

/** @type {(now: AppState, catalogue: Catalogue) => {epochs: number, threshold: number}} */
const termsOf = ({ options, source, experiment }, catalogue) => ({
  // A data set that is watched at a faster pace takes longer to learn.
  epochs: roundedUp(
    Math.max(200, 2.5 * presetOf({ source, experiment }, catalogue).epochs_per_second),
  ),
  threshold: experiment.task === "regression" ? 0.9 : 0.95,
  ...options.seeds,
});

/** @type {(trier: ReturnType<typeof createTrier>, now: AppState) => [string, string]} */
function verdictOf({ trial, problem, isBusy }, now) {
  if (problem) return ["Not finished.", `${sentence(problem)}.`];
  if (!trial?.summary) {
    const count = `${trial?.runs.filter((run) => run.finished).length ?? 0} of ${SEEDS.length}`;
    if (isBusy()) return ["Training…", `${count} finished`];
    return trial ? ["Stopped.", `${count} finished`] : ["", ""];
  }
  const { successes, success_rate, quartiles } = trial.summary;
  const [least, , median, , most] = (quartiles ?? []).map((value) => spelt(scoreOf(now), value));
  const range =
    least === most ? `All end at ${most}` : `Median ${median}, from ${least} to ${most}`;
  return [
    `${successes} of ${SEEDS.length} succeed (${Math.round(100 * success_rate)}%)`,
    quartiles ? range : "None has a figure to judge",
  ];
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, app) {
  const { store, editor, player, catalogue } = app;
  const trier = createTrier(app.api, show);
  const terms = () => termsOf(store.get(), catalogue);
  const inPercent = () => scoreOf(store.get()).endsWith("accuracy");

  function go() {
    const { epochs, threshold } = terms();
    const success = { of: `metrics.${scoreOf(store.get())}`, at_least: threshold };
    trier.go({ experiment: store.get().experiment, epochs, success });
  }

  /** Plays that seed's run through, so that its timeline is there as well as its end. */
  function open(/** @type {number} */ seed) {
    const frames = Math.min(REPLAY_FRAMES, framesThatFit(store.get().picture));
    app.openView?.("overview");
    editor.restart({ seed, "model.weights": null });
    player.step({ updates: 0 }, { until: terms().epochs, frames });
    const text = "It is your run now. The other seeds wait in Compare.";
    store.set({ remark: { title: `Seed ${seed}.`, text, action: ["Undo", editor.undo] } });
  }

  const epochsBox = numberBox(
    { title: "Epochs for each seed", type: "integer", minimum: 1, maximum: 100_000 },
    (epochs) => editor.change({ "options.seeds.epochs": epochs }),
  );
  /** @type {(scale: number) => ReturnType<typeof numberBox>} */
  const thresholdBox = (scale) =>
    numberBox(
      { title: "Least that counts as success", minimum: 0, maximum: scale },
      (value) => editor.change({ "options.seeds.threshold": snapped(value / scale, 1e-9) }),
      {
        format: (value) => String(snapped(value * scale, 1e-7)),
        parse: (text) => parseNumber(scale > 1 ? text.replace("%", "") : text),
      },
    );
  const [percentBox, shareBox] = [100, 1].map(thresholdBox);
  const [judged, unit, label] = [h("span"), h("span"), h("span")];
  const onclick = () => (trier.isBusy() ? trier.stop() : go());
  const button = h("button", { class: "try", onclick }, icon("dice"), label);
  const [headline, detail] = [h("b", { "data-testid": "seeds-verdict" }), h("span")];
  const spread = createSpread(store, open);
  const boxes = [percentBox.element, shareBox.element];
  const criterion = [judged, ...boxes, unit, h("span", {}, epochsBox.element, " epochs")];
  element.append(
    h("header", {}, button, h("p", { class: "outcome-line", role: "status" }, headline, detail)),
    h("div", { class: "criterion" }, ...criterion, spread.switcher),
    spread.element,
  );

  function show() {
    const now = store.get();
    const { epochs, threshold } = terms();
    const unfinished = trier.trial && !trier.trial.summary;
    setText(label, trier.isBusy() ? "Stop" : unfinished ? "Go on" : `Try ${SEEDS.length} seeds`);
    const [title, text] = verdictOf(trier, now);
    setText(headline, title);
    setText(detail, text || "How much of a result is luck?");
    const name = MEASURES[scoreOf(now)];
    setText(judged, `Success: ${name[0].toLowerCase()}${name.slice(1)} ≥`);
    setText(unit, inPercent() ? "% after" : "after");
    percentBox.element.hidden = !inPercent();
    shareBox.element.hidden = inPercent();
    for (const box of [percentBox, shareBox]) box.show(threshold);
    epochsBox.show(epochs);
    spread.show(trier.trial, epochs, threshold);
  }

  let tried = { key: "", threshold: 0 };
  store.watch(["experiment", "options", "points", "theme"], (now) => {
    const { epochs, threshold } = terms();
    const seedless = changed(now.experiment, { seed: 0, "model.weights": null });
    const key = JSON.stringify([abridged(seedless), epochs, scoreOf(now)]);
    const before = tried;
    tried = { key, threshold };
    if (key !== before.key) trier.forget();
    else if (threshold !== before.threshold && (trier.trial || trier.isBusy())) go();
    else show();
  });
}
