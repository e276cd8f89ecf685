// The lesson's column of text: the step's prose, its controls, its goal, and the way on.

import { hasEnded, stepOnShow } from "../core/playback.js";
import { targetCount } from "../core/points.js";
import { find, h, icon, iconButton, setText } from "../ui/dom.js";
import { settingControl } from "../ui/setting-control.js";
import { fillSlots } from "./live-numbers.js";
import { isMet, recordMet } from "./progress.js";

/** The server has made this HTML from the lesson's Markdown, in which raw HTML stays text. */
function typeset(
  /** @type {"div" | "p"} */ tag,
  /** @type {string} */ name,
  /** @type {string} */ html,
) {
  return Object.assign(h(tag, { class: name }), { innerHTML: html });
}

/**
 * @param {HTMLElement} page
 * @param {Lesson} lesson
 * @param {App} app
 * @param {{go: (step: number) => void, startAgain: () => void, solve: () => void, openInPlayground: () => void, isUnworked: () => boolean}} actions
 */
export function mountGuide(page, lesson, app, actions) {
  const { go, startAgain, solve, openInPlayground, isUnworked } = actions;
  const { store } = app;
  const here = () => store.get().step;

  const dots = lesson.steps.map(({ title }, i) =>
    h(
      "button",
      { "aria-label": `Step ${i + 1}: ${title}`, "data-help": title, onclick: () => go(i) },
      String(i + 1),
    ),
  );
  find(".step-dots").append(...dots);
  const back = iconButton("left", "Previous step", () => go(here() - 1));
  const next = h(
    "button",
    { class: "primary", onclick: () => go(here() + 1) },
    "Next step",
    icon("right"),
  );
  const open = iconButton("open", "Open in playground", openInPlayground);
  const again = iconButton("restart", "Start this step again", startAgain);
  find("footer").prepend(back, again, open, next);

  const paths = [...new Set(lesson.steps.flatMap((step) => step.controls))].filter((path) =>
    path.includes("."),
  );
  const controls = Object.fromEntries(paths.map((path) => [path, settingControl(path, app)]));
  /** Whether this visit to the step has met its goal, or has asked for its explanation. */
  let done = false;

  const status = h("small");
  store.watch(["picture", "playhead"], (now) => {
    const failed = now.picture && hasEnded(now) && !now.picture.checks?.every(Boolean);
    setText(
      status,
      failed ? "Not met yet. Try another change." : "Play to the end to have it checked.",
    );
  });

  function showOutcome() {
    const { goal, then_html, playback } = lesson.steps[here()];
    /** @type {(text: string, onclick: () => void) => HTMLElement[]} */
    const offer = (text, onclick) => (done ? [] : [h("button", { class: "chip", onclick }, text)]);
    const then = done ? [typeset("div", "then", then_html)] : [];
    if (goal) {
      const title = h(
        "b",
        {},
        icon(done ? "good" : "goal"),
        h("span", {}, done ? "Goal met" : "Goal"),
      );
      const header = h("header", {}, title, ...offer("Show me", solve));
      const box = h(
        "div",
        { class: done ? "goal met" : "goal", "data-testid": "goal" },
        header,
        typeset("p", "", goal.html),
        ...(playback && !done ? [status] : []),
      );
      find(".outcome").replaceChildren(box, ...then);
    } else {
      find(".outcome").replaceChildren(...(then_html ? offer("Show why", finish) : []), ...then);
    }
    for (const [i, dot] of dots.entries()) dot.classList.toggle("met", isMet(lesson.id, i));
  }

  function finish() {
    done = true;
    if (lesson.steps[here()].goal) recordMet(lesson.id, here());
    showOutcome();
    const { picture } = store.get();
    if (picture) fillSlots(page, picture, stepOnShow(store.get()));
    // Only the column scrolls: on a phone the page must stay under the finger that is dragging.
    find(".reading").scrollTo({
      top: find(".outcome").offsetTop - find(".reading").offsetTop - 100,
      behavior: "smooth",
    });
  }

  /** @type {Picture | null} */
  let metOn = null;
  store.watch(["picture", "playhead"], (now) => {
    const { picture } = now;
    if (!picture) return;
    // How a recording ends is not given away before it has been watched.
    if (!done && picture.checks?.every(Boolean) && hasEnded(now)) finish();
    const verdict = page.querySelector(".goal.met header span");
    if (picture.checks?.every(Boolean)) metOn = picture;
    // Training on past a goal's last epoch does not undo it.
    const trainedOn =
      picture.experiment === metOn?.experiment && picture.state.updates > metOn.state.updates;
    if (verdict) setText(verdict, picture === metOn || trainedOn ? "Goal met" : "Goal met earlier");
    fillSlots(page, picture, stepOnShow(now), isUnworked());
  });

  /** Shows the store's step. A goal stays met if the work that met it is back on the stage. */
  function show(resumed = false) {
    const step = lesson.steps[here()];
    const last = here() === lesson.steps.length - 1;
    done = resumed && isMet(lesson.id, here());
    for (const [i, dot] of dots.entries()) dot.ariaCurrent = i === here() ? "step" : null;
    back.disabled = here() === 0;
    next.hidden = last;
    find(".onward").hidden = !last;
    // A layer that replaces the field shows a classifier which the playground does not have.
    open.hidden = !suitsPlayground(step) || store.get().layers.some((layer) => layer.field);
    find(".prose").replaceChildren(h("h3", {}, step.title), typeset("div", "", step.html));
    find(".step-controls").replaceChildren(
      ...step.controls.flatMap((path) => controls[path] ?? []),
    );
    find(".stage").dataset.controls = step.controls.join(" ");
    find(".transport").hidden = !step.controls.includes("transport");
    find(".formulas").replaceChildren(...step.formulas.map((html) => typeset("div", "", html)));
    find(".formulas").hidden = !step.formulas.length;
    find(".reading").scrollTop = 0;
    showOutcome();
  }

  /** Does what the step's button offers: meets its goal, or gives its explanation. */
  function answer() {
    if (done) return;
    if (lesson.steps[here()].goal) solve();
    else finish();
  }

  return { show, answer };
}

/** The playground plots two inputs, or one input and a target. */
const suitsPlayground = (/** @type {LessonStep} */ { dimension, stage, panels }) =>
  panels.includes("input") &&
  stage.experiment.data.kind !== "series" &&
  (stage.experiment.data.kind === "generated" || targetCount(stage.experiment.data) === 1) &&
  (dimension === 2 || (dimension === 1 && stage.experiment.task === "regression"));
