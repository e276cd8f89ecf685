// Which units of a graph are on at each step, up to the playhead.

import { followPlayback } from "../core/playback.js";
import { letter } from "../core/wiring.js";
import { squares, svg, svgText } from "../draw/glyph.js";
import { h, rebuilder, setText } from "../ui/dom.js";

/** @typedef {import("../core/wiring.js").Signal} Signal */

const LEAST_COLUMNS = 13;
const CELL = 28;

/** @param {Signal} signal */
function verdict({ fate, period, states }) {
  if (!states[0].some(Boolean)) return "No unit starts on";
  if (fate === "oscillates") return `Oscillates, every ${period} steps`;
  return fate === "passes" ? "Passes through and is gone" : "Settles, with units on";
}

/** @type {(signal: Signal, step: number) => SVGElement} */
function raster({ states }, step) {
  const [rows, columns] = [states[0].length, Math.max(states.length, LEAST_COLUMNS)];
  const all = [...Array(rows * columns).keys()];
  const past = all.filter((cell) => cell % columns <= step);
  const on = past.filter((cell) => states[cell % columns][Math.floor(cell / columns)]);
  /** @type {(name: string, cells: number[]) => SVGElement} */
  const tiles = (name, cells) =>
    svg("path", { class: name, d: squares(cells, columns, 0.07), transform: `scale(${CELL})` });
  /** @type {(column: number, row: number, text: string, name?: string) => SVGElement} */
  const label = (column, row, text, name) =>
    svgText(CELL * (column + 0.5), CELL * (row + 0.5), text, name);
  return svg(
    "svg",
    { viewBox: [-1, 0, columns + 1, rows + 1].map((n) => n * CELL).join(" "), "aria-hidden": true },
    tiles("to-come", all),
    tiles("off", past),
    tiles("on", on),
    ...states[0].map((_, unit) => label(-1, unit, letter(unit))),
    ...all.slice(0, columns).map((t) => label(t, rows, String(t), t === step ? "now" : "")),
  );
}

/** @type {(element: HTMLElement, app: App) => void} */
export function mount(element, { store }) {
  const answer = h("p", { "data-testid": "fate", "aria-live": "polite" });
  const room = h("div", { class: "fill", role: "img" });
  const rebuild = rebuilder(room);
  element.append(h("header", {}, h("h2", {}, "Units on, by step"), answer), room);
  followPlayback(store, "topology", (/** @type {Signal} */ signal, time) => {
    const step = Math.floor(time);
    const on = signal.states[step].flatMap((z, unit) => (z ? letter(unit) : []));
    rebuild([signal.states, step], () => [raster(signal, step)]);
    room.ariaLabel = `On at step ${step}: ${on.join(", ") || "none"}`;
    setText(answer, step === signal.steps ? verdict(signal) : "");
  });
}
