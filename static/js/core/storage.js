// Keeps the work across reloads. Each tab has its own copy; a new tab starts from the latest.

import { snapshot } from "./history.js";

const KEY = "perceptarium.playground";
const VERSION = 1;
const SAVE_AFTER_EDIT_MS = 400;
const SAVE_WHILE_PLAYING_MS = 5000;

/** @returns {Partial<AppState>} */
export function savedWork() {
  try {
    const text = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "{}";
    const { version, work, preferences } = JSON.parse(text);
    const whole = version === VERSION && work.experiment.data && work.source.name && work.bounds;
    return whole ? { ...snapshot(work), ...preferences } : {};
  } catch {
    return {};
  }
}

/** @param {Store} store */
export function keepSaved(store) {
  let changed = false;
  let timer = 0;

  /** @param {Work} work */
  function write(work) {
    const { speed, speedChosen, keepSettings, logScale } = store.get();
    const preferences = { speed, speedChosen, keepSettings, logScale };
    const text = JSON.stringify({ version: VERSION, work, preferences });
    try {
      sessionStorage.setItem(KEY, text);
      localStorage.setItem(KEY, text);
      return true;
    } catch {
      return false;
    }
  }

  function save() {
    clearTimeout(timer);
    timer = 0;
    if (!changed) return;
    changed = false;
    const work = snapshot(store.get());
    const curvesOnly = work.moments.map((moment) => ({ ...moment, resume: undefined }));
    const whole = write(work) || write({ ...work, moments: curvesOnly });
    if (!whole) write({ ...work, state: null, moments: [] });
    store.set({ unsaved: !whole });
  }

  store.watch(["experiment", "state", "bounds", "speed", "keepSettings", "logScale"], (now) => {
    changed = true;
    timer ||= setTimeout(save, now.playing ? SAVE_WHILE_PLAYING_MS : SAVE_AFTER_EDIT_MS);
  });
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
