// The menu's entry for a video of the run. It only reads the run, and may be cancelled.

import { dimensionOf, gridSize } from "../core/grid.js";
import { planeViews } from "../core/plane.js";
import { h } from "../ui/dom.js";
import { download } from "../ui/taking.js";
import { record, videoType } from "./video/recording.js";

/** Samples along the side of the field. */
const GRID = 144;
/** @type {{stop: AbortController, bar: HTMLElement} | null} */
let making = null;

export const videoKind = () => (videoType()?.includes("mp4") ? ".mp4" : ".webm");

/** The progress of the video that is being made, if one is. */
export const videoProgress = () => (making ? [making.bar] : []);

/** @type {(now: AppState, catalogue: Catalogue) => Views} */
function viewsFor(now, catalogue) {
  const always = { state: true, encoding: "packed", points: true };
  const dimension = dimensionOf(now, catalogue);
  // A series or a set of images has no plane to draw, and gets the curve alone.
  if (now.experiment.data.kind === "series" || dimension > 2) return always;
  const grid = { size: Math.min(GRID, gridSize(now, true)), unit: null };
  return { ...always, ...planeViews(now), grid, bounds: now.bounds.slice(0, dimension) };
}

/** @type {(app: App, place: HTMLElement) => Promise<string>} */
export async function saveVideo({ store, api, catalogue }, place) {
  const { state, picture } = store.get();
  if (!videoType()) throw new Error("this browser cannot record video");
  if (!state?.updates || !picture) throw new Error("there is no run to show yet. Train first");
  making?.stop.abort();
  store.set({ playing: false });
  const now = store.get();
  const stop = new AbortController();
  const progress = h("progress", { value: 0, max: 2, "aria-label": "Making the video" });
  const cancel = h("button", { onclick: () => stop.abort() }, "Cancel");
  const bar = place.appendChild(h("div", { class: "cluster making" }, progress, cancel));
  making = { stop, bar };
  bar.scrollIntoView({ block: "nearest" });
  /** @type {(stage: number) => (share: number) => void} */
  const report = (stage) => (share) => {
    progress.value = stage + share;
  };
  try {
    const [{ fetchStills }, { createSlide }] = await Promise.all([
      import("./video/moments.js"),
      import("./video/slide.js"),
    ]);
    const stills = await fetchStills(now, viewsFor(now, catalogue), api, stop.signal, report(0));
    const slide = createSlide(now, stills);
    const name = `perceptarium-run${videoKind()}`;
    download(name, await record(slide, stills.length, stop.signal, report(1)));
    return `Downloaded ${name}.`;
  } catch (error) {
    if (stop.signal.aborted) return "The video was cancelled.";
    throw error;
  } finally {
    bar.remove();
    if (making?.stop === stop) making = null;
  }
}
