// Whether a line exists, with the evidence: the margin and mistake bound, or a shared place.

import { h, icon, rebuilder } from "../ui/dom.js";
import { fixed, whole } from "../ui/format.js";

/**
 * @typedef {{width: number, bound: number, corrections: number, converged: boolean}} Margin
 * @typedef {{separable: boolean, overlap: number[] | null, margin: Margin | null}} Separability
 */

/** The bars run from 1 to 10 to this power. */
const DECADES = 6;
const TICKS = ["1", "100", "10,000", "10⁶"];

/** @type {(name: string, text: string) => HTMLElement} */
const figure = (name, text) => h("p", { class: "figure" }, h("span", {}, name), h("b", {}, text));

/** @type {(kind: string, name: string, count: number, prefix?: string) => HTMLElement} */
function bar(kind, name, count, prefix = "") {
  const filled = h("i");
  filled.style.width = `${100 * Math.min(1, Math.log10(Math.max(1.1, count)) / DECADES)}%`;
  const text = count < 1e9 ? whole(Math.floor(count)) : fixed(count);
  return h(
    "div",
    { class: kind },
    figure(name, prefix + text),
    h("div", { class: "gauge" }, filled),
  );
}

/** @param {Margin} margin */
const promise = ({ width, bound, corrections, converged }) => [
  h("p", {}, "There is a gap between the hulls. The line shown runs down the middle of it."),
  figure("Margin ρ", fixed(width)),
  h("h3", {}, "Corrections needed from w = 0"),
  bar("bound", "At most", bound),
  bar("real", "In a real run", corrections, converged ? "" : "over "),
  h("p", { class: "decades", "aria-hidden": true }, ...TICKS.map((text) => h("span", {}, text))),
];

/** @param {number[]} place */
const proof = (place) => [
  h("p", {}, "The hulls meet, so no weights can get every point right."),
  figure("p, in both hulls", `(${place.map((x) => fixed(x, 2)).join(", ")})`),
  h("h3", {}, "Suppose that some line worked"),
  h(
    "ol",
    {},
    h("li", {}, "The place p is a weighted average of triangles, so its score is above 0."),
    h("li", {}, "It is also a weighted average of circles, so its score is at most 0."),
    h("li", {}, "No score is both."),
  ),
];

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mount(element, { store }) {
  const banner = h("p", { class: "banner", role: "status", "data-testid": "verdict" });
  const evidence = h("div", { class: "evidence" });
  element.append(h("header", {}, h("h2", {}, "The linear program’s verdict")), banner, evidence);
  const [showBanner, showEvidence] = [banner, evidence].map(rebuilder);

  store.watch(["picture"], ({ picture }) => {
    if (!picture) return;
    /** @type {Separability} */
    const { separable, overlap, margin } = picture.studies.separability;
    banner.dataset.separable = String(separable);
    showBanner(separable, () =>
      separable ? [icon("good"), "Separable"] : [icon("warning"), "Not separable"],
    );
    showEvidence([overlap, margin], () => {
      if (overlap) return proof(overlap);
      return margin
        ? promise(margin)
        : [h("p", {}, "A line exists, but has no margin to measure.")];
    });
  });
}
