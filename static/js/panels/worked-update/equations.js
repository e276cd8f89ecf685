// The open line for the chosen unit or weight: each formula, its numbers, and its result.
// A result that is to be predicted is a box to type in.

import { h, setText } from "../../ui/dom.js";
import { doubtAbout, parseNumber, significant } from "../../ui/format.js";
import { filled, spoken, typeset } from "./symbols.js";

/** @typedef {import("./cursor.js").Spot} Spot */

const LARGEST_GUESS = 1e30;

/** @type {(equation: import("./cursor.js").Equation, row: number, shown: "formula" | "numbers" | "all") => HTMLElement[]} */
function written(equation, chosen, shown) {
  const { names, formula, pattern, values, digits } = equation;
  const row = Math.min(chosen, names.length - 1);
  const result = h("b", {}, shown === "all" ? significant(values[row], digits) : "?");
  const numbers = pattern.length > 1 && shown !== "formula" ? ["= ", ...filled(equation, row)] : [];
  return [
    h("dt", {}, ...typeset(names[row])),
    h(
      "dd",
      {},
      ...(formula ? [h("span", { class: "formula" }, "= ", ...typeset(formula)), " "] : []),
      h("span", { class: "numbers" }, ...numbers, h("span", { class: "term" }, "= ", result)),
    ),
  ];
}

/**
 * @param {App} app
 * @param {HTMLElement} onward the button to go on with, once a prediction is right
 */
export function createEquations({ store, editor }, onward) {
  const list = h("dl", { "data-testid": "working" });
  const indices = h("p", { class: "label" });
  const brackets = h("p", { class: "label" });
  const [name, verdict] = [h("span"), h("p", { role: "status" })];
  const box = h("input", { class: "number", autocomplete: "off" });
  const hint = h("button", { type: "button", onclick: showNumbers }, "Hint");
  const check = h("button", { class: "primary" }, "Check");
  const form = h(
    "form",
    { onsubmit, hidden: "" },
    h("label", {}, "Predict ", name, " = ", box),
    check,
    hint,
  );
  const element = h("div", { class: "equations" }, indices, list, brackets, form, verdict);
  /** @type {Spot | null} */
  let now = null;
  let asked = "";
  let hinted = false;
  /** The predictions as they were last typed in. */
  let typed = "";

  function showNumbers() {
    hinted = true;
    if (now) show(now);
    box.focus();
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const guess = parseNumber(box.value);
    if (!(Math.abs(guess) <= LARGEST_GUESS))
      return setText(verdict, `${doubtAbout(box.value) || "Type a number, such as 0.25"}.`);
    const place = now?.picture.studies.worked_update.questions.indexOf(now.pending);
    const earlier = store.get().options.worked_update.guesses;
    const guesses = Array.from({ length: place }, (_, i) => earlier[i] ?? null);
    typed = String([...guesses, guess]);
    editor.change({ "options.worked_update.guesses": [...guesses, guess] });
  }

  /** @param {Spot} spot */
  function showQuestion({ picture, line, index, pending, asking }) {
    const symbol = pending && asking ? line.equations[pending.equation].names[pending.row] : "";
    /** @type {import("./cursor.js").Question[]} */
    const questions = picture.studies.worked_update.questions;
    if (symbol !== asked) {
      const [typing, stepping] = [
        form.contains(document.activeElement),
        document.activeElement === onward,
      ];
      [asked, hinted, box.value] = [symbol, false, ""];
      form.hidden = !symbol;
      name.replaceChildren(...typeset(symbol));
      box.ariaLabel = `Predict ${spoken(symbol)}`;
      if (symbol && stepping) box.focus();
      if (!symbol && typing) onward.focus();
    }
    const wrong = asking && pending?.right === false;
    const right = !asking && questions.some((question) => question.line === index);
    const guess = wrong && picture.options.worked_update.guesses[questions.indexOf(pending)];
    hinted ||= wrong;
    hint.hidden = hinted;
    verdict.className = right ? "right" : "wrong";
    const again = wrong
      ? `Not ${significant(guess, 6)}. The numbers are filled in above: try again.`
      : "";
    const entered = String(picture.options.worked_update?.guesses);
    const solution = store.get().lessonStep?.goal?.solution.stage.studies.worked_update;
    const given = entered !== typed && entered === String(solution?.guesses);
    setText(verdict, right && !given ? "✓ Your prediction was right." : again);
  }

  /** @param {Spot} spot */
  function show(spot) {
    now = spot;
    const { line, row, pending, asking } = spot;
    showQuestion(spot);
    const question = pending && asking ? pending.equation : Infinity;
    const equations = line.equations.slice(0, question + 1);
    /** The sum on the way to an answer is part of the question, until a hint is given. */
    function shown(/** @type {number} */ i) {
      if (i === question) return hinted ? "numbers" : "formula";
      return asking && !hinted && line.kind !== "error" ? "formula" : "all";
    }
    list.replaceChildren(...equations.flatMap((one, i) => written(one, row, shown(i))));
    setText(indices, line.indices[row] ? `For ${line.indices[row]}:` : "");
    brackets.hidden = !equations.some(({ pattern }) => pattern.includes("["));
    const rest = line.kind === "change" ? "the batch's other points" : "the units on other pages";
    setText(brackets, `The number in [ ] is the sum for ${rest}.`);
  }

  return { element, show };
}
