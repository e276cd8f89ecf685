// The threshold network for the drawn region, which a quiz keeps back until it has been guessed.

import { chartKey } from "../draw/plain-chart.js";
import { h, icon, setText } from "../ui/dom.js";
import { sentence } from "../ui/format.js";
import { experimentWith, openInPlayground } from "../ui/open-network.js";
import { mountDiagram } from "./region-network/diagram.js";
import { guessForm } from "./region-network/guess.js";
import { equation, roleOf } from "./region-network/words.js";

/** @typedef {import("../draw/threshold-units.js").Region} Region */

const SAMPLES = 300;

/**
 * The playground gets points that the network has labelled, for other networks to learn from.
 * @type {(app: App, model: Experiment["model"]) => Promise<void>}
 */
async function open(app, model) {
  const { bounds } = app.store.get();
  const experiment = experimentWith(app, model);
  const inputs = Array.from({ length: SAMPLES }, () =>
    bounds.map(([low, high]) => Number((low + Math.random() * (high - low)).toFixed(3))),
  );
  const answer = await app.api.predict({ experiment, inputs }).catch(() => null);
  if (!answer) {
    const remark = { title: "Not opened.", text: "The server did not answer. Try again." };
    return app.store.set({ remark });
  }
  const [targets, test] = [answer.outputs.flat(), inputs.map(() => false)];
  const names = { classes: ["Outside", "Inside"], input_names: ["x1", "x2"] };
  openInPlayground(app, {
    ...experiment,
    data: { kind: "points", inputs, targets, test, ...names },
  });
}

/** @type {(region: Region, focus: Unit | null) => string} */
function caption({ model, revealed, marked }, focus) {
  if (!model || !revealed) return "";
  const { weights } = model;
  const row = focus && weights[focus[0] - 1]?.[focus[1]];
  if (row) return `${sentence(roleOf(weights, focus))}: ${equation(weights.length, focus, row)}`;
  if (marked) return `The ringed units are on at that place, so y\u00a0=\u00a0${marked.at(-1)}.`;
  return "Point at a unit to see where it is on, or at the region to see which units are.";
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, app) {
  const { store, editor } = app;
  const title = h("h2", { "data-testid": "structure" });
  const room = h("div", { class: "wiring", tabindex: 0, role: "group", "aria-label": "Units" });
  const prompt = h("p", { class: "prompt" });
  const words = h("p", { class: "unit-words", "data-testid": "unit-words" });
  const flip = () => {
    const quiz = Boolean(store.get().picture?.studies.region.revealed);
    editor.change({ "options.region.quiz": quiz, "options.region.guess": null });
  };
  const reveal = h("button", { class: "chip", onclick: flip });
  const onward = () => open(app, store.get().picture?.studies.region.model);
  const opener = h(
    "button",
    { class: "chip", onclick: onward },
    icon("open"),
    "Open in playground",
  );
  const key = chartKey({ positive: "positive", negative: "negative" });
  const diagram = mountDiagram(room, store);
  const form = guessForm(app, show);
  element.append(
    h("header", {}, title, reveal),
    form.element,
    h("div", { class: "fill" }, room, prompt),
    words,
    h("footer", {}, key, opener),
  );

  function show() {
    const { picture, focus, lessonStep } = store.get();
    if (!picture) return;
    /** @type {Region} */
    const region = picture.studies.region;
    const weights = (region.revealed && region.model?.weights) || null;
    const hidden = weights?.slice(0, -1).map((rows) => rows.length) ?? Object.values(form.counts);
    const sizes = [2, ...hidden.filter(Boolean), 1];
    const built = region.judgement?.shortcut ? "Ours, from ANDs" : "The network";
    const name = `${weights ? built : "Your guess"}: ${sizes.join("–")}`;
    setText(title, region.model ? name : "The network");
    setText(words, caption(region, focus));
    setText(reveal, region.revealed ? "Hide" : "Reveal");
    const tangled = `That takes ${region.pieces} pieces, too many for one layer. Undo a crossing.`;
    setText(
      prompt,
      region.model ? "" : region.pieces ? tangled : "Draw a shape to get its network",
    );
    reveal.hidden = !lessonStep?.stage.studies.region.quiz;
    room.hidden = !region.model;
    opener.disabled = !weights;
    if (region.model) diagram(sizes, weights);
  }

  store.watch(["picture", "focus", "theme"], show);
  new ResizeObserver(show).observe(room);
}
