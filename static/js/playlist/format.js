// A playlist as a file or a link, and back. docs/playlists.md describes the format.

import { fragmentOf, LONGEST_LINK, MARK } from "../share/link.js";

/**
 * @typedef {import("../share/format.js").Saved} Saved
 * @typedef {{title: string, lesson?: string, steps?: [number, number] | null, moment?: Saved}} Stop
 *   a lesson, perhaps only from one step to another, or else a saved moment
 * @typedef {{id: string, title: string, stops: Stop[]}} Playlist
 */

const FORMAT = "perceptarium-playlist";
const VERSION = 1;
export const PLAYLIST_MARK = "#playlist=";
export const MOST_STOPS = 500;
export const LONGEST_TITLE = 200;
const MOST_BYTES = 100_000_000;
const LESSON_ID = /^[a-z0-9][a-z0-9_-]{0,99}$/;
const NEWER = "it was made by a newer Perceptarium, so update this one";

/** Its message is a cause that the user can act on. */
export class Unreadable extends Error {}

/** @type {(holds: unknown, cause: string) => void} */
function insist(holds, cause) {
  if (!holds) throw new Unreadable(cause);
}

/** @type {(playlist: Omit<Playlist, "id">) => string} */
export const textOf = ({ title, stops }) =>
  JSON.stringify({ format: FORMAT, version: VERSION, title, stops });

/** @type {(playlist: Playlist) => Promise<string | null>} null if it is too large for a link */
export async function linkOf(playlist) {
  const fragment = (await fragmentOf(textOf(playlist))).replace(MARK, PLAYLIST_MARK);
  const link = `${location.origin}${document.body.dataset.root}/lessons${fragment}`;
  return link.length > LONGEST_LINK ? null : link;
}

/** @type {(given: unknown, otherwise: string) => string} */
const titleFrom = (given, otherwise) =>
  (typeof given === "string" && given.trim().slice(0, LONGEST_TITLE)) || otherwise;

/** The server checks the inside of a moment when it is shown. @type {(given: unknown, index: number) => Stop} */
function stopFrom(given, index) {
  const { title, lesson, steps, moment } = Object(given);
  const place = `stop ${index + 1}`;
  const isId = (/** @type {unknown} */ id) => typeof id === "string" && LESSON_ID.test(id);
  if (moment) {
    const whole = moment.experiment?.data && (!moment.lesson || isId(moment.lesson.id));
    insist(whole, `the saved moment at ${place} is damaged`);
    return { title: titleFrom(title, "A saved moment"), moment };
  }
  insist(isId(lesson), `${place} names neither a lesson nor a saved moment`);
  if (steps === undefined || steps === null) return { title: titleFrom(title, lesson), lesson };
  const pair = Array.isArray(steps) && steps.length === 2 && steps.every(Number.isInteger);
  insist(
    pair && steps[0] >= 1 && steps[0] <= steps[1],
    `the steps of ${place} must be a first and a last, such as [2, 4]`,
  );
  return { title: titleFrom(title, lesson), lesson, steps };
}

/** @type {(text: string) => Omit<Playlist, "id">} */
function fromText(text) {
  insist(text.trim(), "it is empty");
  insist(text.trim().startsWith("{"), "it is not a playlist");
  let given;
  try {
    given = JSON.parse(text);
  } catch {
    throw new Unreadable("it is damaged or cut off");
  }
  insist(
    given.format !== "perceptarium",
    "it is one saved moment; add it to a playlist under Edit",
  );
  insist(given.format === FORMAT, "it is not a playlist");
  insist(!(given.version > VERSION), NEWER);
  insist(given.version === VERSION, "its version is missing or damaged");
  insist(Array.isArray(given.stops), "it has no list of stops");
  insist(given.stops.length <= MOST_STOPS, `it has more than ${MOST_STOPS} stops`);
  return { title: titleFrom(given.title, "Playlist"), stops: given.stops.map(stopFrom) };
}

/** @param {Blob} file */
export async function fromFile(file) {
  insist(file.size <= MOST_BYTES, `it is larger than ${MOST_BYTES / 1e6} MB`);
  return fromText(await file.text());
}

/** @param {string} fragment */
export async function fromLink(fragment) {
  const [version, packed = ""] = fragment.slice(PLAYLIST_MARK.length).split(".");
  const damaged = "it is damaged or cut off; ask for the playlist as a file";
  insist(!(Number(version) > 1), NEWER);
  // Its length also bounds what it can inflate to.
  insist(version === "1" && packed.length <= LONGEST_LINK, damaged);
  let text;
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
    text = await new Response(
      bytes.stream().pipeThrough(new DecompressionStream("deflate")),
    ).text();
  } catch {
    throw new Unreadable(damaged);
  }
  return fromText(text);
}
