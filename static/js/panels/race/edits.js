// Changes to the line-up of a race, and adopting one of its runs. Each can be undone.

import { at, changed } from "../../core/paths.js";
import { applies, CONTESTS, LETTERS, lanesOf, rivalsOf, settingAt } from "../../core/rivals.js";
import { whole } from "../../ui/format.js";

/** @typedef {import("../../core/rivals.js").Rival} Rival */

/** @type {(app: App, path: string, value: unknown) => Rival} */
export const rivalWith = (app, path, value) => ({
  path,
  changes: { [path]: value, ...settingAt(path).also?.(value, app) },
});

/** A rival that differs from the run in this setting. */
export const rivalIn = (/** @type {App} */ app, /** @type {string} */ path) =>
  rivalWith(app, path, CONTESTS[path].other(at(app.store.get().experiment, path)));

/** @type {(app: App, edit: (rivals: Rival[]) => Rival[], gesture?: unknown) => void} */
export function editRivals({ store, editor }, edit, gesture) {
  editor.change({ "options.race.rivals": edit(rivalsOf(store.get())) }, gesture);
}

/** It takes up a setting that no rival has yet. */
export function addRival(/** @type {App} */ app) {
  editRivals(app, (rivals) => {
    const [path] = Object.keys(CONTESTS).filter(
      (path) => applies(path, app.store.get().experiment) && !rivals.some((r) => r.path === path),
    );
    return [...rivals, rivalIn(app, path)];
  });
}

/**
 * Makes a lane the playground's run, with its setting, its weights and its curve.
 * The setting that it displaces takes its place among the rivals.
 * @param {App} app
 * @param {number} lane
 */
export function adopt(app, lane) {
  const { store, editor } = app;
  const now = store.get();
  const { state } = now.race?.progress?.rivals[lane] ?? {};
  if (!now.race || !state) return;
  const { label, changes } = lanesOf(now)[lane];
  const since = now.race.moments[lane];
  const { model, features } = changed(now.experiment, changes);
  const moments = [
    ...now.moments.filter(({ updates }) => updates < since[0].updates),
    ...since.map((one) => ({ ...one, resume: one.resume && { ...one.resume, model, features } })),
  ];
  const displaced = (/** @type {Rival} */ { path }) => ({
    path,
    changes: Object.fromEntries(Object.keys(changes).map((key) => [key, at(now.experiment, key)])),
  });
  const rivals = rivalsOf(now).map((rival, index) =>
    index === lane - 1 && rival.path in changes ? displaced(rival) : rival,
  );
  store.set({ playing: false });
  editor.replace({
    ...editor.work(),
    experiment: changed(now.experiment, changes),
    options: changed(now.options, { "race.rivals": rivals }),
    state,
    moments: moments.map((moment, tick) => ({ ...moment, tick })),
  });
  const text = `It is your run now, at epoch ${whole(state.epoch)}: ${label}.`;
  store.set({
    remark: { title: `Adopted ${LETTERS[lane]}.`, text, action: ["Undo", editor.undo] },
  });
}
