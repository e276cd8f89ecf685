// One line that says what has happened and what to do next.

import { trainingCount } from "../core/timeline.js";
import { h, icon, rebuilder } from "./dom.js";
import { counted, sentence, whole } from "./format.js";

/** @typedef {Remark & {tone: string}} Notice */

const REMARK_MS = 7000;

/**
 * @param {AppState} now
 * @param {App} app
 * @param {number} failedRate the learning rate at the latest divergence
 * @returns {Notice | null}
 */
function noticeFor(now, { editor, player }, failedRate) {
  const { experiment, state, points } = now;
  if (now.connection === "lost") {
    const text = "Your work is safe. Retrying; everything carries on once the server is back.";
    return { tone: "warning", title: "The server is not answering.", text };
  }
  if (now.connection === "busy") {
    return { tone: "warning", title: "The server is busy.", text: "Trying again in a moment." };
  }
  if (now.problem) {
    const stepped = experiment.model.activation === "step" && now.problem.includes("sigmoid");
    /** @type {Notice["action"]} */
    const action = stepped
      ? ["Use the sigmoid", () => editor.change({ "model.activation": "sigmoid" })]
      : now.canUndo
        ? ["Undo", editor.undo]
        : undefined;
    return {
      tone: "warning",
      title: "This cannot run.",
      text: `${sentence(now.problem)}.`,
      action,
    };
  }
  if (now.status === "diverged") {
    const chosen = experiment.training.learning_rate;
    const rate = chosen < failedRate ? chosen : Number((failedRate / 10).toPrecision(2));
    const again = () => {
      editor.restart({ "training.learning_rate": rate });
      player.toggle();
    };
    return {
      tone: "warning",
      title: "Training diverged.",
      text: "Each step overshot further than the last. Lower η, or a large penalty.",
      action: [`Restart with η = ${rate}`, again],
    };
  }
  if (now.unsaved) {
    const text = "The browser's storage is full or switched off, so a reload would lose this run.";
    return { tone: "warning", title: "Not saved.", text };
  }
  if (now.remark) return { tone: "plain", ...now.remark };
  if (now.status === "converged" && state) {
    const text = `Epoch ${whole(state.epoch)} needed no correction; ${counted(state.corrections, "correction")} in all.`;
    return { tone: "good", title: "Converged.", text };
  }
  if (!points?.inputs.length || now.lessonStep) return null;
  if (!trainingCount(points)) {
    return {
      tone: "plain",
      title: "Only test points are left.",
      text: "Click to add a training point.",
    };
  }
  if (points.classes && points.targets.every((target) => target === points.targets[0])) {
    return {
      tone: "plain",
      title: "One class so far.",
      text: "Pick another below the plot to get a boundary.",
    };
  }
  return null;
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mountNotice(element, app) {
  const { store } = app;
  let failedRate = 0;
  store.watch(["status"], ({ experiment }) => {
    failedRate = experiment.training.learning_rate;
  });
  store.watch(["remark"], ({ remark }) => {
    if (remark)
      setTimeout(() => store.get().remark === remark && store.set({ remark: null }), REMARK_MS);
  });
  const rebuild = rebuilder(element);
  store.watch(
    ["connection", "problem", "status", "unsaved", "points", "remark", "experiment"],
    (now) => {
      const notice = noticeFor(now, app, failedRate);
      rebuild(notice, () => {
        if (!notice) return [];
        const { tone, title, text, action } = notice;
        const buttons = action ? [h("button", { onclick: () => action[1]() }, action[0])] : [];
        const words = h("p", {}, h("b", {}, title), " ", text);
        return [h("div", { class: `notice ${tone}` }, icon(tone), words, ...buttons)];
      });
    },
  );
}
