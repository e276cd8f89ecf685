// The address of each stop. A walk is all in the address, so a reload or Back keeps its place.

/** @typedef {import("./format.js").Playlist} Playlist */

const { root = "", course = "" } = document.body.dataset;
export const INDEX = `${root}/lessons`;

/** @param {import("./format.js").Stop} stop */
export const lessonOf = ({ lesson, moment }) => lesson ?? moment?.lesson?.id;

/** A playlist may come from a server with other lessons. @param {import("./format.js").Stop} stop */
export const isHere = (stop) => !lessonOf(stop) || course.split(" ").includes(lessonOf(stop) ?? "");

/**
 * The stop at this place or, if its lesson is missing, the nearest in that direction.
 * @type {(playlist: Playlist, place: number, by?: number) => string | null}
 */
export function addressOf(playlist, place, by = 1) {
  const stop = playlist.stops[place];
  if (!stop) return null;
  if (!isHere(stop)) return addressOf(playlist, place + by, by);
  const page = lessonOf(stop) ? `${INDEX}/${lessonOf(stop)}` : `${root}/`;
  const address = `${page}?playlist=${playlist.id}&stop=${place + 1}`;
  if (stop.moment) return `${address}&moment=1`;
  const [first, last] = stop.steps ?? [1, "last"];
  return `${address}#${by > 0 ? first : last}`;
}
