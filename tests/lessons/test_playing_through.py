"""Every built-in lesson, played by the engine alone."""

import re

import pytest

from perceptarium_app.course import library
from perceptarium_app.course.lesson_file import Move
from perceptarium_app.course.reading import read_file

FILES = {name: read_file(library.FOLDER / f"{name}.toml") for name in library.listings()}
STEPS = [(name, index) for name, file in FILES.items() for index in range(len(file.steps))]


def verdicts(stage, move, checks):
    return stage.play(move, checks).frames[-1].checks


@pytest.mark.parametrize(("name", "index"), STEPS)
def test_a_goal_is_met_only_by_doing_something_and_every_claim_holds(name, index):
    step, stage = FILES[name].steps[index], library.lesson(name).steps[index].stage
    assert step.goal or step.claims, "nothing in this step is checked"
    if step.goal:
        assert not all(verdicts(stage, Move(), step.goal.checks))
        assert all(verdicts(stage, step.goal.solution, step.goal.checks))
    for claim in step.claims:
        found = zip(claim.checks, verdicts(stage, claim, claim.checks), strict=True)
        assert [check for check, holds in found if not holds] == []


@pytest.mark.parametrize("name", FILES)
def test_a_lesson_is_short_and_has_a_goal_a_live_formula_and_a_picture(name):
    steps = FILES[name].steps
    assert 3 <= len(steps) <= 6
    assert library.lesson(name).goals
    assert any("data-live" in "".join(step.formulas) for step in library.lesson(name).steps)
    assert library.picture(name).startswith('<svg viewBox="0 0 200 110"')
    for step in steps:
        assert len(re.sub(r"\$.*?\$", "x", f"{step.text} {step.then}").split()) <= 90, step.title
