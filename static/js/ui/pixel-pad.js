// A grid of pixels to draw on, by pointer or keyboard.

import { h } from "./dom.js";
import { ARROWS } from "./keys.js";

/** A stroke is sampled this often, in screen pixels, so that a fast one leaves no gaps. */
const SPACING = 6;

/**
 * It fills the nearest ancestor that is a size container.
 * @param {number} columns
 * @param {() => number[]} drawing the present pixels, 0 or 1, row by row
 * @param {(pixels: number[], gesture: unknown) => void} onDraw
 */
export function pixelPad(columns, drawing, onDraw) {
  const rows = drawing().length / columns;
  const placeOf = (/** @type {number} */ j) => [j % columns, Math.floor(j / columns)];
  /** @type {(column: number, row: number) => number} −1 outside the grid */
  const indexOf = (column, row) =>
    column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : -1;

  /** @type {(j: number, value: number, gesture?: unknown) => void} */
  function paint(j, value, gesture) {
    if (j >= 0 && drawing()[j] !== value) onDraw(drawing().with(j, value), gesture);
  }

  const cells = drawing().map((_, j) => {
    const [column, row] = placeOf(j);
    return h("button", {
      "aria-label": `Row ${row + 1}, column ${column + 1}`,
      tabindex: j ? -1 : 0,
      // A pointer has already painted by now; a key or a screen reader has not.
      onclick: (/** @type {PointerEvent} */ event) =>
        event.pointerType || event.detail || paint(j, 1 - drawing()[j]),
      onfocus() {
        for (const [other, cell] of cells.entries()) cell.tabIndex = other === j ? 0 : -1;
      },
      onkeydown(/** @type {KeyboardEvent} */ event) {
        const arrow = ARROWS[event.key];
        if (!arrow) return;
        event.preventDefault();
        const next = indexOf(column + arrow[0], row + arrow[1]);
        cells[next]?.focus();
        if (event.shiftKey) paint(next, drawing()[j]);
      },
    });
  });
  const help = "Arrow keys move, Space flips a pixel, and Shift with an arrow draws on.";
  const pad = h(
    "div",
    { class: "pad", role: "group", "aria-label": "Pixels", "aria-description": help },
    ...cells,
  );
  pad.style.setProperty("--columns", String(columns));
  pad.style.setProperty("--rows", String(rows));

  /** @type {(x: number, y: number) => number} */
  function pixelAt(x, y) {
    const { left, top, width, height } = pad.getBoundingClientRect();
    const [across, down] = [(x - left) / width, (y - top) / height];
    return indexOf(Math.floor(across * columns), Math.floor(down * rows));
  }

  /** A stroke that starts on ink rubs out. */
  let stroke = { value: 1, x: 0, y: 0 };
  pad.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const j = pixelAt(event.clientX, event.clientY);
    stroke = { value: drawing()[j] ? 0 : 1, x: event.clientX, y: event.clientY };
    pad.setPointerCapture(event.pointerId);
    paint(j, stroke.value, stroke);
  });
  pad.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!pad.hasPointerCapture(pointerId)) return;
    const { x, y, value } = stroke;
    const dabs = Math.ceil(Math.hypot(clientX - x, clientY - y) / SPACING);
    for (let dab = 1; dab <= dabs; dab++) {
      const share = dab / dabs;
      paint(pixelAt(x + share * (clientX - x), y + share * (clientY - y)), value, stroke);
    }
    Object.assign(stroke, { x: clientX, y: clientY });
  });

  return {
    element: pad,
    /** @param {boolean[]} dotted the pixels to mark with a dot */
    show(dotted = []) {
      const pixels = drawing();
      for (const [j, cell] of cells.entries()) {
        cell.ariaPressed = String(Boolean(pixels[j]));
        cell.classList.toggle("dotted", Boolean(dotted[j]));
      }
    },
  };
}
