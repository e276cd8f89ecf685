// Large tables in IndexedDB, since they are far too large for the storage that has the rest of the work.

import { tokenOf, tokens } from "./large.js";

/** Other tabs may be using some, so the latest few stay. */
const MOST_TABLES = 6;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransactionMode} mode */
async function tables(mode) {
  const opening = indexedDB.open("perceptarium", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("tables");
  const database = await answerTo(opening);
  const store = database.transaction("tables", mode).objectStore("tables");
  database.close(); // once the transaction is over
  return store;
}

/**
 * Writes the table unless it is there already, and says whether it is safe.
 * @param {object} data
 */
export async function deposit(data) {
  try {
    const [store, token] = [await tables("readwrite"), tokenOf(data)];
    const oldestFirst = await answerTo(store.getAllKeys());
    if (oldestFirst.includes(token)) return true;
    for (const old of oldestFirst.slice(0, 1 - MOST_TABLES)) store.delete(old);
    store.put(data, token);
    await new Promise((oncomplete, onabort) =>
      Object.assign(store.transaction, { oncomplete, onabort }),
    );
    return true;
  } catch {
    return false;
  }
}

/** @type {(token: string) => Promise<Points | undefined>} */
export async function withdraw(token) {
  try {
    const data = await answerTo((await tables("readonly")).get(token));
    if (data) tokens.set(data, token);
    return data;
  } catch {
    return undefined;
  }
}
