// The playlists on the course index: starting, sharing and opening them.

import { openDialog } from "../ui/dialog.js";
import { find, h, icon, rebuilder } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { isProjected } from "../ui/projector.js";
import { copyFrom, download } from "../ui/taking.js";
import { editPlaylist, listStops } from "./editor.js";
import { fromFile, fromLink, linkOf, PLAYLIST_MARK, textOf } from "./format.js";
import { causeOf, keepNew, keepOnce, OWN, ownPlaylists } from "./keeping.js";
import { addressOf, isHere } from "./stops.js";

/** @typedef {import("./format.js").Playlist} Playlist */

/** @param {Playlist} playlist */
async function share(playlist) {
  const link = await linkOf(playlist);
  const words = playlist.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const name = `${["playlist", ...words].join("-").slice(0, 60)}.json`;
  const status = h("p", { role: "status" });
  const box = h("input", { class: "words", readonly: "", "aria-label": "The link", value: link });
  async function copy() {
    const copied = await copyFrom(box);
    status.textContent = copied ? "Link copied." : "The link is selected: copy it from here.";
  }
  function save() {
    download(name, textOf(playlist));
    status.textContent = `Downloaded ${name}.`;
  }
  const note = link
    ? "The whole playlist is in the link, which uses this server's address. A file works on any server."
    : "This is too large for a link. Whoever gets the file opens it on the Lessons page.";
  const row = h(
    "div",
    { class: "row" },
    box,
    h("button", { class: "primary", onclick: copy }, "Copy"),
  );
  row.hidden = !link;
  const asFile = h("button", { onclick: save }, icon("save"), "Save as a file");
  openDialog(
    "playlist-editor",
    "Share playlist",
    row,
    h("p", { class: "label" }, note),
    asFile,
    status,
  );
  if (link) await copy();
}

export function mountPlaylists() {
  /** @type {{playlists: Playlist[], outline: [string, {title: string, steps: string[]}][]}} */
  const given = JSON.parse(find("#course").textContent ?? "");
  const outline = new Map(given.outline);
  const status = find(".playlists [role=status]");
  const rebuild = rebuilder(find(".playlists ul"));

  /** @type {(text: string, tone?: string) => void} */
  function say(text, tone = "") {
    Object.assign(status, { textContent: text, className: tone });
  }

  /** @param {Omit<Playlist, "id">} playlist */
  const create = (playlist) =>
    keepNew(playlist).then(
      (kept) => editPlaylist(kept, outline, refresh),
      (error) => say(`No playlist was made: ${causeOf(error)}.`, "warning"),
    );

  /** @param {Playlist} playlist */
  function card(playlist) {
    const { id, title, stops } = playlist;
    const own = id.startsWith(OWN);
    const start = addressOf(playlist, 0);
    const named = (/** @type {string} */ verb) => ({ "aria-label": `${verb}: ${title}` });
    /** @type {(verb: string, symbol: string, href: string, style?: string) => HTMLElement} */
    const link = (verb, symbol, href, style = "") =>
      h("a", { class: `button ${style}`, href, ...named(verb) }, icon(symbol), verb);
    /** @type {(verb: string, onclick: () => void) => HTMLElement} */
    const button = (verb, onclick) =>
      h("button", { class: "quiet", onclick, ...named(verb) }, verb);
    const copy = () => create({ title: `${title} (copy)`, stops });
    const missing = stops.filter((stop) => !isHere(stop)).length;
    const facts = [
      own ? "Kept in this browser" : "Built in",
      counted(stops.length, "stop"),
      ...(missing ? [`${missing} not on this server`] : []),
    ];
    return h(
      "li",
      {},
      h("b", {}, title),
      h("p", { class: "label" }, facts.join(" · ")),
      h(
        "div",
        { class: "cluster" },
        start ? link("Start", "play", start, "primary") : "",
        start && !isProjected
          ? link("Present", "projector", start.replace("?", "?projector=1&"))
          : "",
        own
          ? button("Edit", () => editPlaylist(playlist, outline, refresh))
          : button("Stops", () => listStops(playlist, outline, copy)),
        button("Share", () => share(playlist)),
      ),
    );
  }

  /** @param {Playlist[]} all */
  function show(all) {
    const brief = (/** @type {Playlist} */ { id, title, stops }) => [
      [id, title],
      stops.map((stop) => ({ ...stop, moment: stop.moment?.state?.updates })),
    ];
    rebuild(all.map(brief), () => all.map(card));
  }
  const refresh = async () => show([...given.playlists, ...(await ownPlaylists())]);

  /** @type {(noun: string, reading: Promise<Omit<Playlist, "id">>) => Promise<void>} */
  async function open(noun, reading) {
    try {
      const { title } = await keepOnce(await reading);
      await refresh();
      say(`${title} is now among your playlists.`);
    } catch (error) {
      say(`${noun} was not opened: ${causeOf(error)}.`, "warning");
    }
  }

  function followAddress() {
    const { hash, pathname, search } = location;
    if (hash.startsWith(PLAYLIST_MARK)) open("This link", fromLink(hash));
    else if (hash === "#lost-stop")
      say("That stop is not in this browser. A playlist travels by its Share button.", "warning");
    else return;
    history.replaceState(null, "", pathname + search);
  }

  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: "" });
  picker.onchange = () => {
    if (picker.files?.[0]) open("This file", fromFile(picker.files[0]));
    picker.value = "";
  };
  const fresh = () => create({ title: "My lecture", stops: [] });
  find(".playlists > .cluster").append(
    h("button", { class: "quiet", onclick: fresh }, icon("plus"), "New playlist"),
    h("button", { class: "quiet", onclick: () => picker.click() }, icon("folder"), "Open a file…"),
    picker,
  );
  show(given.playlists);
  refresh();
  followAddress();
  addEventListener("hashchange", followAddress);
  addEventListener("focus", refresh);
}
