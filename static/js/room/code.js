// The QR code that brings a room's phones here, or else what stands in its way.

import { createApi, Refused } from "../core/api.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { sentence } from "../ui/format.js";
import { placesFor } from "./places.js";

/**
 * @typedef {object} Room
 * @property {"closed" | "hidden" | "offline" | null} obstacle
 * @property {string[]} addresses
 * @property {number | null} place
 * @property {string} link
 * @property {string[]} code
 */

/** Kept only for the tab, since the next room will have another. */
const CHOSEN = "perceptarium.room-address";
/** In squares. Readers need this much blank space around a code. */
const MARGIN = 4;
const root = document.body.dataset.root ?? "";

const OBSTACLES = {
  closed: [
    "Only this computer can reach Perceptarium",
    "To let the room in, stop it with Ctrl-C and start it again with:",
    "perceptarium serve --host 0.0.0.0",
    "Anyone on the same network can then use it. There is no login.",
  ],
  hidden: [
    "Perceptarium cannot see its own address",
    "It is in a container or behind a proxy. Type the address that the room should use, or start it with:",
    "perceptarium serve --address URL",
  ],
  offline: [
    "This computer is on no network",
    "Join the room's Wi-Fi, or share a hotspot, and open this again.",
  ],
};

/** @type {string | null} */
let chosen = null;
try {
  chosen = sessionStorage.getItem(CHOSEN);
} catch {
  // It is then asked for on each page.
}

/** @param {string} address */
function remember(address) {
  chosen = address;
  try {
    sessionStorage.setItem(CHOSEN, address);
  } catch {
    // As above.
  }
}

/** @param {string[]} rows */
function drawing(rows) {
  const side = rows.length + 2 * MARGIN;
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = svg.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "path"));
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  path.setAttribute("d", runs.join(""));
  svg.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${side} ${side}`);
  return Object.assign(svg, { role: "img", ariaLabel: "QR code" });
}

/** What to type, for those with no camera. */
function spelt(/** @type {string} */ link) {
  const [, host, path] =
    /^(?:http:\/\/)?(.*?[^/:])(\/(?!\/).*)$/.exec(link.split("#saved")[0]) ?? [];
  const name = h("b", { style: `--letters: ${host.length}` }, host);
  return h("p", { class: "address" }, name, path === "/" ? "" : path);
}

/** @param {App} [app] on a page that has one */
export function showRoomCode(app) {
  const places = placesFor(app);
  const body = h("div", { class: "body" });
  const status = h("p", { role: "status", class: "warning" });
  const dialog = openDialog("room", "Join in", body, status);
  // So that a clicker, too, can put it away.
  dialog.addEventListener("keydown", ({ key, target }) => {
    if (/^(Page|q$)/i.test(key) && !Object(target).matches("input")) dialog.close();
  });

  /** @param {string[]} known */
  function addressForm(known) {
    const box = h("input", { class: "words", "aria-label": "The room's address" });
    box.placeholder = "192.168.1.20";
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      show(box.value.trim());
    };
    const others = known.map((one) =>
      h("button", { type: "button", onclick: () => show(one) }, one),
    );
    return h("form", { onsubmit }, box, h("button", {}, "Use it"), ...others);
  }

  /** @type {(room: Room, says?: string) => Element[]} */
  function contents({ obstacle, addresses, link, code }, says = "Scan to open the playground") {
    if (obstacle) {
      const [title, advice, command, note] = OBSTACLES[obstacle];
      const parts = [h("h3", {}, title), h("p", {}, advice), command && h("code", {}, command)];
      const last = note ? h("p", {}, note) : addressForm([]);
      return [h("div", {}, ...parts.filter(Boolean), last)];
    }
    const help = h(
      "details",
      {},
      h("summary", {}, "Phones cannot connect?"),
      h(
        "p",
        {},
        "They need this network, and a firewall that lets them in. Or try another address:",
      ),
      addressForm(addresses.slice(1)),
    );
    return [drawing(code), h("div", {}, h("h3", {}, says), spelt(link), help)];
  }

  /** @param {string | null} address */
  async function show(address) {
    const choices = await places;
    const paths = choices.map(({ path }) => path);
    try {
      const page = `${location.origin}${root}/`;
      const room = await createApi(root).room({ page, places: paths, address });
      remember(address ?? "");
      const hadFocus = body.contains(document.activeElement);
      body.replaceChildren(...contents(room, choices[room.place ?? -1]?.says));
      status.textContent = "";
      if (hadFocus) dialog.querySelector("button")?.focus();
    } catch (error) {
      const cause = error instanceof Refused ? error.message : "the server is not answering";
      status.textContent = `${sentence(cause)}.`;
    }
  }
  show(chosen);
}
