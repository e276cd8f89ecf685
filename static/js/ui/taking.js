// The two ways to take something off the page: as a file, or through the clipboard.

import { h } from "./dom.js";

/** Long enough for a browser that asks where to save. */
const KEEP_MS = 60_000;

/** @type {(name: string, content: BlobPart) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/**
 * Copies a box's text, and leaves it selected for the user to copy if the browser refuses.
 * @param {HTMLTextAreaElement | HTMLInputElement} box which must be on show
 * @returns {Promise<boolean>} whether it was copied
 */
export async function copyFrom(box) {
  box.focus();
  box.select();
  box.scrollTo(0, 0);
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // A page on plain http has no clipboard, except through this older call.
    return document.execCommand("copy");
  }
}
