// The user's table in the Data panel: opening one, going back to it, and choosing its columns again.

import { snapshot } from "../../core/history.js";
import { isOwn, presetOf, workFromTable } from "../../core/own-data.js";
import { speedFor, withSettings } from "../../core/presets.js";
import { openSaved } from "../../share/sharing.js";
import { h, icon } from "../../ui/dom.js";
import { acceptArrivals } from "./arrivals.js";
import { createKeepsakes } from "./keepsakes.js";

/** @typedef {import("./keepsakes.js").Upload} Upload */

/** @param {File} file */
const isSaved = async (file) =>
  /\.json$/i.test(file.name) || /^\s*\{\s*"/.test(await file.slice(0, 100).text().catch(String));

/** @param {App} app */
export function ownTable(app) {
  const { store, editor, catalogue } = app;
  const keepsakes = createKeepsakes(app, draw);
  /** @type {Promise<ReturnType<typeof import("./preview.js").createPreview>> | undefined} */
  let dialog;
  // The first picture does not wait for the dialog's code.
  const preview = () => {
    dialog ??= import("./preview.js").then(({ createPreview }) => createPreview(app, take, load));
    return dialog;
  };
  const open = async (/** @type {Upload | null} */ upload) => (await preview()).open(upload);

  /** @param {File} file */
  async function take(file) {
    if (!(await isSaved(file))) return open({ file, title: file.name, options: {} });
    (await dialog)?.close();
    openSaved(file, app);
  }

  /** @param {Work} work */
  function show(work) {
    editor.replace(work);
    const pace = presetOf(work, catalogue).epochs_per_second;
    if (!store.get().speedChosen) store.set({ speed: speedFor(pace) });
    // On a phone the plot is out of sight from here.
    document.querySelector(".stage > :not([hidden])")?.scrollIntoView({ block: "nearest" });
  }

  /** @type {(table: Parameters<typeof workFromTable>[0], upload: Upload) => void} */
  function load(table, upload) {
    const work = workFromTable(table, upload.title);
    const { experiment: own, keepSettings } = store.get();
    // Features are named by the inputs' places, which mean something else in this table.
    const mine = { ...withSettings(work.experiment, own), features: work.experiment.features };
    keepsakes.keepUpload(work.source.name, upload);
    show(keepSettings ? { ...work, experiment: mine } : work);
  }

  const help = "Open a CSV, Excel or ARFF file, or paste cells. You can also drop a file anywhere.";
  const words = h("span", {}, "Your data");
  const add = h(
    "button",
    { class: "add", "aria-label": "Your data", "data-help": help, onclick: () => open(null) },
    icon("plus"),
    words,
  );
  const goBack = () => {
    const work = keepsakes.ownWork();
    if (work && !isOwn(store.get().source)) show(snapshot(work));
  };
  const tile = h("button", { class: "own", onclick: goBack }, icon("table"));
  const columns = h(
    "button",
    {
      class: "choose-columns",
      "data-help": "Choose other inputs or another target from the file.",
      onclick: () => open(keepsakes.uploadOf(store.get().source.name) ?? null),
    },
    icon("columns"),
    "Choose columns",
  );
  const noFile = h(
    "p",
    { class: "label" },
    "To choose other columns, open the original file with +.",
  );

  function draw() {
    const { source } = store.get();
    const own = keepsakes.ownWork()?.source;
    tile.hidden = !own;
    words.hidden = Boolean(own);
    tile.ariaPressed = String(isOwn(source));
    if (own && isOwn(own)) tile.ariaLabel = tile.dataset.help = own.title;
    columns.hidden = !keepsakes.uploadOf(source.name);
    noFile.hidden = !isOwn(source) || !columns.hidden;
  }

  store.watch(["source"], draw);
  acceptArrivals(take);
  return { tiles: [tile, add], columns: [columns, noFile] };
}
