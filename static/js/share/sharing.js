// Share, Save and Open in the masthead, and the links that arrive in the address.

import { Busy, Refused, Unreachable } from "../core/api.js";
import { walk } from "../playlist/walk.js";
import { find } from "../ui/dom.js";
import { MARK } from "./link.js";
import { createOpenMenu } from "./open-menu.js";
import { openMoment, PASSED_ON, readSaved, showSaved } from "./opening.js";
import { saveButton, shareMenu } from "./share-menu.js";
import { shelved, unshelve } from "./shelf.js";

/** @type {WeakMap<Api, (content: Blob | string, noun: string) => Promise<boolean>>} */
const openers = new WeakMap();

/**
 * Opens a saved file or a bare experiment, or tells the user why it cannot.
 * @type {(file: Blob, app: App) => Promise<boolean>} whether it opened
 */
export const openSaved = async (file, { api }) =>
  Boolean(await openers.get(api)?.(file, "This file"));

/**
 * Call before the page changes its address, which may hold a link.
 * @type {(base: App, host: import("./opening.js").Host) => void}
 */
export function mountSharing(base, host) {
  const app = { ...base, host };
  const menu = createOpenMenu(open);
  /** One at a time, so that each finds the one before it on show, and puts that aside. */
  let queue = Promise.resolve(true);

  /** @type {(content: Blob | string, noun: string, show?: typeof openMoment) => Promise<boolean>} */
  function open(content, noun, show = openMoment) {
    queue = queue.then(async () => {
      try {
        await show(await readSaved(content, app.api), app);
        menu.close();
        return true;
      } catch (error) {
        const passing = error instanceof Busy || error instanceof Unreachable;
        if (!passing && !(error instanceof Refused)) reportError(error);
        const cause = passing ? "the server is not answering" : Object(error).message;
        const retry = passing ? () => open(content, noun, show) : undefined;
        menu.complain(`${noun} was not opened: ${cause}. Your work is as it was.`, retry);
        return false;
      }
    });
    return queue;
  }

  /** Once a link is out of the address, a reload keeps what has been done since. */
  async function followAddress() {
    const { hash, pathname, search } = location;
    if (!hash.startsWith(MARK) && !hash.startsWith(PASSED_ON)) return;
    const step = host.lesson ? `#${app.store.get().step + 1}` : "";
    history.replaceState(null, "", pathname + search + step);
    if (hash.startsWith(MARK)) return open(hash, "This link");
    const entry = (await shelved()).find(({ id }) => PASSED_ON + id === hash);
    if (entry && (await open(entry.text, "This file"))) await unshelve(entry.id);
  }

  openers.set(app.api, open);
  find("#actions").prepend(...menu.elements, saveButton(app), ...shareMenu(app));
  addEventListener("hashchange", followAddress);
  followAddress();
  // The page has not loaded the user's work, so there is nothing to put aside.
  if (walk?.stop.moment)
    open(JSON.stringify(walk.stop.moment), "This stop", async (saved) => {
      await host.ready;
      showSaved(saved, app);
    });
}
