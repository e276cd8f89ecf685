// A file dropped anywhere on the page, or cells pasted into it.

import { h, icon } from "../../ui/dom.js";

/** @param {string} text */
export const pastedCells = (text) => new File([text], "Pasted cells");

/** @param {(file: File) => void} take */
export function acceptArrivals(take) {
  const words = h("p", {}, icon("table"), "Drop a table or a saved experiment");
  const veil = h("div", { class: "drop-veil", popover: "manual" }, words);
  document.body.append(veil);
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  /** A drag enters the next element before it leaves the last. */
  let depth = 0;
  const setDepth = (/** @type {number} */ next) => {
    depth = Math.max(0, next);
    veil.togglePopover(depth > 0);
  };

  addEventListener("dragenter", (event) => hasFiles(event) && setDepth(depth + 1));
  addEventListener("dragleave", () => setDepth(depth - 1));
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    setDepth(0);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });

  document.addEventListener("paste", (event) => {
    const { clipboardData, target, defaultPrevented } = event;
    const typing = target instanceof Element && target.matches("input:not([type]), textarea");
    if (!clipboardData || defaultPrevented || typing) return;
    // A spreadsheet offers a picture of the cells as well as their text.
    const text = clipboardData.getData("text/plain");
    const file = /[\r\n]/.test(text.trim()) ? pastedCells(text) : clipboardData.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}
