// A neuron, with spikes travelling to its synapses and away down its axon.

import { followPlayback } from "../core/playback.js";
import { svg, svgText } from "../draw/glyph.js";
import { slider } from "../ui/controls.js";
import { h, keyEntry, rebuilder } from "../ui/dom.js";
import { fixed } from "../ui/format.js";

/** How long a spike is seen on an axon, and how long the cell glows once it fires, in ms. */
const TRAVEL = 8;
const GLOW = 2.5;
const STRENGTHS = Array.from({ length: 41 }, (_, i) => i - 20);
const BODY = { x: 205, y: 150, r: 40 };
const SYNAPSE_X = 104;

/** @type {(j: number, count: number) => number} */
const heightOf = (j, count) => BODY.y + 92 * (j - (count - 1) / 2);
const signOf = (/** @type {number} */ weight) => (weight < 0 ? "inhibits" : "excites");

/** @type {(weight: number, j: number, weights: number[]) => SVGElement[]} */
function synapse(weight, j, weights) {
  const y = heightOf(j, weights.length);
  const r = 4 + Math.min(20, Math.abs(weight)) / 2;
  const tip = SYNAPSE_X + 12;
  return [
    svg("path", {
      class: "dendrite",
      d: `M${tip} ${y}C160 ${y} 160 ${BODY.y} ${BODY.x} ${BODY.y}`,
    }),
    svg("path", { class: "twig", d: `M${tip - 6} ${y - 15}q12 15 0 30` }),
    svg("path", { class: "fibre", d: `M24 ${y}H${SYNAPSE_X - r}` }),
    svg("circle", { class: signOf(weight), cx: SYNAPSE_X + 3 - r, cy: y, r }),
    svgText(10, y, String(j + 1), "figure"),
    ...(j
      ? []
      : [
          svgText(76, y - 28, "synapse"),
          svgText(142, y - (weights.length > 1 ? 28 : 44), "dendrite"),
        ]),
  ];
}

const anatomy = () => [
  svg("path", {
    class: "twig",
    d: "M210 115q4 -24 -8 -42m9 24l16 -16M212 186q6 22 -4 42m6 -24l16 14",
  }),
  svg("path", { class: "dendrite", d: `M${BODY.x} ${BODY.y}H366` }),
  svg("path", { class: "twig", d: "M366 150q12 -2 22 -24M366 150h28M366 150q12 2 22 24" }),
  ...[258, 293, 328].map((x) => svg("rect", { x, y: 141, width: 30, height: 18, rx: 9 })),
  svgText(212, 244, "cell body"),
  svgText(308, 178, "axon"),
];

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store, editor }) {
  /** @type {() => number[]} */
  const weights = () => store.get().options.neuron.weights;
  const [inputs, pulses] = [svg("g", {}), svg("g", {})];
  const circle = { cx: BODY.x, cy: BODY.y, r: BODY.r };
  const [body, charge] = [svg("circle", { ...circle, class: "body" }), svg("circle", circle)];
  const reading = svgText(BODY.x, BODY.y, "", "figure");
  const named = { role: "img", "aria-label": "A neuron: synapses, dendrites, cell body and axon" };
  const parts = [inputs, ...anatomy(), body, charge, reading, pulses];
  const strengths = h("div");
  const key = [keyEntry("positive", "excites"), keyEntry("negative", "inhibits")];
  element.append(
    h("header", {}, h("h2", {}, "The neuron"), h("div", { class: "key" }, ...key)),
    h("div", { class: "fill" }, svg("svg", { viewBox: "0 0 400 280", ...named }, ...parts)),
    strengths,
  );

  const sliders = [0, 1, 2].map((j) => {
    const field = /** @type {FieldSchema} */ ({
      title: `Synapse ${j + 1}, mV`,
      description: "How far each spike moves the potential. Below 0 it inhibits.",
      minimum: STRENGTHS[0],
      maximum: STRENGTHS.at(-1),
    });
    /** @type {import("../ui/controls.js").OnChange} */
    const set = (weight, gesture) =>
      editor.change({ "options.neuron.weights": weights().with(j, weight) }, gesture);
    return slider(field, set, () => STRENGTHS);
  });
  const rebuild = rebuilder(strengths);
  store.watch(["options"], () => {
    const { length } = weights();
    rebuild(length, () => sliders.slice(0, length).map((control) => control.element));
    for (const [j, weight] of weights().entries()) sliders[j].show(weight);
    inputs.replaceChildren(...weights().flatMap(synapse));
  });

  followPlayback(store, "neuron", ({ levels, spikes }, time, { options }) => {
    /** @type {{arrivals: number[][], threshold: number}} */
    const { arrivals, threshold } = options.neuron;
    /** @type {(starts: number[], from: number, to: number, y: number) => SVGElement[]} */
    const travelling = (starts, from, to, y) =>
      starts
        .map((start) => (time - start) / TRAVEL)
        .filter((share) => share >= 0 && share <= 1)
        .map((share) =>
          svg("circle", { class: "pulse", cx: from + share * (to - from), cy: y, r: 6 }),
        );
    const incoming = arrivals.flatMap((times, j) => {
      const starts = times.map((arrival) => arrival - TRAVEL);
      return travelling(starts, 28, SYNAPSE_X - 6, heightOf(j, arrivals.length));
    });
    pulses.replaceChildren(...incoming, ...travelling(spikes, BODY.x + BODY.r, 390, BODY.y));
    const firing = spikes.some((/** @type {number} */ at) => time >= at && time < at + GLOW);
    const level = levels[Math.floor(time)];
    charge.setAttribute("class", firing ? "pulse" : signOf(level));
    charge.style.opacity = String(0.55 * (firing ? 1 : Math.min(1, Math.abs(level) / threshold)));
    reading.textContent = firing ? "fires" : `${fixed(Math.round(10 * level) / 10, 1)} mV`;
  });
}
