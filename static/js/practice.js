// The practice page: whose sheet it is, which exercise is open, and how each has been marked.

import { createApi, Refused } from "./core/api.js";
import { exerciseView, notice } from "./practice/exercise.js";
import { lastStudent, openRecord } from "./practice/record.js";
import { find, icon } from "./ui/dom.js";
import { mountPresenting } from "./ui/presenting.js";
import { download } from "./ui/taking.js";
import { mountThemeSwitch } from "./ui/theme-switch.js";
import { mountTooltip } from "./ui/tooltip.js";

const api = createApi(document.body.dataset.root ?? "");
const address = new URLSearchParams(location.search);
const only = (address.get("only") ?? "").split(/[, ]/).filter(Boolean);
const form = /** @type {HTMLFormElement} */ (find(".whose"));
const picker = /** @type {HTMLInputElement} */ (find(".contents input"));
const linkTo = (/** @type {string} */ id) => find(`.contents [data-id="${id}"]`);

/** @type {import("./practice/exercise.js").Question[]} */
let questions = [];
/** @type {import("./practice/record.js").AnswerRecord} */
let record;
/** @type {Map<string, {mark: import("./practice/exercise.js").Mark, late: boolean}>} */
const marks = new Map();
/** @type {ReturnType<typeof exerciseView> | undefined} */
let view;
let latestSheet = 0;

/** @type {(title: string, text: string) => void} */
function warn(title, text) {
  find(".messages").replaceChildren(notice("warning", title, text));
  find(".messages").scrollIntoView({ block: "nearest" });
}

/** @type {(call: string, body: object) => ReturnType<Response["json"]>} Undefined if it fails. */
async function ask(call, body) {
  try {
    return await api.practice(call, body);
  } catch (error) {
    if (error instanceof Refused) warn("That did not work:", `${error.message}.`);
    else warn("The server is not answering.", "Your answers are kept. Try again in a moment.");
  }
}

/** An answer that was checked and right goes on counting, whatever is tried afterwards. */
function stateOf(/** @type {string} */ id) {
  if (record.attempt(id).right_answers) return "right";
  return marks.get(id)?.late ? "late" : marks.get(id)?.mark.verdict;
}

function showMarks() {
  for (const { id } of questions) {
    const state = stateOf(id);
    const [symbol, words] =
      {
        right: ["good", "right"],
        late: ["plain", "right after the solution"],
        wrong: ["warning", "not right yet"],
      }[String(state)] ?? [];
    const sign = /** @type {HTMLElement} */ (linkTo(id).lastElementChild);
    sign.replaceChildren(symbol ? icon(symbol) : "");
    Object.assign(sign, { role: symbol ? "img" : null, ariaLabel: words ?? null });
    sign.dataset.state = state ?? "";
    if (id === view?.id) view.showMark(marks.get(id)?.mark, state);
  }
  const [right, late] = ["right", "late"].map(
    (state) => questions.filter(({ id }) => stateOf(id) === state).length,
  );
  const more = late ? `, and ${late} after the solution` : "";
  find(".score").textContent = `${right} of ${questions.length} right${more}`;
}

/** @param {string[]} ids */
async function check(ids) {
  const asked = record;
  const attempts = ids.map((id) => ({ id, ...asked.attempt(id) }));
  /** @param {typeof attempts} some @param {"answers" | "before_solution"} part */
  const marked = (some, part) => {
    const answers = Object.fromEntries(some.map((one) => [one.id, one[part]]));
    return some.length ? ask("check", { ...asked.whose, answers }) : { marks: {} };
  };
  const seen = attempts.filter((one) => one.before_solution);
  const [now, before] = await Promise.all([
    marked(attempts, "answers"),
    marked(seen, "before_solution"),
  ]);
  if (!now || !before || asked !== record) return;
  for (const { id, answers, before_solution } of attempts) {
    if (now.marks[id].verdict === "right" && !before_solution)
      record.change(id, { right_answers: answers });
    if (JSON.stringify(answers) !== JSON.stringify(record.attempt(id).answers)) continue;
    const [mark, earlier] = [now.marks[id], before.marks[id] ?? now.marks[id]];
    marks.set(id, { mark, late: mark.verdict === "right" && earlier.verdict !== "right" });
  }
  showMarks();
}

function showExercise() {
  const named = questions.findIndex(({ id }) => `#${id}` === location.hash);
  const place = Math.max(named, 0);
  const { id } = questions[place];
  view = exerciseView(questions[place], record, {
    next: questions[place + 1]?.id,
    async check() {
      find(".messages").replaceChildren();
      await check([id]);
      if (view?.id === id) view.outcome.scrollIntoView({ block: "nearest" });
    },
    edited() {
      find(".saved").replaceChildren();
      if (marks.delete(id)) showMarks();
    },
    solve: () => ask("solution", { ...record.whose, exercise: id }),
  });
  find(".workspace").replaceChildren(...view.parts);
  for (const one of questions) linkTo(one.id).ariaCurrent = one.id === id ? "true" : null;
  showMarks();
}

/**
 * @param {import("./practice/record.js").Whose} whose
 * @param {Record<string, import("./practice/record.js").Attempt>} saved attempts from a file
 */
async function openSheet(whose, saved = {}) {
  const mine = ++latestSheet;
  for (const [name, value] of Object.entries(whose)) form[name].value = value;
  find(".messages").replaceChildren();
  const sheet = await ask("sheet", { ...whose, exercises: only });
  if (!sheet || mine !== latestSheet) return;
  record = openRecord(whose, sheet.identity, () =>
    warn("This browser is not keeping your answers.", "Save them as a file before you leave."),
  );
  for (const [id, attempt] of Object.entries(saved)) {
    // An older file must not undo the showing of a solution.
    const before_solution = record.attempt(id).before_solution ?? attempt.before_solution ?? null;
    record.change(id, { ...attempt, before_solution });
  }
  questions = sheet.questions;
  marks.clear();
  find(".saved").replaceChildren();
  find(".contents ol").replaceChildren(...questions.map(({ id }) => Object(linkTo(id).parentNode)));
  find(".save").removeAttribute("disabled");
  showExercise();
  check(questions.map(({ id }) => id).filter((id) => record.attempt(id).checks));
}

form.onsubmit = async (event) => {
  event.preventDefault();
  await openSheet({ student: form.student.value.trim(), class_code: form.class_code.value.trim() });
  view?.heading.focus();
};
addEventListener("hashchange", () => {
  if (!view) return form.student.focus();
  showExercise();
  view.heading.focus();
});
find(".save").onclick = () => {
  const name = `answers-${record.whose.student.replace(/[^\p{L}\p{N}]+/gu, "-")}.json`;
  download(name, record.text());
  const next =
    "Nothing has been sent: hand in that file from your downloads, as your lecturer asks.";
  find(".saved").replaceChildren(notice("good", `Saved as ${name}.`, next));
  find(".saved").scrollIntoView({ block: "nearest" });
};
find(".reopen").onclick = () => picker.click();
picker.onchange = async () => {
  const [file] = picker.files ?? [];
  if (!file) return;
  const content = await file.slice(0, 200_000).text();
  picker.value = "";
  const found = await ask("grades", { files: [{ name: file.name, content }] });
  if (!found) return;
  if (!found.grades.length) return warn(`${file.name} was not opened:`, found.problems[0].cause);
  const { student, class_code } = found.grades[0];
  openSheet({ student, class_code }, JSON.parse(content).exercises);
};

// Those that a link leaves out are not listed, even before there is a name.
const listed = [...new Set(only)].flatMap((id) =>
  [...find(".contents ol").children].filter((item) => item.querySelector("a")?.dataset.id === id),
);
if (listed.length) find(".contents ol").replaceChildren(...listed);

const last = lastStudent();
form.class_code.value = address.get("class") ?? last.class_code ?? "";
if (last.student) openSheet({ student: last.student, class_code: form.class_code.value });
mountThemeSwitch();
mountTooltip();
mountPresenting({ title: () => "Practice", scrolls: true });
