// The open line's result for every listed unit or weight. Choosing one shows its working.

import { layerSizes } from "../../core/layers.js";
import { h, iconButton, rebuilder, setText } from "../../ui/dom.js";
import { significant, unitSymbol } from "../../ui/format.js";
import { ARROWS } from "../../ui/keys.js";
import { isByWeight, PAGE } from "./cursor.js";
import { spoken, typeset } from "./symbols.js";

/** @typedef {import("./cursor.js").Spot} Spot */

/** @param {import("./cursor.js").Cursor} cursor */
export function createTable(cursor) {
  const grid = h("div", { class: "cells", role: "group", "aria-label": "This line's results" });
  const tools = h("div", { class: "cell-tools" });
  const [rebuildGrid, rebuildTools] = [rebuilder(grid), rebuilder(tools)];
  const element = h("div", {}, tools, grid);
  /** @type {Spot} */
  let now;
  let across = 1;

  /** @param {number} row */
  function choose(row) {
    const place = now.line.places[row];
    if (!place) return;
    if (isByWeight(now.line)) cursor.chooseWeight(place);
    else cursor.chooseUnit([place[0], place[1]]);
    grid.querySelectorAll("button")[row].focus();
  }

  grid.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    choose(now.row + arrow[0] + across * arrow[1]);
  });

  /** @param {Spot} spot */
  function cells({ picture, line }) {
    const { names } = line.equations[line.equations.length - 1];
    const buttons = names.map((name, row) =>
      h("button", { "aria-label": spoken(name), onclick: () => choose(row) }, h("span")),
    );
    const heading = (/** @type {(Node | string)[]} */ ...words) => h("small", {}, ...words);
    if (!isByWeight(line)) return [...names.map((name) => heading(...typeset(name))), ...buttons];
    const sources = line.places
      .slice(1, across)
      .map(([layer, , column]) => unitSymbol(picture, [layer - 1, column - 1]));
    const rows = line.places.flatMap(([layer, unit, column], row) =>
      column ? [buttons[row]] : [heading(`to ${unitSymbol(picture, [layer, unit])}`), buttons[row]],
    );
    return [...["", "bias", ...sources].map((text) => heading(text)), ...rows];
  }

  /** @type {(noun: string, layer: number, first: number, size: number) => HTMLElement[]} */
  function pager(noun, layer, first, size) {
    if (size <= PAGE) return [];
    const back = iconButton("left", `Earlier ${noun}`, () => cursor.turnTo(layer, first - PAGE));
    const on = iconButton("right", `Later ${noun}`, () => cursor.turnTo(layer, first + PAGE));
    back.disabled = first === 0;
    on.disabled = first + PAGE >= size;
    const text = `${noun} ${first + 1}–${Math.min(size, first + PAGE)} of ${size}`;
    return [h("div", { class: "cluster" }, back, text, on)];
  }

  /** @param {Spot} spot */
  function toolsFor({ picture, line, pending }) {
    const [[layer, first], sizes] = [line.places[0], layerSizes(picture.state)];
    const units = pager("units", layer, first, sizes[layer]);
    if (!isByWeight(line)) return units;
    const onclick = () => cursor.check(now.line.places[now.row]);
    return [
      ...units,
      ...pager("inputs", layer - 1, line.places[1][2] - 1, sizes[layer - 1]),
      ...(pending ? [] : [h("button", { class: "chip", onclick }, "Check by the chain rule")]),
    ];
  }

  return {
    element,
    show(/** @type {Spot} */ spot) {
      now = spot;
      const { picture, line, row, asking, pending } = spot;
      const alone = line.places.length < 2 && !line.places[0]?.[1];
      element.hidden = asking || alone || line.kind === "chain";
      if (element.hidden) return;
      const { names, values } = line.equations[line.equations.length - 1];
      const byWeight = isByWeight(line);
      across = byWeight
        ? line.places.filter((place) => place[1] === line.places[0][1]).length
        : names.length;
      grid.style.setProperty("--across", String(across));
      grid.classList.toggle("by-weight", byWeight);
      const key = [names, layerSizes(picture.state), picture.state.features];
      rebuildGrid(key, () => cells(spot));
      rebuildTools([key, !pending], () => toolsFor(spot));
      const largest = Math.max(...values.map(Math.abs)) || 1;
      for (const [i, button] of grid.querySelectorAll("button").entries()) {
        const text = significant(values[i], Math.abs(values[i]) < 0.01 ? 2 : 3);
        setText(button.children[0], text);
        button.ariaLabel = `${spoken(names[i])} = ${text}`;
        button.ariaPressed = String(i === row);
        button.tabIndex = i === row ? 0 : -1;
        button.dataset.sign = String(Math.sign(values[i]));
        button.style.setProperty("--share", (Math.abs(values[i]) / largest).toFixed(2));
      }
    },
  };
}
