// One line that says what has happened and what to do next.

import { applyFix, followDiagnosis } from "../core/diagnosis.js";
import { trainingCount } from "../core/timeline.js";
import { h, icon, iconButton, rebuilder, setText } from "./dom.js";
import { counted, sentence, whole } from "./format.js";
import { showTip } from "./tooltip.js";

/**
 * @typedef {Remark & {tone: string, dismiss?: () => void}} Notice
 * @typedef {import("../core/diagnosis.js").Diagnosis} Diagnosis
 */

const REMARK_MS = 7000;
/** @type {Diagnosis} For when the engine cannot say why. */
const UNEXPLAINED = {
  cause: "diverges",
  title: "Training diverged.",
  evidence: "The weights grew too large to go on from.",
  fix: { label: "Restart", patch: {}, restart: true },
};

/**
 * @param {AppState} now
 * @param {App} app
 * @param {Notice | null} advice from the diagnosis
 * @returns {Notice | null}
 */
function noticeFor(now, { editor }, advice) {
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
  if (advice && now.status === "diverged") return advice;
  if (now.unsaved) {
    const text = "The browser's storage is full or switched off, so a reload would lose this run.";
    return { tone: "warning", title: "Not saved.", text };
  }
  if (advice) return advice;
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
 * @param {Notice} notice
 * @param {HTMLElement} words its text, which may change while the rest stays
 */
function build({ tone, title, action, dismiss }, words) {
  const line = h("p", {}, h("b", {}, title), " ", words);
  /** @type {Element[]} */
  const parts = [icon(dismiss ? "warning" : tone), line];
  if (action) parts.push(h("button", { onclick: () => action[1]() }, action[0]));
  if (dismiss) {
    parts.push(iconButton("close", "Dismiss", dismiss));
    // A narrow window cuts the sentence short. Pointing, tapping or tabbing shows all of it.
    line.tabIndex = 0;
    line.onclick = () => showTip(line.textContent ?? "", line.getBoundingClientRect());
    line.onpointerover = line.onfocus = () => {
      line.dataset.help = line.scrollHeight > line.clientHeight + 1 ? `${line.textContent}` : "";
    };
  }
  return h("div", { class: `notice ${tone}` }, ...parts);
}

/** In a narrow window a diagnosis has a row of its own, which must not come or go under a finger. */
function holdStillWhilePressed(/** @type {HTMLElement} */ element) {
  const hold = () => element.style.setProperty("--held", `${element.offsetHeight}px`);
  const release = () => setTimeout(() => element.style.removeProperty("--held"));
  addEventListener("pointerdown", hold, true);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, true);
}

/**
 * @param {HTMLElement} element
 * @param {App} app
 */
export function mountNotice(element, app) {
  const { store, editor } = app;
  const rebuild = rebuilder(element);
  let words = h("span");
  /** @type {Diagnosis | null | undefined} */
  let diagnosis;
  /** The causes that the user has waved away in this run. */
  const dismissed = new Set();

  /** @returns {Notice | null} */
  function advice() {
    const diverged = store.get().status === "diverged";
    const found = diverged && diagnosis === null ? UNEXPLAINED : diagnosis;
    if (!found || dismissed.has(found.cause)) return null;
    const mend = () => {
      const { fix } = diagnosis ?? found;
      applyFix(fix, app);
      const text = `${fix.label}.`;
      store.set({ remark: { title: "Fix applied.", text, action: ["Undo", editor.undo] } });
    };
    return {
      tone: diverged ? "diagnosis warning" : "diagnosis",
      title: found.title,
      text: found.evidence,
      action: [found.fix.label, mend],
      dismiss() {
        dismissed.add(found.cause);
        draw();
      },
    };
  }

  function draw() {
    const notice = noticeFor(store.get(), app, advice());
    // A diagnosis's numbers change as the run goes on. Its buttons stay, and it is read out once.
    const moving = Boolean(notice?.dismiss);
    rebuild(moving ? { ...notice, text: "" } : notice, () => {
      words = h("span", { "aria-live": moving ? "off" : undefined }, notice?.text ?? "");
      return notice ? [build(notice, words)] : [];
    });
    if (notice) setText(words, notice.text);
  }

  store.watch(["remark"], ({ remark }) => {
    if (remark)
      setTimeout(() => store.get().remark === remark && store.set({ remark: null }), REMARK_MS);
  });
  store.watch(["run"], () => dismissed.clear());
  followDiagnosis(app, (found) => {
    diagnosis = found;
    draw();
  });
  store.watch(["connection", "problem", "unsaved", "points", "remark"], draw);
  holdStillWhilePressed(element);
}
