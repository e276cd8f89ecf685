// The panels on show. Each is mounted when it is first needed, and rests while it is hidden.

import { h } from "./dom.js";

/**
 * The app as a panel sees it: while hidden it has no picture, hears nothing and asks for nothing.
 * @param {App} app
 * @param {HTMLElement} element
 * @returns {App}
 */
function whileShown(app, element) {
  const { store, player } = app;
  return {
    ...app,
    store: {
      ...store,
      get: () => (element.hidden ? { ...store.get(), picture: null } : store.get()),
      watch: (keys, listener) =>
        store.watch([...keys, "step", "view"], (now) => element.hidden || listener(now)),
    },
    player: {
      ...player,
      need: (need) => player.need((now, fine) => (element.hidden ? {} : need(now, fine))),
    },
  };
}

/**
 * @param {"panels" | "layers"} folder
 * @param {string[]} names
 * @returns {Promise<Record<string, any>>} the modules, by name
 */
export async function loadModules(folder, names) {
  const modules = await Promise.all(names.map((name) => import(`../${folder}/${name}.js`)));
  return Object.fromEntries(names.map((name, i) => [name, modules[i]]));
}

/**
 * @param {HTMLElement} stage
 * @param {Record<string, {mount: (element: HTMLElement, app: App) => void}>} panels
 */
export function createStage(stage, panels) {
  /** @type {Map<string, HTMLElement>} */
  const cards = new Map();

  return {
    /** Call before the store moves to the step or view that shows these. */
    arrange(/** @type {string[]} */ names) {
      stage.dataset.panels = String(names.length);
      for (const [name, card] of cards) card.hidden = !names.includes(name);
    },

    /** @type {(names: string[], app: App) => void} Call once it has. */
    fill(names, app) {
      for (const [place, name] of names.entries()) {
        const card = cards.get(name) ?? h("section", { class: `card ${name}` });
        card.dataset.place = String(place);
        stage.append(card);
        if (cards.has(name)) continue;
        cards.set(name, card);
        panels[name].mount(card, whileShown(app, card));
      }
      stage.dispatchEvent(new Event("filled"));
    },
  };
}
