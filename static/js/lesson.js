// A lesson: the playground's machinery, showing only what the present step names.

import { haveSameEdits } from "./core/history.js";
import { isLarge } from "./core/large.js";
import { speedFor } from "./core/presets.js";
import { handOver, keepSaved, savedWork, takeHandedOver } from "./core/storage.js";
import { keepColumnFitted } from "./lesson/fitting.js";
import { mountGuide } from "./lesson/guide.js";
import { mountPlaybackBar } from "./lesson/playback-bar.js";
import { visitedSteps } from "./lesson/visited.js";
import { walk } from "./playlist/walk.js";
import { savedFrom } from "./share/format.js";
import { mountSharing } from "./share/sharing.js";
import { embedded, start } from "./start.js";
import { find } from "./ui/dom.js";
import { mountNotice } from "./ui/notice.js";
import { mountPresenting } from "./ui/presenting.js";
import { isCompact, isProjected } from "./ui/projector.js";
import { createStage, loadModules } from "./ui/stage.js";

const SOLUTION_FRAMES = 40;

/** @type {Catalogue} */
const catalogue = embedded("catalogue");
/** @type {Lesson} */
const lesson = embedded("lesson");
const load = (/** @type {"panels" | "layers"} */ folder) =>
  loadModules(
    folder,
    lesson.steps.flatMap((step) => step[folder]),
  );
const [panels, layers] = await Promise.all([load("panels"), load("layers")]);
const stage = createStage(find(".stage"), panels);

/** @type {(stage: Stage) => Work} */
function workOn({ experiment, studies, marker, bounds, axes, state }) {
  const { data } = experiment;
  const source = data.kind === "generated" ? data : catalogue.presets.empty.experiment.data;
  const plot = { bounds, axes: axes ?? undefined, marker };
  return { experiment, source, ...plot, options: studies, state, moments: [] };
}

/** @param {number} step */
function setting(step) {
  const lessonStep = lesson.steps[step];
  return {
    step,
    lessonStep,
    layers: lessonStep.layers.map((name) => layers[name].layer),
    speed: speedFor(lessonStep.speed),
    playhead: 0,
    rolling: false,
  };
}

/** What saved work must have been made for, if the step's panels are to be able to draw it. */
function edition(/** @type {number} */ step) {
  const { dimension, stage, revision } = lesson.steps[step];
  return (
    [dimension, stage.experiment.task, ...Object.keys(stage.studies).sort()].join(" ") + revision
  );
}

/** The step that the address names, if there is one. */
function stepInAddress() {
  const step =
    (location.hash === "#last" ? lesson.steps.length : Number(location.hash.slice(1))) - 1;
  return lesson.steps[step] ? step : null;
}

const saved = savedWork(`lesson.${lesson.id}`);
const first = stepInAddress() ?? (lesson.steps[saved.step ?? -1] ? Number(saved.step) : 0);
const { left, leave } = visitedSteps(lesson, edition, saved);
const resumes = left.has(first);
const app = start(catalogue, {
  ...workOn(lesson.steps[first].stage),
  ...setting(first),
  ...(resumes && (saved.step === first ? saved : left.get(first))),
});
const { store, editor, player } = app;
const playback = lesson.steps.some((step) => step.playback) ? mountPlaybackBar(store) : null;

/** Whether the step is as it opens: not edited, trained or played. */
function isUnworked() {
  const now = store.get();
  const opening = workOn(lesson.steps[now.step].stage);
  const trained = (now.state?.updates ?? 0) !== (opening.state?.updates ?? 0);
  return !trained && !now.playhead && haveSameEdits(now, opening);
}

function startAgain() {
  store.set({ playhead: 0, rolling: false });
  editor.replace(workOn(lesson.steps[store.get().step].stage));
  guide.show();
}

/** @param {boolean} resumed */
function showStep(resumed) {
  const { step } = store.get();
  stage.fill(lesson.steps[step].panels, app);
  // In a lecture, a step that is as it opens is still a question, whatever was met before.
  guide.show(resumed && !((walk || isProjected) && isUnworked()));
}

/** @param {number} step */
function go(step) {
  if (step === store.get().step) return;
  leave(store.get().step, editor.work());
  stage.arrange(lesson.steps[step].panels);
  editor.open(left.get(step) ?? workOn(lesson.steps[step].stage), setting(step));
  showStep(left.has(step));
  // A frame's steps should not pile up under the Back button of the page around it.
  const record = isCompact ? "replaceState" : "pushState";
  if (stepInAddress() !== step) history[record](null, "", `#${step + 1}`);
}

const guide = mountGuide(find(".lesson"), lesson, app, {
  go,
  startAgain,
  isUnworked,
  solve() {
    const solution = lesson.steps[store.get().step].goal?.solution;
    if (!solution) return;
    const { epochs, updates } = solution;
    editor.replace(workOn(solution.stage));
    playback?.playThrough();
    if (epochs || updates)
      player.step({ updates: 0 }, { epochs, updates, frames: SOLUTION_FRAMES });
  },
  openInPlayground() {
    handOver(editor.work());
    location.assign(`${document.body.dataset.root}/`);
  },
});

stage.arrange(lesson.steps[first].panels);
showStep(resumes);
mountSharing(app, {
  lesson: lesson.id,
  starts: (saved) => [workOn(lesson.steps[Number(saved.lesson?.step) - 1].stage)],
  others: () =>
    [...left]
      .filter(([step]) => step !== store.get().step)
      .map(([step, work]) => savedFrom(work, { id: lesson.id, step: step + 1, playhead: 0 })),
  show(saved, work) {
    go(Number(saved.lesson?.step) - 1);
    editor.replace(work);
    guide.show();
  },
});
history.replaceState(null, "", `#${first + 1}`);
mountNotice(find(".notices"), app);
if (isCompact) keepColumnFitted();
mountPresenting({
  app,
  title: () => lesson.steps[store.get().step].title,
  place: () => `${store.get().step + 1}/${lesson.steps.length}`,
  step: { answer: guide.answer, startAgain, isUnworked },
  turn(by) {
    const step = store.get().step + by;
    if (lesson.steps[step]) go(step);
    return step in lesson.steps;
  },
});
// The browser's room for large tables is left to the user's own.
if (!lesson.steps.some((step) => isLarge(step.stage.experiment.data)))
  keepSaved(`lesson.${lesson.id}`, store, () => ({
    step: store.get().step,
    edition: edition(store.get().step),
  }));
// An exercise's own numbers, as an edit that Undo takes back.
const handedOver = takeHandedOver(true);
if (handedOver) editor.replace(handedOver);
addEventListener("hashchange", () => go(stepInAddress() ?? store.get().step));
