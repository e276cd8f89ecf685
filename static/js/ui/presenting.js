// What a page needs in front of a class: the clicker, the keys and, when compact, its one bar.

import { neighbour, travel } from "../lesson/itinerary.js";
import { showEnd, turnAtEnd } from "../playlist/ending.js";
import { endsStop, isLastStop, mountWalk, walk } from "../playlist/walk.js";
import { showRoomCode } from "../room/code.js";
import { mountClicker } from "./clicker.js";
import { find, h, iconButton, setText } from "./dom.js";
import {
  enterFullScreen,
  enterFullScreenOnce,
  isCompact,
  isEmbedded,
  isProjected,
  toggleProjector,
} from "./projector.js";
import { mountShortcuts } from "./shortcuts.js";
import { stageTools } from "./stage-tools.js";
import { pageSwitch } from "./switches.js";

/**
 * @typedef {object} Step A lesson's present step.
 * @property {() => void} answer works it through
 * @property {() => void} startAgain
 * @property {() => boolean} isUnworked
 *
 * @typedef {object} Page
 * @property {() => string} title
 * @property {App} [app]
 * @property {() => string} [place] such as "2/5"
 * @property {(by: number) => boolean} [turn] moves within the page, or says that it cannot
 * @property {Step} [step]
 * @property {boolean} [scrolls] keeps the clicker's keys for scrolling
 */

/** A shared link is taken out of the address as soon as it has been opened. */
const sharedLink = location.hash.includes("=") ? location.hash : "";

/** What was embedded, in a tab of its own. */
function wayOut() {
  const url = new URL(location.href);
  url.searchParams.delete("embed");
  url.hash = sharedLink || url.hash;
  open(url, "_blank", "noopener");
}

/** @param {Page} page */
export function mountPresenting(page) {
  const { app } = page;
  const tools = app && stageTools(app, page.step);

  /** @param {number} by */
  function turn(by) {
    if (turnAtEnd(by) || (by > 0 && tools?.hold.reveal()) || tools?.turnPanel(by)) return;
    if (!endsStop(by, app?.store.get().step ?? 0) && page.turn?.(by)) tools?.hold.arrive(by);
    else if (by > 0 && isLastStop()) showEnd();
    else travel(by);
  }
  // At a desk, only a lesson or a playlist is a sequence of slides.
  const hasSlides = (isProjected && !page.scrolls) || page.place || walk;
  mountWalk(app?.store);
  if (hasSlides) mountClicker(turn);

  const menu = pageSwitch("menu", "more", "Menu", "M");
  const blank = pageSwitch("blank", "close", "Blank the screen", "B");
  const projector = isProjected ? "Leave projector mode" : "Projector mode";
  const listKeys = mountShortcuts([
    ...(hasSlides
      ? [
          { keys: ["→", "Page Down"], does: "Reveal, or go on" },
          { keys: ["←", "Page Up"], does: "Go back" },
        ]
      : []),
    ...(tools?.shortcuts ?? []),
    ...(isProjected
      ? [
          menu.shortcut,
          { ...blank.shortcut, keys: ["B", "."] },
          { keys: ["F5"], does: "Full screen", act: enterFullScreen },
        ]
      : []),
    ...(isEmbedded ? [] : [{ keys: ["P"], does: projector, act: toggleProjector }]),
    ...(isEmbedded
      ? []
      : [{ keys: ["Q"], does: "QR code for the room", act: () => showRoomCode(app) }]),
    { keys: ["?"], does: "This list" },
  ]);
  const keys = iconButton("keys", "Keys", listKeys, "Keys (?)");
  const mode = isEmbedded
    ? iconButton("open", "Open in a new tab", wayOut)
    : iconButton(
        isProjected ? "close" : "projector",
        projector,
        toggleProjector,
        `${projector} (P)`,
      );

  if (!isCompact) {
    find("#presenting").append(keys, mode);
    if (tools)
      document.body.append(
        h(
          "aside",
          { class: "way-back", "aria-label": "Presenting" },
          tools.fill.button,
          tools.hold.button,
        ),
      );
    return;
  }

  const [place, title] = [h("span", { class: "label" }), h("h1")];
  const stop = walk ? h("b", {}, `Stop ${walk.place + 1}/${walk.playlist.stops.length}`) : "";
  const back = iconButton("left", "Back", () => turn(-1));
  const on = iconButton("right", "Onward", () => turn(1));
  find("#presenting").append(keys);
  find(".masthead").before(
    h(
      "section",
      { class: "lectern", "aria-label": "Presenting" },
      ...(page.scrolls ? [] : [back, on]),
      h(
        "div",
        { class: "heading", "aria-live": "polite" },
        h("div", { class: "places" }, stop, place),
        title,
      ),
      ...(tools?.buttons ?? []),
      ...(isEmbedded ? [] : [menu.button]),
      mode,
    ),
  );

  function name() {
    setText(title, walk?.stop.moment ? walk.stop.title : page.title());
    setText(place, page.place?.() ?? "");
    const [step, last] = place.textContent.split("/");
    back.disabled = step === "1" && !neighbour(-1);
    on.disabled = step === last && !neighbour(1);
  }
  name();
  app?.store.watch(["step", "view"], name);
  for (const type of ["click", "keyup"]) addEventListener(type, enterFullScreenOnce);
  // A link must not replace the embedded view with a page that does not fit its frame.
  if (isEmbedded) document.head.append(h("base", { target: "_blank" }));
}
