// A recurrent and a time-delay network on fresh, long sequences, step by step.

import { mountChart } from "../draw/chart.js";
import { css, palette } from "../draw/palette.js";
import { axis, curve } from "../draw/plain-chart.js";
import { h, keyEntry, setText } from "../ui/dom.js";
import { counted, fixed, percent } from "../ui/format.js";

/**
 * @typedef {{by_step: number[], overall: number, weight_count: number}} Score
 * @typedef {{trained_length: number, own: Score, rival: Score}} Found
 */

/** @param {Picture} picture */
function figure({ studies, experiment }) {
  /** @type {Found | undefined} */
  const found = studies.long_sequences;
  if (!found) return { data: [], layout: {} };
  const { own, rival, trained_length } = found;
  const { accent, ofClass, line, muted } = palette();
  const steps = own.by_step.map((_, t) => t + 1);
  const trained = { xref: "x", yref: "paper", x0: 0, x1: trained_length, y0: 0, y1: 1 };
  const note = { text: "length in training", xanchor: "left", yanchor: "bottom", showarrow: false };
  return {
    data: [
      curve(steps, rival.by_step, css(ofClass(1)), { width: 2, dash: "6px,3px" }),
      curve(steps, own.by_step, accent, { width: 2.5 }),
    ],
    layout: {
      xaxis: axis("step of a fresh sequence", { range: [0, steps.length] }),
      yaxis:
        experiment.task === "regression"
          ? axis("typical miss", { rangemode: "tozero" })
          : axis("accuracy", { range: [0, 1.05], tickformat: ".0%", dtick: 0.25 }),
      shapes: [{ ...trained, fillcolor: line, opacity: 0.7, line: { width: 0 }, layer: "below" }],
      annotations: [{ ...note, x: 0, y: 0, yref: "paper", font: { color: muted } }],
    },
  };
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  const texts = { own: h("span"), rival: h("span") };
  const entries = [
    keyEntry("curve", "recurrent", texts.own),
    keyEntry("rival", "time-delay", texts.rival),
  ];
  element.append(
    h("header", {}, h("h2", {}, "On longer sequences"), h("div", { class: "key" }, ...entries)),
  );
  mountChart(element, store, "Each network's score at every step of longer sequences", figure);
  store.watch(["picture"], ({ picture }) => {
    for (const [name, text] of Object.entries(texts)) {
      /** @type {Score | undefined} */
      const score = picture?.studies.long_sequences?.[name];
      if (!score) return;
      const spell = picture?.experiment.task === "regression" ? fixed : percent;
      setText(text, `${spell(score.overall)}, with ${counted(score.weight_count, "weight")}`);
    }
  });
}
