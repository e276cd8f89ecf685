// A lesson's panels. Each is mounted when a step first shows it, and rests while it is hidden.

import { h } from "../ui/dom.js";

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
        store.watch([...keys, "step"], (now) => element.hidden || listener(now)),
    },
    player: {
      ...player,
      need: (need) => player.need((now, fine) => (element.hidden ? {} : need(now, fine))),
    },
  };
}

/**
 * @param {HTMLElement} stage
 * @param {Lesson} lesson
 */
export async function loadStage(stage, lesson) {
  /** @type {(folder: "panels" | "layers") => Promise<Record<string, any>>} */
  async function load(folder) {
    const names = [...new Set(lesson.steps.flatMap((step) => step[folder]))];
    const modules = await Promise.all(names.map((name) => import(`../${folder}/${name}.js`)));
    return Object.fromEntries(names.map((name, i) => [name, modules[i]]));
  }
  const [panels, layers] = await Promise.all([load("panels"), load("layers")]);
  /** @type {Map<string, HTMLElement>} */
  const cards = new Map();

  return {
    /** @type {(step: LessonStep) => Layer[]} */
    layersOf: (step) => step.layers.map((name) => layers[name].layer),

    /** Call before the store moves to the step. */
    arrange(/** @type {LessonStep} */ step) {
      stage.dataset.panels = String(step.panels.length);
      for (const [name, card] of cards) card.hidden = !step.panels.includes(name);
    },

    /** @type {(step: LessonStep, app: App) => void} Call once it has. */
    fill(step, app) {
      for (const [place, name] of step.panels.entries()) {
        const card = cards.get(name) ?? h("section", { class: `card ${name}` });
        card.dataset.place = String(place);
        stage.append(card);
        if (cards.has(name)) continue;
        cards.set(name, card);
        panels[name].mount(card, whileShown(app, card));
      }
    },
  };
}
