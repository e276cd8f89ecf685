// A unit's bias and incoming weights, to read and to type over.

import { layerSizes } from "../../core/layers.js";
import { h, iconButton, throttled } from "../../ui/dom.js";
import { sentence, unitName, unitSymbol } from "../../ui/format.js";
import { placeNear } from "../../ui/tooltip.js";
import { weightBox } from "../../ui/weight-box.js";

/** @param {App} app */
export function createInspector({ store, editor }) {
  const element = h("div", { class: "popover inspector", popover: "auto", role: "dialog" });
  /** @type {ReturnType<typeof weightBox>[]} */
  let boxes = [];
  let shape = "";

  function update() {
    const { picture } = store.get();
    if (!element.matches(":popover-open")) return;
    if (!picture || String(layerSizes(picture.state)) !== shape) element.hidePopover();
    else for (const box of boxes) box.show(picture.state.weights);
  }
  store.watch(["picture"], throttled(update, 80));

  return {
    element,

    /**
     * @param {WeightPlace} place the weight to start on
     * @param {Parameters<typeof placeNear>[1]} near
     */
    open([layer, index, column], near) {
      const { picture } = store.get();
      if (!picture) return;
      shape = String(layerSizes(picture.state));
      const row = picture.state.weights[layer - 1][index];
      boxes = row.map((_, j) => weightBox(editor, picture, [layer, index, j]));
      const rows = boxes.map((box, j) =>
        h("label", {}, j ? `from ${unitSymbol(picture, [layer - 1, j - 1])}` : "bias", box.element),
      );
      element.ariaLabel = sentence(`weights into ${unitName(picture, [layer, index])}`);
      const close = iconButton("close", "Close", () => element.hidePopover());
      element.replaceChildren(
        h("header", {}, h("h3", {}, element.ariaLabel), close),
        h("div", { class: "rows" }, ...rows),
      );
      element.showPopover();
      update();
      placeNear(element, near);
      boxes[column].element.focus();
    },
  };
}
