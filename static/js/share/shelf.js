// Work that was put aside when something else was opened. It stays until the user removes it.
// It is in IndexedDB, which has room for large tables and is shared safely between tabs.

/** @typedef {{id: string, title: string, epoch: number, time: number, text: string}} Shelved */

const NAME = "perceptarium.earlier-work";

/**
 * Settles once the change is on disk.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(shelf: IDBObjectStore) => IDBRequest<Result>} ask
 * @param {string} name of the database
 * @returns {Promise<Result>}
 */
export function withShelf(mode, ask, name = NAME) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("work", { keyPath: "id" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("work", mode);
        const request = ask(transaction.objectStore("work"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

/** The same text always has the same id, so nothing is listed twice. FNV-1a, and the length. */
function idOf(/** @type {string} */ text) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return `${(hash >>> 0).toString(36)}-${text.length}`;
}

/** @type {(saved: import("./format.js").Saved, title: string) => Promise<string>} its id */
export async function shelve(saved, title) {
  const text = JSON.stringify(saved);
  const entry = { id: idOf(text), title, epoch: saved.state?.epoch ?? 0, time: Date.now(), text };
  await withShelf("readwrite", (shelf) => shelf.put(entry));
  return entry.id;
}

/** @returns {Promise<Shelved[]>} the latest first */
export async function shelved() {
  const entries = await withShelf("readonly", (shelf) => shelf.getAll()).catch(() => []);
  return entries.sort((a, b) => b.time - a.time);
}

/** @param {string} id */
export const unshelve = (id) => withShelf("readwrite", (shelf) => shelf.delete(id));
