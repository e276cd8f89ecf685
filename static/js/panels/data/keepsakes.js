// What the Data panel keeps of the user's table, through a reload too: the file, so that other
// columns can be chosen, and the work on it while a built-in set is on show.

import { snapshot } from "../../core/history.js";
import { isOwn } from "../../core/own-data.js";

/** @typedef {{file: Blob, title: string, options: import("./reading.js").Options}} Upload */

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
 * @param {Store} store
 * @param {() => void} onRecalled called once what an earlier visit kept is at hand
 */
export function createKeepsakes(store, onRecalled) {
  /** @type {Map<string, Upload>} By the source's name, since Undo can bring back any of them. */
  const uploads = new Map();
  /** @type {Work | undefined} */
  let putAside;
  let before = store.get();

  store.watch(["experiment", "source", "state", "moments", "bounds"], (now) => {
    if (isOwn(before.source) && !isOwn(now.source)) {
      putAside = snapshot(before);
      onShelf((shelf) => shelf.put(putAside, "work"));
    }
    before = now;
  });

  const kept = ["work", "upload"].map((key) => onShelf((shelf) => shelf.get(key)));
  Promise.all(kept).then(([work, named]) => {
    putAside ??= work;
    if (named) uploads.set(named.name, named.upload);
    onRecalled();
  });

  return {
    /** The work on the user's table, whether or not it is on show. */
    ownWork: () => (isOwn(store.get().source) ? store.get() : putAside),
    uploadOf: (/** @type {string} */ name) => uploads.get(name),
    /** @type {(name: string, upload: Upload) => void} */
    keepUpload(name, upload) {
      uploads.set(name, upload);
      onShelf((shelf) => shelf.put({ name, upload }, "upload"));
    },
  };
}
