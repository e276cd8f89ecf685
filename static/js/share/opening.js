// Opening a saved moment: read it, put the present work aside, and only then show it.

import { Busy, Refused } from "../core/api.js";
import { haveSameEdits } from "../core/history.js";
import { SPEEDS } from "../core/pace.js";
import { targetCount } from "../core/points.js";
import { CONTESTS, isRacing } from "../core/rivals.js";
import { VIEWS } from "../core/views.js";
import { download } from "../ui/taking.js";
import { fileNameOf, savedNow, titleOf, workOf } from "./format.js";
import { compressed, fragmentOf, pageOf } from "./link.js";
import { shelve } from "./shelf.js";

/**
 * @typedef {import("./format.js").Saved} Saved
 *
 * @typedef {object} Host What the playground and a lesson each do in their own way.
 * @property {string} [lesson] its id
 * @property {Promise<unknown>} [ready]
 * @property {(saved: Saved) => Work[]} starts the ways that the page could have started it
 * @property {() => Saved[]} [others] work that it holds out of sight
 * @property {(saved: Saved, work: Work) => void} show
 *
 * @typedef {App & {host: Host}} HostedApp
 */

export const PASSED_ON = "#opening=";
/** A larger file is compressed, to fit in a request. */
const LARGEST_UPLOAD = 20_000_000;
const LARGEST_FILE = 200_000_000;
const TRIES_WHEN_BUSY = 6;
const KEPT = "Your earlier work is kept under Open.";

/**
 * @param {Blob | string} content a file, its text or a link
 * @param {Api} api
 * @returns {Promise<Saved>} or throws `Refused`, with the reason
 */
export async function readSaved(content, api) {
  const file = new Blob([content]);
  if (file.size > LARGEST_FILE) throw new Refused("a saved file may be at most 200 MB");
  const body = file.size > LARGEST_UPLOAD ? await compressed(file, "gzip").blob() : file;
  for (let tries = 1; ; tries++) {
    try {
      return known(await api.saved(body));
    } catch (error) {
      // A whole class may follow one link at once.
      if (!(error instanceof Busy) || tries === TRIES_WHEN_BUSY) throw error;
      await new Promise((done) => setTimeout(done, 1000 * error.seconds * (1 + Math.random())));
    }
  }
}

/** The views and the settings that can be raced are listed only in the page. */
function known(/** @type {Saved} */ saved) {
  if (saved.view && !Object.hasOwn(VIEWS, saved.view))
    throw new Refused(`this Perceptarium has no view called ${saved.view}`);
  for (const { path } of saved.options.race?.rivals ?? [])
    if (!Object.hasOwn(CONTESTS, path)) throw new Refused(`${path} cannot be raced`);
  return saved;
}

/** @type {(saved: Saved, host: Host) => boolean} */
function isUntouched(saved, host) {
  const trained =
    saved.state?.updates || saved.moments.length > 1 || saved.race?.progress?.clock.updates;
  return !trained && host.starts(saved).some((start) => haveSameEdits(start, saved));
}

/**
 * Puts work under Open, or in a file if the browser will not store it.
 * @type {(saved: Saved, catalogue: Catalogue) => Promise<string>} a sentence on where it is
 */
export async function keep(saved, catalogue) {
  try {
    await shelve(saved, titleOf(saved, catalogue));
    return KEPT;
  } catch {
    download(fileNameOf(saved, catalogue), JSON.stringify(saved));
    return "The browser could not keep your earlier work, so it was downloaded.";
  }
}

/**
 * Keeps whatever the user has made on this page.
 * @param {HostedApp} app
 * @returns {Promise<string>} a sentence on where it is
 */
async function putAside({ store, host, catalogue }) {
  store.set({ playing: false, rolling: false });
  const works = [...(host.others?.() ?? []), savedNow(store.get(), host.lesson)];
  let where = "";
  for (const saved of works.filter((one) => !isUntouched(one, host))) {
    const place = await keep(saved, catalogue);
    if (!where || place !== KEPT) where = place;
  }
  return where;
}

/** Takes it to the page that shows it: by way of the shelf, as it may be too large for a link. */
async function passOn(/** @type {Saved} */ saved, /** @type {Catalogue} */ catalogue) {
  const fragment = await shelve(saved, titleOf(saved, catalogue)).then(
    (id) => PASSED_ON + id,
    () => fragmentOf(JSON.stringify(saved)),
  );
  location.assign(pageOf(saved) + fragment);
}

/**
 * Shows a moment on this page, as an edit that can be undone.
 * @type {(saved: Saved, app: HostedApp) => void}
 */
export function showSaved(saved, { store, host, catalogue }) {
  host.show(saved, workOf(saved, catalogue));
  const now = store.get();
  const { data } = now.experiment;
  store.set({
    speed: Math.min(saved.speed ?? now.speed, SPEEDS.length - 1),
    target: data.kind === "points" ? Math.min(saved.target ?? 0, targetCount(data) - 1) : 0,
    logScale: Boolean(saved.log_scale),
    playhead: saved.lesson?.playhead ?? 0,
    ...(saved.status === "diverged" && { status: saved.status }),
    ...(saved.race && now.race && isRacing(now) && { race: { ...now.race, ...saved.race } }),
  });
}

/** @type {(saved: Saved, app: HostedApp) => Promise<void>} */
export async function openMoment(saved, app) {
  const { store, host, editor, catalogue } = app;
  await host.ready;
  const where = await putAside(app);
  if (saved.lesson?.id !== host.lesson) return passOn(saved, catalogue);
  showSaved(saved, app);
  store.set({
    remark: { title: "Opened.", text: where, action: where ? ["Undo", editor.undo] : undefined },
  });
}
