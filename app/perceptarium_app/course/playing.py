"""Playing a lesson through with the engine alone: its goals must be fair and its claims true."""

import json
from pathlib import Path
from typing import Any

from perceptarium import Check
from perceptarium_app.course import lesson_file
from perceptarium_app.course.lesson import Lesson, Stage
from perceptarium_app.course.lesson_file import Move
from perceptarium_app.course.mistakes import Mistakes
from perceptarium_app.course.reading import examine


def play_through(file: Path) -> tuple[Lesson | None, Mistakes]:
    """The mistakes are those that reading finds, and those that only playing does."""
    return examine(file, play_step)


def play_step(mistakes: Mistakes, place: str, step: lesson_file.Step, stage: Stage) -> None:
    if goal := step.goal:
        with mistakes.at(f"{place}.goal"):
            if all(stage.play(Move(), goal.checks).frames[-1].checks or ()):
                raise ValueError("it is already met when the step opens")
            for index, cause in failures(stage, goal.solution, goal.checks):
                mistakes.note(f"after the solution, {cause}", place, f"goal.checks[{index}]")
    for number, claim in enumerate(step.claims):
        with mistakes.at(f"{place}.claims[{number}]"):
            for index, cause in failures(stage, claim, claim.checks):
                mistakes.note(cause, place, f"claims[{number}].checks[{index}]")


def failures(stage: Stage, move: Move, checks: list[Check]) -> list[tuple[int, str]]:
    """The checks that do not hold after a move, each with what was found."""
    result = stage.play(move, checks)
    frame = result.frames[-1]
    facts = dict(frame) | {"state": result.state, "status": result.status}
    return [
        (index, f"{check.of}{found(facts, check.of)} fails {conditions(check)}")
        for index, check in enumerate(checks)
        if not (frame.checks or ())[index]
    ]


def conditions(check: Check) -> str:
    given = check.model_dump(exclude={"of"}, exclude_defaults=True)
    return ", ".join(f"{name} = {json.dumps(value)}" for name, value in given.items())


def found(facts: Any, path: str) -> str:
    """Nothing, if the value is not one that the run works out."""
    try:
        for key in path.split("."):
            facts = facts[int(key)] if key.isdigit() else dict(facts)[key]
    except (LookupError, TypeError, ValueError):
        return ""
    shown = f"{facts:.6g}" if isinstance(facts, float) else json.dumps(facts, default=str)[:80]
    return f" is {shown}, which"
