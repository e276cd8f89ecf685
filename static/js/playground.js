// The playground: every control, and a choice of what to look at.

import { speedFor, workFrom } from "./core/presets.js";
import { keepSaved, savedWorkWithTable, takeHandedOver } from "./core/storage.js";
import { VIEWS } from "./core/views.js";
import { mount as data } from "./panels/data.js";
import * as input from "./panels/input.js";
import * as network from "./panels/network.js";
import * as results from "./panels/results.js";
import { mount as settings } from "./panels/settings.js";
import { mountSharing } from "./share/sharing.js";
import { embedded, start } from "./start.js";
import { find } from "./ui/dom.js";
import { mountNotice } from "./ui/notice.js";
import { mountPresenting } from "./ui/presenting.js";
import { createStage, loadModules } from "./ui/stage.js";
import { tabList } from "./ui/tabs.js";

/** @type {Catalogue} */
const catalogue = embedded("catalogue");
const [first] = Object.values(catalogue.presets);
const saved = await savedWorkWithTable("playground");
const app = start(catalogue, {
  ...workFrom(first),
  speed: speedFor(first.epochs_per_second),
  ...saved,
  view: "overview",
});
const { store } = app;
app.openView = show;

// The other views' panels are fetched after these, which the first picture needs.
const panels = { input, network, results };
/** @type {Record<string, {layer: Layer}>} */
const overlays = {};
const stage = createStage(find(".stage"), panels);
const names = Object.keys(VIEWS);
const titles = Object.values(VIEWS).map(({ title }) => title);
const tabs = tabList("View", titles, (index) => instruments.then(() => show(names[index])));

/** @param {string} view */
function show(view) {
  tabs.show(names.indexOf(view));
  find(".stage").dataset.view = view;
  stage.arrange(VIEWS[view].panels);
  const layers = (VIEWS[view].layers ?? []).map((name) => overlays[name].layer);
  if (view !== store.get().view) store.set({ view, layers, picture: null });
  stage.fill(VIEWS[view].panels, app);
}

find(".views").prepend(tabs.element);
data(find("[data-panel=data]"), app);
settings(find("[data-panel=settings]"), app);
show("overview");
mountNotice(find(".notices"), app);
mountPresenting({
  app,
  title: () => VIEWS[store.get().view ?? ""].title,
  turn(by) {
    const next = names[names.indexOf(store.get().view ?? "") + by];
    if (next) instruments.then(() => show(next));
    return Boolean(next);
  },
});
keepSaved("playground", store, () => ({ view: store.get().view }));

/** @type {(folder: "panels" | "layers", into: object) => Promise<object>} */
async function load(folder, into) {
  const wanted = Object.values(VIEWS).flatMap((view) => view[folder] ?? []);
  return Object.assign(into, await loadModules(folder, wanted));
}
const instruments = Promise.all([load("panels", panels), load("layers", overlays)]);

// As an edit, so that Undo brings back what was here before.
const handedOver = takeHandedOver();
const view = saved.view;
if (handedOver) app.editor.replace(handedOver);
else if (view && names.includes(view)) instruments.then(() => show(view));

mountSharing(app, {
  ready: instruments,
  starts: () => Object.values(catalogue.presets).map(workFrom),
  show(saved, work) {
    app.editor.replace(work);
    show(saved.view ?? "overview");
  },
});
