// Share and Save: the present moment as a link, or as a file.

import { addingRow } from "../playlist/adding.js";
import { showRoomCode } from "../room/code.js";
import { h, icon } from "../ui/dom.js";
import { whole } from "../ui/format.js";
import { copyFrom, download } from "../ui/taking.js";
import { fileNameOf, savedNow } from "./format.js";
import { linkTo } from "./link.js";
import { createMenu, mastheadButton } from "./menu.js";

/** @typedef {import("./opening.js").HostedApp} HostedApp */

/** Some chat programs stop at about this many characters. */
const LONG_LINK = 4000;
const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Pauses, so that what is shared stays on show. */
function presentMoment(/** @type {HostedApp} */ { store, host }) {
  store.set({ playing: false, rolling: false });
  return savedNow(store.get(), host.lesson);
}

/** @type {(app: HostedApp) => string} the file's name */
function save(app) {
  const saved = presentMoment(app);
  const name = fileNameOf(saved, app.catalogue);
  download(name, JSON.stringify(saved));
  return name;
}

/** @param {HostedApp} app */
export function saveButton(app) {
  const button = mastheadButton(
    "save",
    "Save",
    "Download this moment, with its curves, as a file.",
  );
  button.onclick = () => app.store.set({ remark: { title: "Saved.", text: save(app) } });
  return button;
}

/** @param {HostedApp} app */
export function shareMenu(app) {
  const opener = mastheadButton("link", "Share", "Copy a link that reopens this exact moment.");
  const { card, say } = createMenu(opener, share);
  const body = h("div", { class: "body" });
  const adding = addingRow(app, say);
  const code = h(
    "button",
    { onclick: () => showRoomCode(app) },
    icon("code"),
    "QR code for the room",
  );
  card.append(
    body,
    h("div", { class: "body in-class" }, code, h("h2", {}, "Playlist"), adding.element),
  );

  /** @param {string} style */
  const asFile = (style) =>
    h(
      "button",
      { class: style, onclick: () => say(`Downloaded ${save(app)}.`, "good") },
      icon("save"),
      "Save as a file",
    );

  async function share() {
    body.replaceChildren();
    adding.refresh();
    const link = await linkTo(presentMoment(app));
    if (!link) {
      say("This is too large for a link.", "warning");
      const advice = "A file holds all the data and weights. Whoever gets it opens it with Open.";
      body.replaceChildren(h("p", {}, advice), asFile("primary"));
      return;
    }
    const box = h(
      "textarea",
      { readonly: "", wrap: "off", rows: 1, "aria-label": "The link" },
      link,
    );
    const copy = async () =>
      (await copyFrom(box))
        ? say("Link copied.", "good")
        : say("The link is selected: copy it from here.");
    const notes = [
      "It reopens this exact moment. The data, settings and weights are all in the link itself.",
      link.length > LONG_LINK &&
        `It has ${whole(link.length)} characters. If a chat program cuts it short, send the file.`,
      THIS_COMPUTER.test(location.hostname) &&
        "Its address is this computer's, so others need Perceptarium running on theirs.",
    ];
    body.replaceChildren(
      h("div", { class: "row" }, box, h("button", { class: "primary", onclick: copy }, "Copy")),
      ...notes.flatMap((note) => (note ? [h("p", {}, note)] : [])),
      asFile(""),
    );
    await copy();
  }

  return [opener, card];
}
