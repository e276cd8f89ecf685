// A switch for each unit of the layer on show, and what the network scores without some.

import { isAmong, spaceOf } from "../../core/hidden-space.js";
import { describe } from "../../core/paths.js";
import { h, iconButton, rebuilder, setText } from "../../ui/dom.js";
import { counted, fixed, percent, unitName, unitSymbol } from "../../ui/format.js";

const HELP =
  "Switch it off or on. While it is off the next layer hears 0, and its weights are kept.";

/** @param {Picture} picture */
function effectOf(picture) {
  const { without, off, layer } = spaceOf(picture);
  if (!without) return "";
  const name = off[0][0] === layer ? unitSymbol : unitName;
  const which = off.length > 1 ? counted(off.length, "unit") : name(picture, off[0]);
  const [before, after] = [picture.metrics, without.metrics].map((metrics) =>
    picture.data.classes ? percent(metrics.train_accuracy) : fixed(metrics.train_error),
  );
  return `${which} off: training ${picture.data.classes ? "accuracy" : "error"} ${before} → ${after}`;
}

/** @param {App} app */
export function unitSwitches({ store, editor, catalogue }) {
  const chips = h("div", { class: "chips", role: "group", "aria-label": "Units that are on" });
  const rebuild = rebuilder(chips);
  const setOff = (/** @type {Unit[]} */ off) => editor.change({ "options.hidden_space.off": off });
  let layer = 0;

  /** @param {number} index */
  function flip(index) {
    /** @type {Unit[]} */
    const off = store.get().options.hidden_space?.off ?? [];
    const others = off.filter((unit) => !isAmong([unit], layer, index));
    setOff(others.length < off.length ? others : [...off, [layer, index]]);
  }

  /** @param {number} change */
  function resize(change) {
    const { hidden } = store.get().experiment.model;
    const units = hidden[layer - 1] + change;
    if (units >= 1 && units <= most)
      editor.change({ "model.hidden": hidden.with(layer - 1, units) });
  }

  const most = describe(catalogue, "model.hidden").items?.maximum ?? 0;
  const fewer = iconButton("minus", "Remove a unit from this layer", () => resize(-1));
  const more = iconButton("plus", "Add a unit to this layer", () => resize(1));
  const row = h(
    "div",
    { class: "units" },
    h("span", { class: "label" }, "Units"),
    chips,
    fewer,
    more,
  );
  const [effect, aside] = [h("b", { "data-testid": "switched-off" }), h("span")];
  const restore = h("button", { class: "chip", onclick: () => setOff([]) }, "Switch all on");
  const verdict = h("div", { class: "effect" }, h("p", {}, effect, aside), restore);

  store.watch(["picture"], ({ picture, lessonStep }) => {
    if (!picture) return;
    const { units, off } = spaceOf(picture);
    layer = spaceOf(picture).layer;
    row.style.visibility = layer ? "" : "hidden";
    fewer.hidden = more.hidden = lessonStep?.controls.includes("shape") === false;
    fewer.disabled = units === 1;
    more.disabled = units === most;
    rebuild([layer, units], () =>
      Array.from({ length: layer && units }, (_, index) => {
        const named = { "aria-label": unitName(picture, [layer, index]), "data-help": HELP };
        const onclick = () => flip(index);
        return h(
          "button",
          { class: "chip", ...named, onclick },
          unitSymbol(picture, [layer, index]),
        );
      }),
    );
    for (const [index, chip] of [...chips.children].entries()) {
      const on = String(!isAmong(off, layer, index));
      if (chip.ariaPressed !== on) chip.ariaPressed = on;
    }
    verdict.classList.toggle("some", off.length > 0);
    restore.hidden = !off.length;
    setText(effect, effectOf(picture));
    const idle = layer
      ? "Press a unit to switch it off and see what it did."
      : "Only a network with a hidden layer has units to switch off.";
    setText(aside, off.length ? "Training and other views still use every unit." : idle);
  });
  return [row, verdict];
}
