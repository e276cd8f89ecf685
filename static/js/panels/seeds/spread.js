// Every seed's curve, beside a button for each with its last score.

import { SEEDS } from "../../core/seeds.js";
import { mountLiveChart } from "../../draw/live-chart.js";
import { MEASURES, runsLayout, scoreOf, spelt } from "../../draw/measures.js";
import { palette } from "../../draw/palette.js";
import { choice } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { fixed } from "../../ui/format.js";

/**
 * @typedef {import("../../core/seeds.js").Trial} Trial
 * @typedef {import("../../core/seeds.js").SeedRun} SeedRun
 * @typedef {import("../../draw/measures.js").Measure} Measure
 */

/** @type {(run: SeedRun | undefined, measure: Measure) => {mark: string, text: string, said: string}} */
function resultOf(run, measure) {
  if (!run?.finished) return { mark: "", text: run ? "…" : "–", said: "not finished" };
  if (run.status === "diverged") return { mark: "✗", text: "∞", said: "diverged" };
  const score = run.metrics[measure];
  // Rounded down, so that a failure never shows the figure that it just missed.
  const hundredths = Math.floor(100 * (score ?? 0) + 1e-9);
  const short = measure.endsWith("accuracy") ? `${hundredths}%` : fixed(hundredths / 100, 2);
  const said = `${spelt(measure, score)}, ${run.succeeded ? "succeeded" : "failed"}`;
  return { mark: run.succeeded ? "✓" : "✗", text: score === null ? "–" : short, said };
}

/**
 * @param {Store} store
 * @param {(seed: number) => void} open
 */
export function createSpread(store, open) {
  /** @type {{trial: Trial | null, epochs: number, threshold: number}} */
  let shown = { trial: null, epochs: 1, threshold: 0 };
  /** @type {"scores" | "errors"} */
  let curve = "scores";
  /** The seed being pointed at. */
  let pointed = -1;

  function figure() {
    const { trial, epochs, threshold } = shown;
    const { good, warning, ink, muted } = palette();
    const runs = trial?.runs ?? [];
    const data = runs.map((run) => ({
      x: trial?.epochs,
      y: run[curve],
      mode: "lines",
      opacity: run.seed === pointed ? 1 : pointed < 0 ? 0.55 : 0.2,
      line: {
        color: run.seed === pointed ? ink : !run.finished ? muted : run.succeeded ? good : warning,
        width: run.seed === pointed ? 2.5 : 1.25,
      },
      hovertemplate: `Seed ${run.seed}: %{y}<extra></extra>`,
    }));
    const measure = curve === "scores" ? scoreOf(store.get()) : "train_error";
    const values = runs.filter((run) => run.status !== "diverged").flatMap((run) => run.errors);
    const line = { color: muted, width: 1, dash: "4px,3px" };
    const bar = { type: "line", xref: "paper", x0: 0, x1: 1, y0: threshold, y1: threshold, line };
    // A perceptron's error reaches 0, which a logarithm cannot show.
    const layout = runsLayout(measure, [0, epochs], values, !values.includes(0));
    return {
      data,
      layout: { ...layout, hovermode: "closest", shapes: curve === "scores" ? [bar] : [] },
    };
  }

  const room = h("div", { class: "fill", role: "img", "aria-label": "Each seed's curve by epoch" });
  const { draw } = mountLiveChart(room, figure);
  const field = {
    title: "What the seeds' curves show",
    description: "The judged figure, or the training error.",
    enum: ["scores", "errors"],
    properties: {},
  };
  const switcher = choice(
    field,
    (value) => {
      curve = value;
      switcher.show(curve);
      draw();
    },
    { scores: "Score", errors: "Error" },
  );
  switcher.show(curve);

  const tiles = SEEDS.map((seed) => {
    const [name, score] = [h("small"), h("span")];
    const point = (/** @type {number} */ at) => () => {
      pointed = at;
      draw();
    };
    const [on, off] = [point(seed), point(-1)];
    const listeners = { onpointerenter: on, onfocus: on, onpointerleave: off, onblur: off };
    const onclick = () => {
      off();
      open(seed);
    };
    const button = h("button", { ...listeners, onclick }, name, score);
    return { button, name, score };
  });
  const grid = h("div", { class: "seed-tiles" }, ...tiles.map(({ button }) => button));

  return {
    element: h("div", { class: "spread" }, room, grid),
    switcher: switcher.element,

    /** @type {(trial: Trial | null, epochs: number, threshold: number) => void} */
    show(trial, epochs, threshold) {
      shown = { trial, epochs, threshold };
      const measure = scoreOf(store.get());
      for (const [seed, { button, name, score }] of tiles.entries()) {
        const run = trial?.runs[seed];
        const { mark, text, said } = resultOf(run, measure);
        setText(name, `${seed} ${mark}`);
        setText(score, text);
        button.disabled = !run?.finished;
        button.dataset.succeeded = String(run?.succeeded);
        button.ariaLabel = `Open seed ${seed}: ${said}`;
        button.dataset.help = `Seed ${seed}. ${MEASURES[measure]}: ${said}. Click to open this run.`;
      }
      draw();
    },
  };
}
