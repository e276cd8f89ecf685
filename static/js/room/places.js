// Where the room's code leads: the best place first, and then those with shorter links.

import { savedNow } from "../share/format.js";
import { linkTo, pageOf } from "../share/link.js";

/** @typedef {{path: string, says: string}} Place A path is from the playground's address. */

/** @type {(app?: App) => Promise<Place[]>} */
export async function placesFor(app) {
  const page = location.pathname.slice(`${document.body.dataset.root}/`.length);
  if (!app) return [{ path: page, says: "Scan to open this page" }];
  const now = app.store.get();
  if (now.lessonStep) return [{ path: `${page}#${now.step + 1}`, says: "Scan to open this step" }];

  app.store.set({ playing: false });
  const saved = savedNow(now);
  // The reader works out the source of built-in data for itself.
  const source = saved.experiment.data.kind === "generated" ? undefined : saved.source;
  const exact = Object.assign({}, saved, { source });
  const untrained = { ...exact, state: null, race: null, status: undefined };
  const links = await Promise.all([linkTo(exact), linkTo(untrained)]);
  const words = [
    "Scan to open this moment",
    `Scan for this data and these settings${now.state?.updates ? ", untrained: the weights are too many for a code" : ""}`,
  ];
  return [
    ...links.flatMap((link, i) =>
      link ? [{ path: link.slice(pageOf(saved).length), says: words[i] }] : [],
    ),
    { path: "", says: "Scan to open the playground. This data is too much for a code." },
  ];
}
