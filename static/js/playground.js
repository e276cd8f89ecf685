// The playground: one store, one player, and every panel.

import { createApi } from "./core/api.js";
import { createEditor, listedPoints } from "./core/editor.js";
import { createPlayer } from "./core/player.js";
import { speedFor, workFrom } from "./core/presets.js";
import { followProbe } from "./core/probe.js";
import { keepSaved, savedWork } from "./core/storage.js";
import { createStore } from "./core/store.js";
import { loadPlotly } from "./draw/plotly.js";
import { mountData } from "./panels/data.js";
import { mountInputPlot } from "./panels/input/plot.js";
import { mountTools } from "./panels/input/tools.js";
import { mountNetwork } from "./panels/network/diagram.js";
import { mountNotice } from "./panels/notice.js";
import { mountResults } from "./panels/results/tabs.js";
import { mountSettings } from "./panels/settings.js";
import { mountThemeSwitch } from "./panels/theme-switch.js";
import { mountTransport } from "./panels/transport.js";
import { mountShortcuts } from "./ui/shortcuts.js";
import { mountTooltip } from "./ui/tooltip.js";

/** Each is mounted on the element whose data-panel names it. */
const PANELS = {
  theme: mountThemeSwitch,
  transport: mountTransport,
  data: mountData,
  settings: mountSettings,
  notice: mountNotice,
  input: mountInputPlot,
  tools: mountTools,
  network: mountNetwork,
  results: mountResults,
};

/** @type {Catalogue} */
const catalogue = JSON.parse(document.getElementById("catalogue")?.textContent ?? "");
const [firstPreset] = Object.values(catalogue.presets);
const work = { ...workFrom(firstPreset), ...savedWork() };
const points = listedPoints(work.experiment);

const store = createStore({
  speed: speedFor(firstPreset),
  speedChosen: false,
  keepSettings: false,
  logScale: false,
  ...work,
  run: 0,
  points,
  pointsPending: !points,
  picture: null,
  status: "running",
  playing: false,
  connection: "good",
  problem: null,
  unsaved: false,
  canUndo: false,
  canRedo: false,
  tool: "add",
  penClass: 0,
  penValue: 1,
  focus: null,
  probe: null,
  probed: null,
  shown: { first: [], count: 8 },
  theme: document.documentElement.dataset.theme ?? "light",
});
const api = createApi(document.body.dataset.root ?? "");
const player = createPlayer(store, api);
const app = { store, player, catalogue, editor: createEditor(store, player) };

for (const [name, mount] of Object.entries(PANELS)) {
  const element = document.querySelector(`[data-panel=${name}]`);
  if (element instanceof HTMLElement) mount(element, app);
}
mountTooltip();
mountShortcuts(app);
followProbe(store, api);
keepSaved(store);

let plotlyAsked = false;
store.watch(["picture"], ({ picture }) => {
  if (!picture || plotlyAsked) return;
  plotlyAsked = true;
  requestAnimationFrame(loadPlotly);
});

player.refresh();
requestAnimationFrame(function tick(now) {
  requestAnimationFrame(tick);
  player.tick(now);
});
