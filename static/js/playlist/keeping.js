// The user's playlists, in a database of their own, so that they never crowd out any work.

import { withShelf } from "../share/shelf.js";
import { MOST_STOPS, textOf, Unreadable } from "./format.js";

/** @typedef {import("./format.js").Playlist} Playlist */

const NAME = "perceptarium.playlists";
export const OWN = "own-";

/** @returns {Promise<Playlist[]>} the oldest first */
export const ownPlaylists = () =>
  withShelf("readonly", (shelf) => shelf.getAll(), NAME).catch(() => []);

/** @type {(id: string) => Promise<Playlist | undefined>} */
export const ownPlaylist = (id) => withShelf("readonly", (shelf) => shelf.get(id), NAME);

/** @param {Playlist} playlist */
async function write(playlist) {
  if (playlist.stops.length > MOST_STOPS)
    throw new Unreadable(`a playlist may have at most ${MOST_STOPS} stops`);
  await withShelf("readwrite", (shelf) => shelf.put({ ...playlist, version: 1 }), NAME);
  return playlist;
}

/** @type {(playlist: Omit<Playlist, "id">) => Promise<Playlist>} */
export function keepNew({ title, stops }) {
  const id = OWN + Date.now().toString(36) + Math.random().toString(36).slice(2, 5);
  return write({ id, title, stops });
}

/** Opening the same link twice gives one playlist. @type {typeof keepNew} */
export async function keepOnce(playlist) {
  const text = textOf(playlist);
  return (await ownPlaylists()).find((one) => textOf(one) === text) ?? keepNew(playlist);
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Edits what is stored now, since another tab may have added a stop.
 * @type {(id: string, edit: (playlist: Playlist) => void) => Promise<Playlist>}
 */
export function change(id, edit) {
  const changed = queue.then(async () => {
    const playlist = await ownPlaylist(id);
    if (!playlist) throw new Unreadable("this playlist has been deleted");
    edit(playlist);
    return write(playlist);
  });
  queue = changed.catch(() => {});
  return changed;
}

/** @param {string} id */
export const forget = (id) => withShelf("readwrite", (shelf) => shelf.delete(id), NAME);

/** @param {unknown} error from reading or keeping a playlist */
export const causeOf = (error) =>
  error instanceof Unreadable ? error.message : "this browser's storage is full or switched off";
