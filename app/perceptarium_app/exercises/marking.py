"""A student's own problem, and the marking of answers to it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import Literal

from pydantic import BaseModel

from perceptarium_app.exercises.dice import Dice
from perceptarium_app.exercises.kinds import EXERCISES
from perceptarium_app.exercises.problem import Answers, Box, Finding, Problem, Value
from perceptarium_app.exercises.slips import SLIPS
from perceptarium_app.exercises.typed import identity, read_number

# In tolerances. Past 2, no answer can be near both of two others. It is not a round number, so
# that no hand-sized difference falls on it and leaves a machine's rounding to decide.
APART = 2.5137


class Slip(BaseModel):
    id: str
    name: str
    advice: str


class Mark(BaseModel):
    verdict: Literal["right", "wrong", "incomplete"]
    boxes: dict[str, Literal["right", "wrong", "blank", "unreadable", "unjudged"]]
    slip: Slip | None
    remark: str


def tells_slips_apart(problem: Problem) -> bool:
    attempts = [problem.key, *map(problem.with_slip, problem.slips)]
    return not any(
        all(box.agrees(one[box.name], other[box.name], APART) for box in problem.boxes)
        for one, other in combinations(attempts, 2)
    )


@lru_cache(maxsize=2048)
def problem_for(exercise: str, student: str, class_code: str = "") -> Problem:
    dice = Dice(f"{identity(class_code)}\n{identity(student)}\n{exercise}")
    while True:
        problem = EXERCISES[exercise].draw(dice)
        if problem and tells_slips_apart(problem):
            return problem


def read(box: Box, typed: str) -> Value | None:
    if not box.choices:
        return read_number(typed)
    wanted = typed.strip().replace("−", "-").casefold()
    return next((value for value in box.choices if value.casefold() == wanted), None)


def compare(problem: Problem, answers: Answers) -> Finding:
    """A slip is named if it, and no other, accounts for every answer that was given."""

    def differences(expected: Answers) -> list[str]:
        given = (box for box in problem.boxes if box.name in answers)
        return [box.name for box in given if not box.agrees(answers[box.name], expected[box.name])]

    def fitting(slips: Iterable[str]) -> list[str]:
        return [slip for slip in slips if not differences(problem.with_slip(slip))]

    wrong = differences(problem.key)
    slips = fitting(problem.slips) or fitting(problem.further_slips)
    return Finding(wrong, slips[0] if wrong and len(slips) == 1 else None)


def mark(problem: Problem, typed: dict[str, str]) -> Mark:
    filled = {box.name: box for box in problem.boxes if typed.get(box.name, "").strip()}
    values = {name: read(box, typed[name]) for name, box in filled.items()}
    answers = {name: value for name, value in values.items() if value is not None}
    complete = len(answers) == len(problem.boxes)
    if problem.judge:
        found = problem.judge(answers) if complete else Finding([])
    else:
        found = compare(problem, answers)
    states = (
        dict.fromkeys(problem.key, "blank")
        | dict.fromkeys(filled, "unreadable")
        | dict.fromkeys(answers, "right" if complete or not problem.judge else "unjudged")
        | dict.fromkeys(found.wrong, "wrong")
    )
    slip = found.slip and Slip(
        id=found.slip, name=SLIPS[found.slip][0], advice=SLIPS[found.slip][1]
    )
    verdict = "wrong" if found.wrong else "right" if complete else "incomplete"
    return Mark.model_validate(
        {"verdict": verdict, "boxes": states, "slip": slip, "remark": found.remark}
    )
