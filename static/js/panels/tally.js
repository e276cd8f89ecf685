// The vote at the query, written out as it would be on paper.

import { estimatesOf, plain } from "../core/estimates.js";
import { describe } from "../core/paths.js";
import { classMarker } from "../draw/markers.js";
import { h, rebuilder } from "../ui/dom.js";
import { fixed, percent } from "../ui/format.js";

/**
 * @typedef {import("../core/estimates.js").Vote} Vote
 * @typedef {import("../core/estimates.js").Method} Method
 * @typedef {{vote: Vote, who: string, nobody: string, titles: string[], cells: (i: number) => string[]}} Working
 */

/** @type {(k: number, voters: number) => string} */
function whoIsNearest(k, voters) {
  if (!voters) return "No training point can vote";
  if (voters > k) return `k = ${k}, but ${voters} vote, since some tie for the last place`;
  if (k === 1) return "The nearest neighbour";
  return voters < k ? `k = ${k}, but only ${voters} can vote` : `The ${k} nearest neighbours`;
}

/** @type {(vote: Vote, i: number) => string} */
const share = ({ votes, total, posteriors }, i) =>
  posteriors ? `${votes[i]} / ${total} = ${posteriors[i].toFixed(2)}` : "0 / 0";

/** @type {(picture: Picture) => Working} */
function onTheLine(picture) {
  const { settings, found, estimate: vote } = estimatesOf(picture);
  const { method, width, k } = settings;
  const { inputs, targets } = picture.data;
  const [start, end] = vote.window.map(plain);
  const voters = (/** @type {number} */ i) =>
    [...targets.keys()].filter((t) => targets[t] === i && vote.weights[t] > 0);
  const listed = (/** @type {number} */ i) =>
    voters(i)
      .map((t) => plain(inputs[t][0]))
      .join(", ") || "none";
  /** @type {(i: number, votes: string) => string} */
  const score = (i, votes) =>
    `${votes} / (${found.count} × ${plain(width)}) = ${vote.scores[i].toFixed(3)}`;
  if (method === "neighbours")
    return {
      vote,
      who: whoIsNearest(k, vote.total),
      nobody: "No instances",
      titles: ["Neighbours", "Count", "P(C | x)"],
      cells: (i) => [listed(i), String(vote.votes[i]), share(vote, i)],
    };
  if (method === "kernel")
    return {
      vote,
      who: "Every instance votes, and the nearer count for more",
      nobody: "No instances",
      titles: ["Votes K(u)", "g(x)", "P(C | x)"],
      cells: (i) => [
        voters(i)
          .map((t) => vote.weights[t].toFixed(3))
          .filter((text) => Number(text))
          .join(" + ") || "almost 0",
        score(i, vote.votes[i].toFixed(3)),
        vote.posteriors?.[i].toFixed(2) ?? "0 / 0",
      ],
    };
  const binned = method === "histogram";
  return {
    vote,
    who: binned ? `In the bin ${start} ≤ xᵗ < ${end}` : `In the window ${start} < xᵗ < ${end}`,
    nobody: binned ? "Empty bin" : "Empty window",
    titles: ["Inside", "Count", "g(x)", "P(C | x)"],
    cells: (i) => [
      listed(i),
      String(vote.votes[i]),
      score(i, String(vote.votes[i])),
      share(vote, i),
    ],
  };
}

/** @type {(picture: Picture) => Working} */
function inThePlane({ studies, options }) {
  const { vote } = studies.neighbours;
  return {
    vote,
    who: whoIsNearest(options.neighbours.k, vote.total),
    nobody: "No instances",
    titles: ["Count", "P(C | x)"],
    cells: (i) => [String(vote.votes[i]), share(vote, i)],
  };
}

/** @type {(working: Working, names: string[]) => HTMLElement[]} */
function writeOut({ vote, who, nobody, titles, cells }, names) {
  const head = h(
    "tr",
    {},
    ...["Class", ...titles].map((text) => h("th", { scope: "col", "data-column": text }, text)),
  );
  const rows = names.map((name, i) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, classMarker(i), ` ${name}`),
      ...cells(i).map((text) => h("td", {}, text)),
    ),
  );
  const leaders = vote.leaders.map((i) => names[i]).join(" and ");
  const verdict = {
    decided: `The most votes go to ${leaders}`,
    tie: `A tie between ${leaders}: no class is chosen`,
    empty: `${nobody}: nothing votes, so no class is chosen`,
  }[vote.outcome];
  return [
    h("header", {}, h("h2", {}, "The count"), h("p", { class: "subtitle" }, who)),
    h(
      "table",
      { class: "window" in vote ? "on-line" : undefined },
      h("thead", {}, head),
      h("tbody", {}, ...rows),
    ),
    h("p", { class: `ruling ${vote.outcome}`, "data-testid": "verdict" }, verdict),
  ];
}

/** @type {(picture: Picture, app: App) => HTMLElement} A button for each method, with its answer. */
function comparison(picture, { editor, catalogue }) {
  const { settings, found } = estimatesOf(picture);
  const { names = {}, enum: methods = [] } = describe(catalogue, "options.estimators.method");
  const buttons = methods.map((method) => {
    const name = names[method];
    const { chosen, outcome } = found[/** @type {Method} */ (method)];
    const answer = picture.data.classes?.[chosen ?? -1] ?? outcome;
    const onclick = () => editor.change({ "options.estimators.method": method });
    const about = {
      "aria-label": `${name}: ${answer}`,
      "aria-pressed": method === settings.method,
    };
    return h("button", { ...about, onclick }, `${name}: `, h("b", {}, answer));
  });
  return h("div", { class: "segments" }, ...buttons);
}

/** @type {(picture: Picture) => HTMLElement} */
function accuracies({ studies }) {
  const parts = [
    ["train", "Training"],
    ["test", "Test"],
  ].map(([part, name]) => {
    const value = studies.neighbours[`${part}_accuracy`];
    const bar = h("i");
    bar.style.setProperty("--filled", String(value ?? 0));
    return h(
      "p",
      {},
      `${name} points`,
      h("b", { "data-testid": `${part}-accuracy` }, percent(value)),
      bar,
    );
  });
  return h("div", { class: "accuracies" }, h("h2", {}, "Classified correctly"), ...parts);
}

/** @type {(picture: Picture) => HTMLElement[]} */
function voters({ studies, data }) {
  /** @type {{target: number, distance: number}[]} */
  const all = studies.neighbours.voters;
  const items = all.map(({ target, distance }) =>
    h(
      "li",
      { "aria-description": data.classes?.[target] },
      classMarker(target),
      fixed(distance, 2),
    ),
  );
  return [
    h("h2", {}, "The voters' distances"),
    h("ol", { tabindex: 0, "aria-label": "Voters" }, ...items),
  ];
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, app) {
  const rebuild = rebuilder(element);
  app.store.watch(["picture", "theme"], ({ picture, theme, lessonStep }) => {
    if (!picture) return;
    const flat = Boolean(picture.options.neighbours);
    const compares = lessonStep?.controls.includes("options.estimators.method");
    rebuild([picture.options, picture.marker, picture.data, theme, compares], () => [
      ...writeOut((flat ? inThePlane : onTheLine)(picture), picture.data.classes ?? []),
      ...(flat
        ? [accuracies(picture), ...voters(picture)]
        : compares
          ? [comparison(picture, app)]
          : []),
    ]);
  });
}
