// What the playground and a lesson both begin with: a store, a player and an editor, running.

import { createApi } from "./core/api.js";
import { createEditor, listedPoints } from "./core/editor.js";
import { createPlayer } from "./core/player.js";
import { followProbe } from "./core/probe.js";
import { createStore } from "./core/store.js";
import { loadPlotly } from "./draw/plotly.js";
import { mountExportMenu } from "./export/menu.js";
import { find } from "./ui/dom.js";
import { mountThemeSwitch } from "./ui/theme-switch.js";
import { mountTooltip } from "./ui/tooltip.js";
import { mountTransport } from "./ui/transport.js";

/** @param {string} id of a script element in which the server has put some JSON */
export const embedded = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "");

/**
 * Mount the panels straight after this, before the first request goes out.
 * @param {Catalogue} catalogue
 * @param {Work & Partial<AppState>} initial
 * @returns {App}
 */
export function start(catalogue, initial) {
  const points = listedPoints(initial.experiment);
  const store = createStore({
    run: 0,
    points,
    pointsPending: !points,
    picture: null,
    race: null,
    status: "running",
    playing: false,
    speed: 0,
    speedChosen: false,
    keepSettings: false,
    logScale: false,
    connection: "good",
    problem: null,
    unsaved: false,
    remark: null,
    canUndo: false,
    canRedo: false,
    tool: "add",
    target: 0,
    penClass: 0,
    penValue: 1,
    focus: null,
    probe: null,
    probed: null,
    lit: null,
    shown: { first: [], count: 8 },
    theme: document.documentElement.dataset.theme ?? "light",
    view: null,
    step: 0,
    lessonStep: null,
    playhead: 0,
    rolling: false,
    layers: [],
    ...initial,
  });
  const api = createApi(document.body.dataset.root ?? "");
  const player = createPlayer(store, api);
  const app = { store, api, player, catalogue, editor: createEditor(store, player) };

  mountThemeSwitch((theme) => store.set({ theme }));
  mountExportMenu(app);
  mountTransport(find(".transport"), app);
  mountTooltip();
  addEventListener("projecting", () => store.set({ playing: false, rolling: false }));
  followProbe(store, api);
  // The panel that lit the diagram may be hidden now, and unable to put the light out.
  store.watch(["view", "step"], () => store.set({ lit: null }));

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
  return app;
}
