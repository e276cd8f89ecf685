// The Export menu in the masthead. To offer something more, add an entry to the table.

import { isRacing } from "../core/rivals.js";
import { find, h, icon, rebuilder, setText } from "../ui/dom.js";
import { sentence, whole } from "../ui/format.js";
import { placeNear } from "../ui/tooltip.js";
import { pictureEntries } from "./pictures.js";
import { copyCode, hasModel, hasPoints, saveFile } from "./run-files.js";
import { saveStarterLesson } from "./starter-lesson.js";
import { saveVideo, videoKind, videoProgress } from "./video.js";

/**
 * @typedef {object} Entry
 * @property {string} group the heading that it goes under
 * @property {string} label
 * @property {string} [name] what it is called aloud, if other entries share its label
 * @property {string} kind a word on what it gives
 * @property {string} help
 * @property {(now: AppState) => boolean} [offered] by default it always is
 * @property {(app: App, place: HTMLElement) => Promise<string>} act says what it did, and may
 *   put something in `place`, beneath the entries. If it throws, the message is shown.
 */

/** @type {Entry[]} */
const ENTRIES = [
  {
    group: "Pictures",
    label: "Video",
    kind: videoKind(),
    help: "The run from its start to this moment, in about ten seconds, for a slide.",
    offered: hasPoints,
    act: saveVideo,
  },
  {
    group: "Model",
    label: "NumPy script",
    kind: ".py",
    help: "A short script that predicts as this network does, features and scaling included.",
    offered: hasModel,
    act: saveFile("numpy"),
  },
  {
    group: "Model",
    label: "ONNX model",
    kind: ".onnx",
    help: "The network with its features and scaling, for any ONNX runtime.",
    offered: hasModel,
    act: saveFile("onnx"),
  },
  {
    group: "Tables",
    label: "Data",
    kind: ".csv",
    help: "Every point's inputs and target.",
    offered: hasPoints,
    act: saveFile("data"),
  },
  {
    group: "Tables",
    label: "Predictions",
    kind: ".csv",
    help: "Every point, whether it trains or tests, and what the network answers for it.",
    offered: hasPoints,
    act: saveFile("predictions"),
  },
  {
    group: "Tables",
    label: "Curves",
    kind: ".csv",
    help: "The training and test figures along the timeline.",
    offered: (now) => hasPoints(now) && now.moments.length > 0,
    act: saveFile("curves"),
  },
  {
    group: "Tables",
    label: "Weights",
    kind: ".csv",
    help: "A row for each weight and bias. They act on the scaled features.",
    offered: hasModel,
    act: saveFile("weights"),
  },
  {
    group: "Code",
    label: "Copy as Python",
    kind: "",
    help: "Python that reaches this very moment of the run.",
    act: copyCode("python"),
  },
  {
    group: "Code",
    label: "Copy as curl",
    kind: "",
    help: "A command that asks this server for this very moment of the run.",
    act: copyCode("curl"),
  },
  {
    group: "Teaching",
    label: "Starter lesson",
    kind: ".toml",
    help: "A lesson file that opens on this moment, for you to add words, steps and goals to.",
    offered: (now) => !now.lessonStep,
    act: saveStarterLesson,
  },
];

/** @param {App} app */
export function mountExportMenu(app) {
  const { store } = app;
  const list = h("div", { class: "entries" });
  const status = h("p", { role: "status" });
  const place = h("div", { class: "place" });
  const menu = h(
    "div",
    { class: "popover export-menu", popover: "auto", role: "dialog", "aria-label": "Export" },
    list,
    status,
    place,
  );
  const opener = h("button", { class: "quiet", "aria-haspopup": "dialog" }, icon("export"));
  opener.append(h("span", {}, "Export"));
  opener.popoverTargetElement = menu;
  const position = () => placeNear(menu, opener.getBoundingClientRect());
  let latest = {};

  /** @type {(text: string, tone?: string) => void} */
  function say(text, tone = "") {
    setText(status, text);
    status.className = tone;
  }

  /** @param {Entry} entry */
  async function choose(entry) {
    const own = h("div");
    latest = own;
    place.replaceChildren(...videoProgress(), own);
    say("Preparing…");
    const [text, tone] = await entry.act(app, own).then(
      (done) => [done, "good"],
      (error) => [`${sentence(error.message)}.`, "warning"],
    );
    if (latest === own) say(text, tone);
  }

  /** @param {Entry} entry */
  function button(entry) {
    const { label, name = label, kind, help } = entry;
    const attributes = { class: "quiet", "aria-label": name, "data-help": help };
    return h(
      "button",
      { ...attributes, onclick: () => choose(entry) },
      h("span", {}, label),
      h("small", { "data-kind": kind }),
    );
  }

  const rebuild = rebuilder(list);
  function fill() {
    const entries = [...pictureEntries(), ...ENTRIES].filter(
      ({ offered }) => offered?.(store.get()) ?? true,
    );
    const groups = [...new Set(entries.map(({ group }) => group))];
    /** @param {string} name */
    const section = (name) => [
      h("h2", {}, name),
      ...entries.filter(({ group }) => group === name).map(button),
    ];
    rebuild([entries, store.get().step, store.get().view], () => groups.flatMap(section));
  }

  menu.addEventListener("beforetoggle", ({ newState }) => {
    if (newState !== "open") return;
    const now = store.get();
    latest = {};
    fill();
    place.replaceChildren(...videoProgress());
    const fork = `The model, tables and code are of your run, at epoch ${whole(now.state?.epoch ?? 0)}.`;
    say(isRacing(now) ? fork : "");
    requestAnimationFrame(position);
  });
  store.watch(["points", "moments"], () => menu.matches(":popover-open") && fill());
  addEventListener("resize", position);
  find("#actions").append(opener, menu);
}
