// One playlist's stops: to rename, reorder, remove and add to, or only to look at.

import { Busy, createApi, Refused, Unreachable } from "../core/api.js";
import { readSaved } from "../share/opening.js";
import { openDialog } from "../ui/dialog.js";
import { h, icon, iconButton, rebuilder } from "../ui/dom.js";
import { momentStop } from "./adding.js";
import { LONGEST_TITLE } from "./format.js";
import { causeOf, change, forget, ownPlaylist } from "./keeping.js";
import { addressOf, isHere, lessonOf } from "./stops.js";

/**
 * @typedef {import("./format.js").Playlist} Playlist
 * @typedef {import("./format.js").Stop} Stop
 * @typedef {Map<string, {title: string, steps: string[]}>} Outline the course, by lesson id
 */

/** @type {(stop: Stop, outline: Outline) => string} */
function describe(stop, outline) {
  if (!isHere(stop)) return `Skipped: this server has no lesson called ${lessonOf(stop)}`;
  const lesson = outline.get(lessonOf(stop) ?? "");
  if (stop.moment || !lesson) return `A saved moment of ${lesson?.title ?? "the playground"}`;
  if (!stop.steps) return `${lesson.title}, every step`;
  const [first, last] = stop.steps;
  const steps = first === last ? `step ${first}` : `steps ${first} to ${last}`;
  const short = last > lesson.steps.length ? `, but it now has only ${lesson.steps.length}` : "";
  return `${lesson.title}, ${steps}${short}`;
}

/** @type {(playlist: Playlist, place: number, outline: Outline) => HTMLElement} */
function wayTo(playlist, place, outline) {
  const stop = playlist.stops[place];
  const href = isHere(stop) ? addressOf(playlist, place) : undefined;
  return h("a", { href }, describe(stop, outline));
}

/** A built-in playlist. @type {(playlist: Playlist, outline: Outline, copy: () => void) => void} */
export function listStops(playlist, outline, copy) {
  const rows = playlist.stops.map(({ title }, place) =>
    h("li", {}, h("div", {}, h("b", {}, title), wayTo(playlist, place, outline))),
  );
  const button = h("button", { onclick: copy }, "Edit a copy");
  const parts = [h("ol", {}, ...rows), h("div", { class: "row" }, button)];
  const dialog = openDialog("playlist-editor", playlist.title, ...parts);
  button.addEventListener("click", () => dialog.close());
}

/** @type {(outline: Outline, add: (stop: Stop) => void) => HTMLElement} */
function lessonPicker(outline, add) {
  const options = [...outline].map(([id, { title }]) => new Option(title, id));
  const lesson = h("select", { "aria-label": "Lesson" }, ...options);
  const step = h("select", { "aria-label": "Step" });
  const chosen = () => outline.get(lesson.value) ?? { title: "", steps: [] };
  function fill() {
    const steps = chosen().steps.map((title, i) => new Option(`${i + 1}. ${title}`));
    step.replaceChildren(new Option("Every step"), ...steps);
  }
  function onclick() {
    const [{ title, steps }, number] = [chosen(), step.selectedIndex];
    if (number) add({ title: steps[number - 1], lesson: lesson.value, steps: [number, number] });
    else add({ title, lesson: lesson.value });
  }
  lesson.onchange = fill;
  fill();
  const button = h("button", { class: "primary", onclick }, icon("plus"), "Add");
  return h("div", { class: "row" }, lesson, step, button);
}

/** @type {(playlist: Playlist, outline: Outline, onChange: () => void) => void} */
export function editPlaylist(playlist, outline, onChange) {
  const list = h("ol");
  const status = h("p", { role: "status" });
  const rebuild = rebuilder(list);
  const api = createApi(document.body.dataset.root ?? "");
  let dragged = -1;
  let drawn = 0;

  /** @type {(text: string, tone?: string, ...more: Node[]) => void} */
  function say(text, tone = "", ...more) {
    status.replaceChildren(...(text ? [text] : []), ...more);
    status.className = tone;
  }

  /** @param {(playlist: Playlist) => void} how */
  async function edit(how) {
    say("");
    try {
      playlist = await change(playlist.id, how);
    } catch (error) {
      say(`That was not kept: ${causeOf(error)}.`, "warning");
    }
    draw();
    onChange();
  }

  /** @param {Stop} stop */
  async function add(stop) {
    await edit(({ stops }) => stops.push(stop));
    list.scrollTop = list.scrollHeight;
  }

  /** @type {(from: number, to: number) => Promise<void>} */
  async function move(from, to) {
    if (!playlist.stops[from] || !playlist.stops[to]) return;
    await edit(({ stops }) => stops.splice(to, 0, ...stops.splice(from, 1)));
    list.children[to].querySelectorAll("button")[to < from ? 0 : 1].focus();
  }

  /** @param {number} place */
  async function remove(place) {
    const stop = playlist.stops[place];
    await edit(({ stops }) => stops.splice(place, 1));
    const onclick = () => edit(({ stops }) => stops.splice(place, 0, stop));
    const undo = h("button", { class: "chip", onclick }, "Undo");
    if (!status.textContent) say(`Removed ${stop.title}. `, "", undo);
  }

  /** @type {(label: string, text: string, keep: (playlist: Playlist, text: string) => void) => HTMLElement} */
  function titleBox(label, text, keep) {
    const attributes = { class: "words", "aria-label": label, maxlength: LONGEST_TITLE };
    const box = h("input", { ...attributes, value: text });
    box.oninput = () => edit((stored) => keep(stored, box.value.trim() || text));
    return box;
  }

  /** @type {(stop: Stop, place: number) => HTMLElement} */
  function row(stop, place) {
    const name = `stop ${place + 1}`;
    const title = titleBox(`Title of ${name}`, stop.title, ({ stops }, text) => {
      stops[place].title = text;
    });
    const grip = h("span", { class: "grip", draggable: "true" }, icon("grip"));
    grip.ondragstart = ({ dataTransfer }) => {
      dragged = place;
      dataTransfer?.setData("application/x-stop", name);
      dataTransfer?.setDragImage(item, 20, 20);
    };
    grip.ondragend = () => {
      dragged = -1;
    };
    const item = h(
      "li",
      {},
      grip,
      h("div", {}, title, wayTo(playlist, place, outline)),
      iconButton("up", `Move ${name} up`, () => move(place, place - 1), ""),
      iconButton("down", `Move ${name} down`, () => move(place, place + 1), ""),
      iconButton("clear", `Remove ${name}`, () => remove(place), ""),
    );
    item.ondragover = (event) => event.preventDefault();
    item.ondrop = (event) => {
      event.preventDefault();
      move(dragged, place);
    };
    return item;
  }

  function draw() {
    // A title that is being typed is on show already.
    if (document.activeElement?.matches("li input") && !isStale()) return;

    rebuild(++drawn, () => playlist.stops.map(row));
  }
  const isStale = () => list.children.length !== playlist.stops.length;

  /** Moments are added from other tabs. */
  async function catchUp() {
    playlist = (await ownPlaylist(playlist.id)) ?? playlist;
    if (isStale()) draw();
  }

  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: "" });
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    try {
      if (file) await add(momentStop(await readSaved(file, api), file.name.replace(/\.json$/, "")));
    } catch (error) {
      const passing = error instanceof Busy || error instanceof Unreachable;
      if (!passing && !(error instanceof Refused)) throw error;
      const cause = passing ? "the server is not answering" : error.message;
      say(`${file.name} was not added: ${cause}.`, "warning");
    }
  };
  const discard = h("button", { class: "quiet" }, "Delete playlist");
  discard.onclick = () => {
    discard.textContent = "Delete it for good";
    discard.onclick = () => forget(playlist.id).then(() => dialog.close());
  };

  const name = titleBox("Title", playlist.title, (stored, text) => {
    stored.title = text;
  });
  const hint = "To add a moment of the playground or of a lesson, open Share there.";
  const fromFile = h("button", { onclick: () => picker.click() }, "Add a saved file…");
  const dialog = openDialog(
    "playlist-editor",
    "Edit playlist",
    h("div", { class: "row name" }, name),
    list,
    status,
    lessonPicker(outline, add),
    h("p", { class: "label" }, hint),
    h("div", { class: "row" }, fromFile, picker, discard),
  );
  draw();
  addEventListener("focus", catchUp);
  dialog.addEventListener("close", () => {
    removeEventListener("focus", catchUp);
    onChange();
  });
}
