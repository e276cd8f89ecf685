// The buttons that lie over the diagram: one for each unit, and those that change each layer.

import { describe } from "../../core/paths.js";
import { isCurve } from "../../core/points.js";
import { classMarker } from "../../draw/markers.js";
import { numberBox } from "../../ui/controls.js";
import { h, icon, iconButton } from "../../ui/dom.js";
import { sentence, unitName, unitSymbol } from "../../ui/format.js";
import { featureName, isNamed, outputName, shortenedUnit } from "../../ui/names.js";

/**
 * @typedef {import("./layout.js").Layout} Layout
 * @typedef {{weights: (place: WeightPlace, near: DOMRect) => void, features: (near: DOMRect) => void}} Menus
 */

const HELD = "A dash marks an input on neither axis, which the pictures hold at its mean.";

/** @type {<E extends HTMLElement>(element: E, x: number, y?: number) => E} */
function put(element, x, y) {
  element.style.left = `${x}px`;
  if (y !== undefined) element.style.top = `${y}px`;
  return element;
}

/**
 * @param {App} app
 * @param {number} layer a hidden one
 * @param {number} units
 */
function unitStepper({ store, editor, catalogue }, layer, units) {
  const field = /** @type {Required<FieldSchema>} */ (describe(catalogue, "model.hidden").items);
  /** @param {(units: number) => number} change */
  function resize(change) {
    const { hidden } = store.get().experiment.model;
    const size = change(hidden[layer - 1]);
    if (size >= field.minimum && size <= field.maximum) {
      editor.change({ "model.hidden": hidden.with(layer - 1, size) });
    }
  }
  const box = numberBox({ ...field, title: `Units in layer ${layer}` }, (size) =>
    resize(() => size),
  );
  const fewer = iconButton("minus", `Remove a unit from layer ${layer}`, () =>
    resize((n) => n - 1),
  );
  const more = iconButton("plus", `Add a unit to layer ${layer}`, () => resize((n) => n + 1));
  box.show(units);
  fewer.disabled = units === field.minimum;
  more.disabled = units === field.maximum;
  return h("div", { class: "layer-head stepper" }, fewer, box.element, more);
}

/**
 * @param {Store} store
 * @param {number} layer
 * @param {import("./layout.js").Tile[]} tiles
 * @param {number} units
 */
function pager(store, layer, tiles, units) {
  const from = tiles[0].unit[1];
  const to = from + tiles.length;
  /** @param {number} pages */
  function turn(pages) {
    const { first, count } = store.get().shown;
    const next = Array.from({ length: Math.max(first.length, layer + 1) }, (_, i) => first[i] ?? 0);
    next[layer] = Math.max(0, Math.min(units - count, from + pages * count));
    store.set({ shown: { first: next, count } });
  }
  const back = iconButton("up", `Earlier units of layer ${layer}`, () => turn(-1));
  const on = iconButton("down", `Later units of layer ${layer}`, () => turn(1));
  back.disabled = from === 0;
  on.disabled = to === units;
  const range = `${from + 1}–${to}`;
  const name = layer ? `Layer ${layer}: units` : "Inputs";
  const attributes = { class: "pager", "data-excerpt": `${name} ${range} of ${units} are shown.` };
  return h("div", attributes, back, h("span", {}, range), on);
}

/**
 * @param {App} app
 * @param {Layout} layout
 * @param {Picture} picture
 * @param {Menus} menus
 */
export function buildHandles(app, { tiles, xs, size, sizes, letters }, picture, menus) {
  const { store } = app;
  const last = tiles.length - 1;

  /** @param {import("./layout.js").Tile} tile */
  function unitButton({ unit, x, y }) {
    const point = () => store.set({ focus: unit });
    const leave = () => store.set({ focus: null });
    const open = () => {
      const near = button.getBoundingClientRect();
      if (unit[0] > 0) menus.weights([...unit, 0], near);
      else if (store.get().lessonStep?.controls.includes("features") !== false)
        menus.features(near);
    };
    const button = h("button", {
      class: "unit",
      "aria-label": sentence(unitName(picture, unit)),
      "aria-haspopup": "dialog",
      onpointerenter: point,
      onfocus: () => button.matches(":focus-visible") && point(),
      onpointerleave: leave,
      onblur: leave,
      onclick: open,
    });
    button.style.width = button.style.height = `${size}px`;
    const symbol = unitSymbol(picture, unit);
    /** @type {(own: string, side: number) => string | HTMLElement} */
    function name(own, side) {
      if (!isNamed(picture.data)) return symbol;
      button.ariaLabel += `: ${own}`;
      button.dataset.help = `${symbol}: ${own}`;
      const text = h("span", { class: "own" }, shortenedUnit(own, letters[side]));
      text.style.setProperty("--letters", String(letters[side]));
      return text;
    }
    if (unit[0] === 0) {
      const own = featureName(picture.data, picture.state.features[unit[1]]);
      button.append(h("span", { class: "name before" }, name(own, 0)));
      if (picture.slice) button.dataset.help = `${button.dataset.help ?? symbol}. ${HELD}`;
    }
    if (unit[0] === last) {
      const marker =
        picture.data.classes || (sizes[last] > 1 && isCurve(picture.data))
          ? [classMarker(sizes[last] === 1 ? 1 : unit[1])]
          : [];
      const words = name(outputName(picture.data, unit[1]), 1);
      const parts = isNamed(picture.data) ? [...marker, words] : [words, ...marker];
      button.append(h("span", { class: "name after" }, ...parts));
    }
    return put(button, x, y);
  }

  /** @param {number} layer */
  function head(layer) {
    if (layer === last) {
      return put(
        h("div", { class: "layer-head label" }, sizes[last] > 1 ? "Outputs" : "Output"),
        xs[last] + 16,
      );
    }
    if (layer > 0) return put(unitStepper(app, layer, sizes[layer]), xs[layer]);
    const onclick = () => menus.features(button.getBoundingClientRect());
    const attributes = {
      class: "layer-head first",
      "aria-label": "Features",
      "aria-haspopup": "dialog",
    };
    const help = { "data-help": "Add or remove squares, products, sines and polynomials." };
    const button = h("button", { ...attributes, ...help, onclick }, icon("plus"), "Features");
    return button;
  }

  const help =
    "Each is shifted and stretched to mean 0 and deviation 1 before the weights act on it. The Weights tab has the numbers.";
  const scaled = h("span", { class: "label scaled", "data-help": help }, "scaled");
  const roomBelow = tiles[0].length === sizes[0] && (tiles[0].length < 6 || size > 44);
  const note =
    picture.state.feature_scaling && roomBelow
      ? [put(scaled, xs[0], tiles[0][sizes[0] - 1].y + size / 2 + 2)]
      : [];

  return tiles.flatMap((column, layer) => [
    head(layer),
    ...(layer ? [] : note),
    ...column.map(unitButton),
    ...(column.length < sizes[layer]
      ? [put(pager(store, layer, column, sizes[layer]), xs[layer])]
      : []),
  ]);
}
