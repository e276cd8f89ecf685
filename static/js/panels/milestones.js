// The history of neural networks, as a way into the course.

import { h } from "../ui/dom.js";

/** @type {[when: string, title: string, text: string, lessons: Record<string, string>][]} */
const MILESTONES = [
  [
    "1943",
    "McCulloch and Pitts",
    "A neuron reduced to a sum and a threshold can do logic.",
    { "logic-gates": "Logic gates" },
  ],
  [
    "1962",
    "Rosenblatt",
    "The perceptron finds its own weights, and provably finishes if a line will do.",
    { "perceptron-rule": "The perceptron rule" },
  ],
  [
    "1969",
    "Minsky and Papert",
    "One layer has hard limits: it cannot even compute XOR.",
    { separability: "Separability", "xor-network": "XOR" },
  ],
  [
    "1982",
    "Hopfield",
    "Symmetric feedback runs down an energy, and its valleys are memories.",
    { hopfield: "Hopfield networks" },
  ],
  [
    "1986",
    "Rumelhart, Hinton and Williams",
    "Errors sent backwards can train hidden units.",
    { backpropagation: "Backpropagation" },
  ],
  [
    "1990",
    "Elman, and Waibel a year earlier",
    "Delays and loops let a network learn from sequences.",
    { "time-delay": "Time-delay", recurrent: "Recurrent" },
  ],
  [
    "Today",
    "Deep networks",
    "Many non-linear layers, with outputs read as probabilities. Spiking models live on too.",
    { "linear-collapse": "Why layers must bend", "logistic-regression": "Probabilities" },
  ],
];

/** @param {HTMLElement} element */
export function mount(element) {
  /** @type {(lesson: [string, string]) => HTMLElement} */
  const link = ([id, title]) =>
    h("a", { class: "button chip", href: `${document.body.dataset.root}/lessons/${id}` }, title);
  const entries = MILESTONES.map(([when, title, text, lessons]) =>
    h(
      "li",
      {},
      h("b", { class: "when" }, when),
      h("div", {}, h("h3", {}, title), h("p", {}, text)),
      h("div", { class: "cluster" }, ...Object.entries(lessons).map(link)),
    ),
  );
  element.append(
    h("header", {}, h("h2", {}, "From one neuron to deep networks")),
    h("ol", {}, ...entries),
  );
}
