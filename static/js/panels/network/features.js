// The menu that adds and removes basis functions.

import { describe } from "../../core/paths.js";
import { slider } from "../../ui/controls.js";
import { h, rebuilder } from "../../ui/dom.js";
import { featureName, shortened } from "../../ui/names.js";
import { placeNear } from "../../ui/tooltip.js";

const OFFERED = [
  ["x1", "x1^2", "x1^3", "sin(x1)", "cos(x1)"],
  ["x1", "x2", "x1^2", "x2^2", "x1*x2", "sin(x1)", "sin(x2)", "cos(x1)", "cos(x2)"],
];
const isProduct = (/** @type {string} */ term) => /[*^]/.test(term);

/** @param {App} app */
export function createFeatureMenu({ store, editor, catalogue }) {
  const chips = h("div", { class: "chips" });
  const rebuild = rebuilder(chips);

  /** The experiment's own list is ahead of the picture's, unless a degree adds to it. */
  function inUse() {
    const { experiment, picture } = store.get();
    const { terms, degree } = experiment.features;
    return (degree === 1 && terms) || picture?.state.features || [];
  }

  const degree = slider(
    describe(catalogue, "features.degree"),
    (value, gesture) => {
      const inputs = store.get().points?.input_names.map((_, j) => `x${j + 1}`) ?? [];
      const terms = [...new Set([...inputs, ...inUse().filter((term) => !isProduct(term))])];
      editor.change({ "features.terms": terms, "features.degree": value }, gesture);
    },
    () => [1, 2, 3, 4, 5, 6, 7, 8, 9],
  );

  /** @param {string} term */
  function flip(term) {
    const now = inUse();
    const terms = now.includes(term) ? now.filter((other) => other !== term) : [...now, term];
    editor.change({ "features.terms": terms, "features.degree": 1 });
  }

  const element = h(
    "div",
    { class: "popover features", popover: "auto", role: "dialog", "aria-label": "Features" },
    h("header", {}, h("h3", {}, "Features φ(x) that the network sees")),
    chips,
    degree.element,
  );

  store.watch(["picture", "experiment"], ({ picture, experiment }) => {
    if (!picture) return;
    const dimension = picture.data.input_names.length;
    const used = inUse();
    rebuild([used, picture.data.input_names, experiment.features.degree], () => {
      degree.show(experiment.features.degree);
      const inputs = picture.data.input_names.map((_, j) => `x${j + 1}`);
      return [...new Set([...(OFFERED[dimension - 1] ?? inputs), ...used])].map((term) => {
        const name = featureName(picture.data, term);
        const pressed = used.includes(term);
        const chip = h(
          "button",
          { "aria-label": name, "aria-pressed": pressed, onclick: () => flip(term) },
          shortened(name, 28),
        );
        chip.disabled = pressed && used.length === 1;
        return chip;
      });
    });
  });

  return {
    element,
    /** @param {Parameters<typeof placeNear>[1]} near */
    open(near) {
      element.showPopover();
      // To the right, so that the features stay in sight as they come and go.
      const left = near.right + 32;
      placeNear(element, {
        left,
        right: left + element.offsetWidth,
        top: near.top,
        bottom: near.top + 24,
      });
    },
  };
}
