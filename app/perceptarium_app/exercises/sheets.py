"""A student's sheet, its marks and its solutions, typeset for a page or for paper."""

import re
from functools import lru_cache
from html import escape
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from perceptarium import PRESETS, InvalidInputError
from perceptarium_app.course import prose
from perceptarium_app.exercises.kinds import EXERCISES
from perceptarium_app.exercises.marking import Mark, mark, problem_for
from perceptarium_app.exercises.problem import TOLERANCE, Block, Problem
from perceptarium_app.exercises.typed import identity
from perceptarium_app.exercises.writing import plain

ROUNDING = f"Keep three decimals as you work. An answer within {TOLERANCE} is right."
GREEK = {"sigma": "σ", "eta": "η", "Delta": "Δ"}
FORMULA = re.compile(r"\$([^$]*)\$")


def check_exercise(name: str) -> str:
    if name not in EXERCISES:
        raise ValueError(f"there is no exercise {name[:40]!r}; choose from {', '.join(EXERCISES)}")
    return name


def check_student(name: str) -> str:
    if not identity(name):
        raise ValueError("give a name or an ID")
    return " ".join(name.split())


Text = Annotated[str, Field(max_length=100)]
StudentName = Annotated[Text, AfterValidator(check_student)]
ExerciseId = Annotated[str, AfterValidator(check_exercise)]
Typed = Annotated[dict[Text, Text], Field(max_length=20)]


class Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


class Selection(Strict):
    exercises: list[ExerciseId] = Field([], max_length=100)
    """Which exercises, in order. By default, all."""

    @property
    def chosen(self) -> list[str]:
        return list(dict.fromkeys(self.exercises or EXERCISES))


class Whose(Strict):
    student: StudentName
    """A name or an ID. With the class code, it decides the numbers."""
    class_code: Text = ""


class SheetRequest(Whose, Selection):
    pass


class CheckRequest(Whose):
    answers: dict[ExerciseId, Typed]
    """For each exercise, what was typed in each box."""


class SolutionRequest(Whose):
    exercise: ExerciseId


class AnswerBox(BaseModel):
    name: str
    label: str
    choices: dict[str, str]


class Question(BaseModel):
    id: str
    title: str
    lesson: str
    given: dict[str, Any]
    html: str
    figure: str
    note: str
    boxes: list[AnswerBox]


class Sheet(BaseModel):
    student: str
    class_code: str
    identity: str
    questions: list[Question]


class Marks(BaseModel):
    marks: dict[str, Mark]


class Solution(BaseModel):
    key: dict[str, str]
    html: str
    figure: str
    opening: dict[str, Any] | None


@lru_cache(maxsize=4096)
def phrase(words: str) -> str:
    """Browsers break no formula across lines, so a long one is cut at its later equals signs."""

    def cut(formula: re.Match[str]) -> str:
        name, equals, rest = formula[0].partition(" = ")
        return name + equals + (rest.replace(" = ", "$\u200b${}= ") if len(rest) > 35 else rest)

    return prose.phrase(FORMULA.sub(cut, words))


def caption(words: str) -> str:
    """With a copy in plain text, since not every screen reader takes a name from MathML."""
    if "$" not in words:
        return phrase(words)
    text = re.sub(r"\\(\w+)", lambda command: GREEK[command[1]], words)
    text = escape(re.sub(r"[${}_]", "", text))
    return f'<span class="spoken">{text}</span><span aria-hidden="true">{phrase(words)}</span>'


def typeset(blocks: list[Block]) -> str:
    def table_row(heading: str, *cells: str) -> str:
        return f'<tr><th scope="row">{caption(heading)}</th><td>{"</td><td>".join(cells)}</td></tr>'

    return "".join(
        f"<p>{phrase(block)}</p>"
        if isinstance(block, str)
        else f"<table>{''.join(table_row(*cells) for cells in block)}</table>"
        for block in blocks
    )


def note_on(problem: Problem) -> str:
    if problem.judge:
        return "Any weights that work are right."
    return ROUNDING if any(box.tolerance and not box.choices for box in problem.boxes) else ""


def written_key(problem: Problem) -> dict[str, str]:
    return {b.name: b.key if isinstance(b.key, str) else plain(b.key) for b in problem.boxes}


def question(name: str, whose: Whose) -> Question:
    problem = problem_for(name, whose.student, whose.class_code)
    return Question(
        id=name,
        title=EXERCISES[name].title,
        lesson=EXERCISES[name].lesson,
        given=problem.given,
        html=typeset(problem.question),
        figure=problem.figure,
        note=note_on(problem),
        boxes=[
            AnswerBox(
                name=box.name,
                label=caption(box.label),
                choices={value: caption(words) for value, words in box.choices.items()},
            )
            for box in problem.boxes
        ],
    )


def sheet(request: SheetRequest) -> Sheet:
    return Sheet(
        student=request.student,
        class_code=request.class_code,
        identity=f"{identity(request.class_code)}\n{identity(request.student)}",
        questions=[question(name, request) for name in request.chosen],
    )


def marked(name: str, whose: Whose, typed: dict[str, str]) -> Mark:
    problem = problem_for(name, whose.student, whose.class_code)
    if unknown := sorted(typed.keys() - problem.key.keys()):
        cause = f"there is no box {unknown[0]!r}; the boxes are {', '.join(problem.key)}"
        raise InvalidInputError(f"answers.{name}", cause)
    return mark(problem, typed)


def check(request: CheckRequest) -> Marks:
    return Marks(marks={name: marked(name, request, one) for name, one in request.answers.items()})


def solution(name: str, whose: Whose) -> Solution:
    problem, opening = problem_for(name, whose.student, whose.class_code), None
    if found := problem.opening:
        opening = {
            "experiment": found.experiment.model_dump(mode="json"),
            "source": PRESETS["empty"].experiment.data.model_dump(mode="json"),
            "bounds": found.bounds,
            "options": found.studies,
            "marker": found.marker,
        }
    return Solution(
        key=written_key(problem),
        html=typeset(problem.solution),
        figure=problem.solution_figure,
        opening=opening,
    )
