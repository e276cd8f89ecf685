// The playlist that the address says this page is a stop of, if any.

import { h, icon } from "../ui/dom.js";
import { OWN, ownPlaylist } from "./keeping.js";
import { addressOf, INDEX, lessonOf } from "./stops.js";

/** @type {(id: string) => Promise<import("./format.js").Playlist | undefined>} */
async function playlistCalled(id) {
  if (id.startsWith(OWN)) return ownPlaylist(id);
  const all = await (await fetch(`${document.body.dataset.root}/api/v1/playlists`)).json();
  return all.find((/** @type {{id: string}} */ one) => one.id === id);
}

async function walkInAddress() {
  const query = new URLSearchParams(location.search);
  const id = query.get("playlist") ?? "";
  if (!id && !query.has("moment")) return null;
  const playlist = await playlistCalled(id).catch(() => undefined);
  const place = Number(query.get("stop")) - 1;
  const stop = playlist?.stops[place];
  // The playlist may have been edited since this address was made.
  const fits =
    stop &&
    Boolean(stop.moment) === query.has("moment") &&
    (lessonOf(stop) ?? "") === location.pathname.slice(INDEX.length + 1);
  if (playlist && stop && fits) return { playlist, place, stop };
  if (query.has("moment")) location.replace(`${INDEX}#lost-stop`);
  return null;
}

export const walk = await walkInAddress();

/** After the last stop comes the index. @type {(by: number) => string | null} */
export const nextStop = (by) =>
  walk && (addressOf(walk.playlist, walk.place + by, by) ?? (by > 0 ? INDEX : null));

export const isLastStop = () => nextStop(1) === INDEX;

/**
 * Whether the clicker leaves this page, although the page may have more to turn to.
 * @type {(by: number, step: number) => boolean} the step is counted from 0
 */
export function endsStop(by, step) {
  const { moment, steps } = walk?.stop ?? {};
  if (!steps) return Boolean(moment);
  return by > 0 ? step + 1 >= steps[1] : step + 1 <= steps[0];
}

/** The playlist takes the place of the site's links, and of "Next lesson". @param {Store} [store] */
export function mountWalk(store) {
  if (!walk) return;
  const { playlist, place, stop } = walk;
  /** @type {(symbol: string, label: string, href: string | null) => HTMLElement | string} */
  const link = (symbol, label, href) =>
    href ? h("a", { href, "aria-label": label, "data-help": label }, icon(symbol)) : "";
  const help = { "data-help": `${playlist.title}\n${stop.title}` };
  const bar = h(
    "nav",
    { class: "playlist-bar", "aria-label": "Playlist" },
    link("close", "Leave the playlist", INDEX),
    link("left", "Previous stop", nextStop(-1)),
    link("right", "Next stop", nextStop(1)),
    h("b", help, `${place + 1} of ${playlist.stops.length}`),
    h("span", help, stop.title),
  );
  document.querySelector(".masthead nav")?.replaceWith(bar);

  const footer = document.querySelector(".guide footer");
  if (!footer || !store) return;
  const words = isLastStop() ? "Finish" : "Next stop";
  footer.append(h("a", { class: "button primary next-stop", href: nextStop(1) }, words));
  const mark = () => {
    const last = !footer.querySelector(".onward[hidden]");
    footer.classList.toggle("stop-ends", last || endsStop(1, store.get().step));
  };
  mark();
  // The guide shows its step just after the store has it.
  store.watch(["step"], () => queueMicrotask(mark));
}
