// Keeps the work across reloads. Each tab has its own copy; a new tab starts from the latest.

import { setWithinAllowance } from "./allowance.js";
import { createApi, Refused } from "./api.js";
import { snapshot } from "./history.js";
import { abridged, isLarge } from "./large.js";
import { deposit, withdraw } from "./vault.js";

const HANDED_OVER = "perceptarium.handed-over";
const VERSION = 1;
const SAVE_AFTER_EDIT_MS = 400;
const SAVE_WHILE_PLAYING_MS = 5000;
const query = new URLSearchParams(location.search);
/** A playlist's saved moment only borrows the page, and leaves the work kept for it alone. */
const isBorrowed = query.has("moment");
/** Work at its other stops is kept apart, in this tab, until framing.js sees a playlist started. */
const stop = query.has("playlist") ? `/stop.${query.get("playlist")}.${query.get("stop")}` : "";
const keyOf = (/** @type {string} */ page) => `perceptarium.${page}${stop}`;
const storages = () => (stop ? [sessionStorage] : [sessionStorage, localStorage]);
let abandoned = false;

/**
 * @param {string} page
 * @returns {Partial<AppState> & {edition?: string}}
 */
export function savedWork(page) {
  if (isBorrowed) return {};
  const key = keyOf(page);
  try {
    const text = sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "{}";
    const { version, work, preferences } = JSON.parse(text);
    const whole = version === VERSION && work.experiment.data && work.source.name && work.bounds;
    if (whole) addEventListener("error", () => reconsider(key, text), { once: true });
    return whole ? { ...snapshot(work), ...preferences } : {};
  } catch {
    return {};
  }
}

/**
 * As `savedWork`, for a page whose work may have a large table, which is kept apart.
 * @type {(page: string) => Promise<Partial<AppState>>}
 */
export async function savedWorkWithTable(page) {
  const saved = savedWork(page);
  const { kind, token } = Object(saved.experiment?.data);
  if (!saved.experiment || kind !== "large") return saved;
  const data = await withdraw(token);
  if (data) return { ...saved, experiment: { ...saved.experiment, data } };
  const text = `The browser no longer has ${Object(saved.source).title ?? "it"}. Open the file again.`;
  return { remark: { title: "Your table could not be restored.", text } };
}

/**
 * Stored work is trusted, so that the first picture need not wait. If a script then fails, the
 * reader of saved files judges it, and what that refuses makes way for a fresh start.
 * @type {(key: string, text: string) => Promise<void>}
 */
async function reconsider(key, text) {
  const { work, preferences } = JSON.parse(text);
  if (work.experiment.data.kind === "large") return;
  const id = key.split(".lesson.")[1]?.split("/")[0];
  const lesson = id ? { id, step: (preferences?.step ?? 0) + 1 } : null;
  const file = new Blob([JSON.stringify({ ...work, lesson })]);
  const api = createApi(document.body.dataset.root ?? "");
  if (!((await api.saved(file).catch((error) => error)) instanceof Refused)) return;
  abandoned = true;
  for (const storage of storages()) storage.removeItem(key);
  location.reload();
  localStorage.setItem(`${key}.damaged`, text);
}

/** @param {Work} work for the playground to open next */
export const handOver = (work) => sessionStorage.setItem(HANDED_OVER, JSON.stringify(work));

/**
 * @param {boolean} withStudies which mean something only to a lesson
 * @returns {Work | null}
 */
export function takeHandedOver(withStudies = false) {
  try {
    const work = JSON.parse(sessionStorage.getItem(HANDED_OVER) ?? "");
    sessionStorage.removeItem(HANDED_OVER);
    return withStudies ? work : { ...work, options: {}, marker: null };
  } catch {
    return null;
  }
}

/** @type {(key: string, work: object, preferences: object) => boolean} */
function writeRecord(key, work, preferences) {
  const text = JSON.stringify({ version: VERSION, savedAt: Date.now(), work, preferences });
  try {
    for (const storage of storages()) setWithinAllowance(storage, key, text);
    return true;
  } catch {
    return false;
  }
}

/** @type {(work: Work, write: (work: Work) => boolean) => boolean} False if the run did not fit. */
function writeWhatFits(work, write) {
  const curvesOnly = work.moments.map((moment) => ({ ...moment, resume: undefined }));
  const whole = write(work) || write({ ...work, moments: curvesOnly });
  if (!whole) write({ ...work, state: null, moments: [] });
  return whole;
}

/**
 * Keeps work that is leaving the stage, for `savedWork` to find.
 * @type {(page: string, work: Work, preferences: object) => void}
 */
export function putAside(page, work, preferences) {
  if (abandoned || "embed" in document.documentElement.dataset) return;
  writeWhatFits(work, (kept) => writeRecord(keyOf(page), kept, preferences));
}

/**
 * @param {string} page
 * @param {Store} store
 * @param {() => object} more to keep beside the work
 */
export function keepSaved(page, store, more = () => ({})) {
  if (isBorrowed || "embed" in document.documentElement.dataset) return;
  const key = keyOf(page);
  let changed = false;
  let timer = 0;
  /** Once the projector's frame has the work, this copy of it is stale. */
  let handedOn = false;

  /** @param {Work} work */
  function write(work) {
    const { speed, speedChosen, keepSettings, logScale } = store.get();
    const preferences = { speed, speedChosen, keepSettings, logScale, ...more() };
    const short = { ...work, experiment: abridged(work.experiment) };
    return writeRecord(key, short, preferences);
  }

  function save() {
    clearTimeout(timer);
    timer = 0;
    if (!changed || handedOn || abandoned) return;
    changed = false;
    const work = snapshot(store.get());
    const whole = writeWhatFits(work, write);
    const { data } = work.experiment;
    if (!whole || !isLarge(data)) return store.set({ unsaved: !whole });
    deposit(data).then((safe) => {
      if (data === store.get().experiment.data) store.set({ unsaved: !safe });
    });
  }

  store.watch(
    [
      "experiment",
      "state",
      "options",
      "marker",
      "bounds",
      "speed",
      "keepSettings",
      "logScale",
      "view",
    ],
    (now) => {
      changed = true;
      timer ||= setTimeout(save, now.playing ? SAVE_WHILE_PLAYING_MS : SAVE_AFTER_EDIT_MS);
    },
  );
  // A page that is closing has no time left to write a large table, so that cannot wait.
  let table = store.get().experiment.data;
  store.watch(["experiment"], ({ experiment: { data } }) => {
    if (data !== table && isLarge(data)) {
      clearTimeout(timer);
      timer = setTimeout(save, SAVE_AFTER_EDIT_MS);
    }
    table = data;
  });
  addEventListener("projecting", () => {
    save();
    handedOn = true;
  });
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
