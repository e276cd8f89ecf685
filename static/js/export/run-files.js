// The exports that the engine makes of the run as it stands.

import { Refused } from "../core/api.js";
import { studiesOf } from "../core/views.js";
import { h } from "../ui/dom.js";
import { copyFrom, download } from "../ui/taking.js";

/** @param {AppState} now */
export const hasPoints = ({ points }) => Boolean(points?.inputs.length);

/** Some lessons are about something else, and never show their experiment's network. */
export const hasModel = (/** @type {AppState} */ now) =>
  !now.lessonStep || hasPoints(now) || Boolean(now.experiment.model.weights);

/**
 * Pauses, so that what is exported stays on show.
 * @param {Store} store
 */
function presentMoment(store) {
  store.set({ playing: false });
  const { experiment, state } = store.get();
  return { experiment, state, reshape: true };
}

/** What a lesson shows is mostly its studies, so its code asks for them too. */
function questionsOf(/** @type {AppState} */ now) {
  const studies = studiesOf(now);
  if (!now.lessonStep || !Object.keys(studies ?? {}).length) return {};
  return { studies, marker: now.marker, views: { bounds: now.picture?.views.bounds } };
}

/** @type {(api: Api, body: object, call?: string) => ReturnType<Api["export"]>} */
export const fetchFile = (api, body, call) =>
  api.export(body, call).catch((error) => {
    throw error instanceof Refused ? error : new Error("the server is not answering. Try again");
  });

/** @type {(format: string) => (app: App) => Promise<string>} */
export const saveFile =
  (format) =>
  async ({ store, api }) => {
    const moments = format === "curves" ? store.get().moments : [];
    const curves = moments.map(({ epoch, updates, metrics }) => ({ epoch, updates, metrics }));
    const { name, content } = await fetchFile(api, { format, ...presentMoment(store), curves });
    download(name, content);
    return `Downloaded ${name}.`;
  };

/** @type {(format: string) => (app: App, place: HTMLElement) => Promise<string>} */
export const copyCode =
  (format) =>
  async ({ store, api }, place) => {
    const server = location.origin + document.body.dataset.root;
    const body = { ...presentMoment(store), ...questionsOf(store.get()), server };
    const code = await fetchFile(api, { ...body, format });
    const text = await code.content.text();
    // Something else has been chosen meanwhile.
    if (!place.isConnected) return "";
    const box = h("textarea", { readonly: "", wrap: "off", "aria-label": "The code" }, text);
    place.append(box);
    const done = (await copyFrom(box)) ? "Copied." : "The code is selected: copy it from here.";
    if (!code.companion) return done;
    const { name, content } = await fetchFile(api, { ...body, format: "request" });
    download(name, content);
    return `${done} The run is too large to paste, so it was downloaded as ${name}. Run the code in that file's folder.`;
  };
