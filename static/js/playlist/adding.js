// In the Share menu: put what is on show at the end of a playlist.

import { savedNow, titleOf, withoutCurves } from "../share/format.js";
import { h } from "../ui/dom.js";
import { sentence } from "../ui/format.js";
import { LONGEST_TITLE } from "./format.js";
import { causeOf, change, keepNew, ownPlaylists } from "./keeping.js";

/** @typedef {import("./format.js").Stop} Stop */

/**
 * Its curves are kept, but not the weights along them, which would soon outgrow a link.
 * @type {(saved: import("./format.js").Saved, title: string) => Stop}
 */
export function momentStop(saved, title) {
  const curves = saved.moments.map((one) => ({ ...one, resume: undefined }));
  const epoch = saved.state?.epoch ? `, epoch ${saved.state.epoch}` : "";
  const moment = { ...withoutCurves(saved), moments: curves };
  return { title: (title + epoch).slice(0, LONGEST_TITLE), moment };
}

/**
 * @param {import("../share/opening.js").HostedApp} app
 * @param {(text: string, tone?: string) => void} say
 */
export function addingRow({ store, host, catalogue }, say) {
  const choice = h("select", { "aria-label": "Playlist" });

  async function refresh() {
    const [own, before] = [await ownPlaylists(), choice.value];
    const options = own
      .reverse()
      .map(({ id, title }) => new Option(title, id, false, id === before));
    choice.replaceChildren(...options, new Option("A new playlist", ""));
  }

  /** @param {Stop} stop */
  async function add(stop) {
    try {
      const { id, title, stops } = choice.value
        ? await change(choice.value, (playlist) => playlist.stops.push(stop))
        : await keepNew({ title: "My lecture", stops: [stop] });
      await refresh();
      choice.value = id;
      say(`Added to ${title} as stop ${stops.length}. It is on the Lessons page.`, "good");
    } catch (error) {
      say(`${sentence(causeOf(error))}.`, "warning");
    }
  }

  function addMoment() {
    const saved = savedNow(store.get(), host.lesson);
    add(momentStop(saved, titleOf(saved, catalogue)));
  }

  function addStep() {
    const { step, lessonStep } = store.get();
    add({ title: lessonStep?.title ?? "", lesson: host.lesson, steps: [step + 1, step + 1] });
  }

  const element = h(
    "div",
    { class: "add-to-playlist" },
    choice,
    host.lesson ? h("button", { onclick: addStep }, "Add step") : "",
    h("button", { onclick: addMoment }, "Add moment"),
  );
  return { element, refresh };
}
