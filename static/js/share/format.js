// Work as a saved moment, and back. The engine's saving/format.py describes and validates it.

import { snapshot } from "../core/history.js";
import { FIRST_TWO, fittedBounds, isWide } from "../core/plane.js";
import { stepOnShow } from "../core/playback.js";
import { isRacing } from "../core/rivals.js";
import { sentence } from "../ui/format.js";

/**
 * @typedef {object} Setting What is saved beside the work.
 * @property {"perceptarium"} format
 * @property {1} version
 * @property {Status} [status]
 * @property {string | null} [view]
 * @property {{id: string, step: number, playhead: number} | null} [lesson] steps count from 1
 * @property {number | null} [speed]
 * @property {number} [target]
 * @property {boolean} [log_scale]
 * @property {Omit<import("../core/race.js").Race, "key"> | null} [race]
 *
 * @typedef {Work & Setting} Saved
 */

/** @type {(work: Work, lesson?: Saved["lesson"]) => Saved} */
export const savedFrom = (work, lesson = null) => ({
  format: "perceptarium",
  version: 1,
  lesson,
  ...snapshot(work),
});

/** @type {(now: AppState, lessonId?: string) => Saved} */
export function savedNow(now, lessonId) {
  const { moments, view, speed, status, race } = now;
  const lesson = lessonId ? { id: lessonId, step: now.step + 1, playhead: stepOnShow(now) } : null;
  const lanes = race?.moments.map((lane) => lane.map((one) => ({ ...one, resume: undefined })));
  return {
    ...savedFrom(now, lesson),
    status,
    view,
    speed,
    target: now.target,
    log_scale: now.logScale,
    race:
      isRacing(now) && race?.progress ? { progress: race.progress, moments: lanes ?? [] } : null,
    moments,
  };
}

/** @type {(saved: Saved) => Saved} */
export const withoutCurves = (saved) => ({
  ...saved,
  moments: [],
  race: saved.race && { ...saved.race, moments: [] },
});

/**
 * @param {Saved} saved as the server's reader gives it
 * @param {Catalogue} catalogue
 * @returns {Work}
 */
export function workOf(saved, { presets }) {
  const { data } = saved.experiment;
  const work = { ...snapshot(saved), moments: saved.moments };
  if (data.kind !== "points") {
    const preset = presets[saved.source.name];
    // Of the built-in sets, only those of real measurements have more than two inputs.
    const axes = (saved.bounds ? preset?.credit && saved.axes : preset.axes) || undefined;
    return { ...work, axes, bounds: saved.bounds ?? preset.bounds };
  }
  if (saved.bounds) return { ...work, axes: (isWide(data) && saved.axes) || undefined };
  const axes = saved.axes ?? FIRST_TWO;
  return { ...work, axes, bounds: fittedBounds(data, axes) };
}

/** @type {(saved: Saved, catalogue: Catalogue) => string} */
export function titleOf({ lesson, source }, { presets }) {
  if (lesson) return `${sentence(lesson.id.replaceAll("-", " "))}, step ${lesson.step}`;
  return "title" in source ? source.title : presets[source.name].title;
}

/** @type {(saved: Saved, catalogue: Catalogue) => string} */
export function fileNameOf(saved, catalogue) {
  const title = titleOf(saved, catalogue).replace(/\.\w+$/, "");
  const words = (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-").slice(0, 60);
  return `perceptarium-${words || "run"}-epoch-${saved.state?.epoch ?? 0}.json`;
}
