// What the Data panel keeps of the user's table, through a reload too: the file, so that other
// columns can be chosen, and the work on it while a built-in set is on show. The panel
// holds one table, so work that makes way for another goes to Open's earlier work.

import { snapshot } from "../../core/history.js";
import { isOwn } from "../../core/own-data.js";
import { savedFrom, savedNow } from "../../share/format.js";
import { keep } from "../../share/opening.js";

/** @typedef {{file: Blob, title: string, options: import("./reading.js").Options}} Upload */

/** @type {(keyof AppState)[]} All that a saved moment is made from. */
const SAVED = [
  "experiment",
  "source",
  "state",
  "moments",
  "bounds",
  "axes",
  "options",
  "marker",
  "status",
  "view",
  "speed",
  "target",
  "logScale",
  "race",
];

/**
 * Without storage, everything still lasts as long as the page.
 * @param {(shelf: IDBObjectStore) => IDBRequest} act
 * @returns {Promise<any>}
 */
const onShelf = (act) =>
  new Promise((resolve, onerror) => {
    const opening = Object.assign(indexedDB.open("perceptarium.own-table"), { onerror });
    opening.onupgradeneeded = () => opening.result.createObjectStore("latest");
    opening.onsuccess = () => resolve(opening.result);
  })
    .then((database) => {
      const request = act(database.transaction("latest", "readwrite").objectStore("latest"));
      database.close();
      return new Promise((resolve, onerror) =>
        Object.assign(request, { onerror, onsuccess: () => resolve(request.result) }),
      );
    })
    .catch(() => undefined);

/**
 * @param {App} app
 * @param {() => void} onRecalled called once what an earlier visit kept is at hand
 */
export function createKeepsakes({ store, catalogue }, onRecalled) {
  /** @type {Map<string, Upload>} By the source's name, since Undo can bring back any of them. */
  const uploads = new Map();
  /** @type {Work | undefined} */
  let putAside;
  let before = store.get();

  /** The work on the user's table, whether or not it is on show. */
  const ownWork = () => (isOwn(store.get().source) ? store.get() : putAside);
  const storeAside = () =>
    onShelf((shelf) => (putAside ? shelf.put(putAside, "work") : shelf.delete("work")));

  /** @param {import("../../share/format.js").Saved} saved */
  async function retire(saved) {
    const text = await keep(saved, catalogue);
    storeAside();
    if (!store.get().remark?.text) store.set({ remark: { title: "Opened.", text } });
  }

  store.watch(SAVED, (now) => {
    const [was, waiting] = [before, putAside];
    before = now;
    if (was.source.name === now.source.name) return;
    if (isOwn(now.source)) {
      putAside = undefined;
      if (isOwn(was.source)) retire(savedNow(was));
      else if (waiting && waiting.experiment !== now.experiment) retire(savedFrom(waiting));
    } else if (isOwn(was.source)) {
      putAside = snapshot(was);
      storeAside();
    }
  });

  const kept = ["work", "upload"].map((key) => onShelf((shelf) => shelf.get(key)));
  Promise.all(kept).then(([work, named]) => {
    // A link may have brought another table already.
    const held = ownWork();
    if (!held) putAside = work;
    else if (work && work.source.name !== held.source.name) retire(savedFrom(work));
    if (named) uploads.set(named.name, named.upload);
    onRecalled();
  });

  return {
    ownWork,
    uploadOf: (/** @type {string} */ name) => uploads.get(name),
    /** @type {(name: string, upload: Upload) => void} */
    keepUpload(name, upload) {
      uploads.set(name, upload);
      onShelf((shelf) => shelf.put({ name, upload }, "upload"));
    },
  };
}
