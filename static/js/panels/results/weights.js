// Every weight between the units that the diagram shows, as tables to read and to type in.

import { layerSizes, shownUnits } from "../../core/layers.js";
import { h, rebuilder, throttled } from "../../ui/dom.js";
import { fixed, subscript, unitSymbol } from "../../ui/format.js";
import { featureName, isNamed, shortened } from "../../ui/names.js";
import { weightBox } from "../../ui/weight-box.js";

/**
 * The weights act on scaled features, so these numbers are needed to check them by hand.
 * @param {Picture} picture
 * @param {number[]} features
 */
function scalingTable(picture, features) {
  const { feature_scaling, target_scaling } = picture.state;
  /** @type {(name: string, scaling: Scaling | null, j: number) => HTMLElement[]} */
  const row = (name, scaling, j) => {
    if (!scaling) return [];
    const cells = [scaling.mean[j], scaling.scale[j]].map((value) =>
      h("td", { class: "plain" }, fixed(value)),
    );
    return [h("tr", {}, h("th", { scope: "row" }, name), ...cells)];
  };
  const named = (/** @type {number} */ j) =>
    unitSymbol(picture, [0, j]) +
    (isNamed(picture.data)
      ? ` ${shortened(featureName(picture.data, picture.state.features[j]), 20)}`
      : "");
  return h(
    "table",
    {},
    h("caption", {}, "Scaling: (value − mean) / scale"),
    h("tr", {}, h("td"), h("th", { scope: "col" }, "mean"), h("th", { scope: "col" }, "scale")),
    ...features.flatMap((j) => row(named(j), feature_scaling, j)),
    ...(target_scaling?.mean ?? []).flatMap((_, i, all) =>
      row(all.length > 1 ? `r${subscript(i + 1)}` : "r", target_scaling, i),
    ),
  );
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mountWeights(element, { store, editor }) {
  const rebuild = rebuilder(element);
  /** @type {ReturnType<typeof weightBox>[]} */
  let boxes = [];

  /** @type {(picture: Picture, layer: number, shown: number[][]) => HTMLElement} */
  function table(picture, layer, shown) {
    const sizes = layerSizes(picture.state);
    const sources = shown[layer - 1];
    /** @type {(scope: string, unit: Unit) => HTMLElement} */
    const heading = (scope, unit) =>
      h("th", { scope }, (scope === "col" ? "from " : "") + unitSymbol(picture, unit));
    const rows = shown[layer].map((index) => {
      const row = [0, ...sources.map((j) => j + 1)].map((j) =>
        weightBox(editor, picture, [layer, index, j]),
      );
      boxes.push(...row);
      return h(
        "tr",
        {},
        heading("row", [layer, index]),
        ...row.map((box) => h("td", {}, box.element)),
      );
    });
    const partial = shown[layer].length < sizes[layer] || sources.length < sizes[layer - 1];
    const title = layer === shown.length - 1 ? "Output layer" : `Layer ${layer}`;
    const headings = sources.map((j) => heading("col", [layer - 1, j]));
    return h(
      "table",
      {},
      h("caption", {}, title + (partial ? " (the units in the diagram)" : "")),
      h(
        "tr",
        {},
        h("td", { class: "label" }, "to"),
        h("th", { scope: "col" }, "bias"),
        ...headings,
      ),
      ...rows,
    );
  }

  return throttled(() => {
    const { picture } = store.get();
    if (!picture) return;
    const shown = shownUnits(picture);
    const { features, weights, feature_scaling, target_scaling } = picture.state;
    rebuild([shown, layerSizes(picture.state), features, feature_scaling, target_scaling], () => {
      boxes = [];
      const tables = weights.map((_, below) => table(picture, below + 1, shown));
      return feature_scaling ? [...tables, scalingTable(picture, shown[0])] : tables;
    });
    for (const box of boxes) box.show(weights);
  }, 100);
}
