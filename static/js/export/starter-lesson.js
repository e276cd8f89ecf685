// The playground as it stands, as a lesson file.

import { SPEEDS } from "../core/pace.js";
import { at } from "../core/paths.js";
import { isDrawable } from "../core/plane.js";
import { applies, isRacing, rivalsOf } from "../core/rivals.js";
import { studiesOf, VIEWS } from "../core/views.js";
import { savedNow, titleOf } from "../share/format.js";
import { download } from "../ui/taking.js";
import { fetchFile } from "./run-files.js";

/** A lesson's rival changes one setting, and cannot leave it unset, except the batch size. */
function lessonRivals(/** @type {AppState} */ now) {
  return rivalsOf(now).flatMap(({ path, changes }) => {
    const [part, setting] = path.split(".");
    const value = changes[path];
    const others = Object.entries(changes).filter(([other]) => other !== path);
    const alone = others.every(([other, to]) => at(now.experiment, other) === to);
    const fits =
      alone && applies(path, now.experiment) && (value !== null || setting === "batch_size");
    return fits ? [{ [part]: { [setting]: value } }] : [];
  });
}

/** The open view, as a step would name it. */
function viewOf(/** @type {AppState} */ now) {
  const { panels, layers } = VIEWS[now.view ?? "overview"];
  if (!isRacing(now)) return { panels, layers, studies: studiesOf(now) };
  const rivals = lessonRivals(now);
  return rivals.length ? { panels: ["race", "race-curves"], rivals } : {};
}

/** In a lesson's terms, which are epochs a second. */
function speedOf(/** @type {number} */ speed) {
  const { updates, epochs } = SPEEDS[speed];
  if (updates === Infinity) return 10_000;
  return epochs || (speed ? 0.5 : 0);
}

/** @param {App} app */
export async function saveStarterLesson({ store, api, catalogue }) {
  store.set({ playing: false });
  const now = store.get();
  const { experiment, state, bounds, axes, marker } = now;
  const body = {
    ...{ experiment, state, bounds, axes, marker },
    ...viewOf(now),
    title: titleOf(savedNow(now), catalogue),
    points: now.points && isDrawable(now.points) ? "editable" : "fixed",
    speed: speedOf(now.speed),
  };
  const { name, content } = await fetchFile(api, body, "lessons/starter");
  download(name, content);
  return `Downloaded ${name}. Put it in a folder, and run: perceptarium serve --lessons FOLDER`;
}
