// One exercise: its question, its boxes, their marks and its worked solution.

import { handOver } from "../core/storage.js";
import { h, icon } from "../ui/dom.js";

/**
 * @typedef {{name: string, label: string, choices: Record<string, string>}} Box
 * @typedef {{id: string, title: string, lesson: string, html: string, figure: string,
 *   note: string, boxes: Box[]}} Question
 * @typedef {{verdict: string, boxes: Record<string, string>, remark: string,
 *   slip: {name: string, advice: string} | null}} Mark
 * @typedef {{html: string, figure: string, opening: Work | null}} Solution
 */

const { root } = document.body.dataset;
/** @type {Record<string, string>} */
const STATES = { right: "Right", wrong: "Not right", unreadable: "Not a number", blank: "Blank" };

/**
 * Only for the server's own typesetting, which holds nothing that a user has typed.
 * @type {(tag: "div" | "span" | "figure", innerHTML: string) => HTMLElement}
 */
const typeset = (tag, innerHTML) => Object.assign(h(tag), { innerHTML });

/** @param {{html: string, figure: string}} part */
const illustrated = ({ html, figure }) =>
  h("div", { class: "exercise" }, typeset("div", html), typeset("figure", figure));

/** @type {(kind: string, title: string, text: string) => HTMLElement} */
export const notice = (kind, title, text) =>
  h("div", { class: `notice ${kind}` }, icon(kind), h("p", {}, h("b", {}, title), ` ${text}`));

/** @type {(box: Box, value: string) => HTMLElement} */
function answerBox({ name, label, choices }, value) {
  const [words, state] = [typeset("span", label), h("small", { id: `state-${name}` })];
  words.id = `label-${name}`;
  const named = { "aria-labelledby": words.id, "aria-describedby": state.id };
  const options = Object.entries(choices).map(([own, html]) => {
    const checked = own === value ? "" : undefined;
    const input = h("input", { type: "radio", name, value: own, checked });
    return h("label", {}, input, typeset("span", html));
  });
  const control = options.length
    ? h("div", { class: "options", role: "radiogroup", ...named }, ...options)
    : h("input", { name, value, maxlength: 40, autocomplete: "off", ...named });
  return h("div", {}, words, control, state);
}

/** @type {(mark: Mark, late: boolean) => HTMLElement} */
function verdictOn({ verdict, slip, remark }, late) {
  const after = "Your file will say that you got there after seeing the solution.";
  if (verdict === "right") return notice("good", "Right.", late ? after : "");
  if (verdict === "incomplete")
    return notice("plain", "Not finished.", "Every box needs a choice, or a number such as −1/2.");
  if (slip) return notice("warning", `${slip.name}.`, `${slip.advice} ${remark}`);
  return notice("warning", "Not yet.", remark || "Go over the working for the marked boxes.");
}

/** @type {(question: Question, opening: Work) => HTMLElement} */
function opener({ lesson }, opening) {
  const inLesson = Object.keys(opening.options ?? {}).length > 0;
  function onclick() {
    handOver({ ...opening, state: null, moments: [] });
    location.assign(inLesson ? `${root}/lessons/${lesson}#1` : `${root}/`);
  }
  return h("button", { onclick }, icon("open"), `Open in ${inLesson ? "lesson" : "playground"}`);
}

/**
 * @param {Question} question
 * @param {import("./record.js").AnswerRecord} record
 * @param {{check: () => void, edited: () => void, solve: () => Promise<Solution | undefined>,
 *   next: string | undefined}} page
 */
export function exerciseView(question, record, page) {
  const { id } = question;
  const { answers, before_solution } = record.attempt(id);
  const boxes = question.boxes.map((box) => answerBox(box, answers[box.name] ?? ""));
  const heading = h("h3", { tabindex: -1 }, question.title);
  const outcome = h("div", { class: "verdict-line", role: "status" });
  const worked = h("div", { class: "worked-solution", hidden: "" });
  const help = "From then on, a changed answer is recorded as given after the solution.";
  const reveal = h("button", { type: "button", "data-help": help }, "Show solution");
  const form = h(
    "form",
    { class: "answers" },
    h("div", { class: "boxes" }, ...boxes),
    h(
      "div",
      { class: "cluster" },
      h("button", { class: "primary" }, "Check"),
      reveal,
      page.next ? h("a", { class: "button", href: `#${page.next}` }, "Next", icon("right")) : "",
      h("span", { class: "label" }, question.note),
    ),
    outcome,
  );
  form.oninput = () => {
    record.change(id, { answers: Object(Object.fromEntries(new FormData(form))) });
    page.edited();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    record.change(id, { checks: record.attempt(id).checks + 1 });
    page.check();
  };

  async function showSolution() {
    const solution = await page.solve();
    if (!solution) return;
    const now = record.attempt(id);
    record.change(id, { before_solution: now.before_solution ?? now.answers });
    const title = h("h4", { tabindex: -1 }, "Worked solution");
    const open = solution.opening ? opener(question, solution.opening) : "";
    worked.replaceChildren(title, illustrated(solution), open);
    worked.hidden = false;
    reveal.hidden = true;
    return title;
  }
  reveal.onclick = async () => (await showSolution())?.focus();
  if (before_solution) showSolution();

  const lesson = h("a", { class: "button", href: `${root}/lessons/${question.lesson}` }, "Lesson");
  return {
    id,
    heading,
    outcome,
    parts: [h("header", {}, heading, lesson), illustrated(question), form, worked],
    /** @type {(mark: Mark | undefined, state: string | undefined) => void} */
    showMark(mark, state) {
      outcome.replaceChildren(mark ? verdictOn(mark, state === "late") : "");
      if (state === "right" && mark?.verdict !== "right") {
        const kept = "It is kept in your file, so try whatever you like.";
        outcome.append(notice("good", "Your right answer still counts.", kept));
      }
      for (const [place, box] of boxes.entries()) {
        box.dataset.state = mark?.boxes[question.boxes[place].name] ?? "";
        box.lastElementChild?.replaceChildren(STATES[box.dataset.state] ?? "");
      }
    },
  };
}
