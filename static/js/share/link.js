// A saved moment as an address. The fragment never reaches the server's logs.

import { withoutCurves } from "./format.js";

/** @typedef {import("./format.js").Saved} Saved */

export const MARK = "#saved=";
/** Browsers take more than this, but little else that a link passes through does. */
export const LONGEST_LINK = 32_000;
/** JSON any longer could hardly deflate to that, and is slow to try. */
const LONGEST_TEXT = 3_000_000;

/** @type {(content: BlobPart, format: CompressionFormat) => Response} */
export const compressed = (content, format) =>
  new Response(new Blob([content]).stream().pipeThrough(new CompressionStream(format)));

/** @type {(text: string) => Promise<string>} */
export async function fragmentOf(text) {
  const bytes = new Uint8Array(await compressed(text, "deflate").arrayBuffer());
  let binary = "";
  for (let i = 0; i < bytes.length; i += 8192)
    binary += String.fromCharCode(...bytes.subarray(i, i + 8192));
  return `${MARK}1.${btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The address of the page that shows it. */
export const pageOf = (/** @type {Saved} */ { lesson }) =>
  `${location.origin}${document.body.dataset.root}/${lesson ? `lessons/${lesson.id}` : ""}`;

/** @type {(saved: Saved) => Promise<string | null>} null if it is too large for a link */
export async function linkTo(saved) {
  const text = JSON.stringify(withoutCurves(saved));
  if (text.length > LONGEST_TEXT) return null;
  const link = pageOf(saved) + (await fragmentOf(text));
  return link.length > LONGEST_LINK ? null : link;
}
