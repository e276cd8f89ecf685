"""Every built-in lesson, played by the engine alone."""

import re

import pytest

from perceptarium_app.course import library
from perceptarium_app.course.mistakes import Mistakes
from perceptarium_app.course.playing import play_step
from perceptarium_app.course.reading import read_file

FILES = {name: read_file(library.FOLDER / f"{name}.toml") for name in library.listings()}
STEPS = [(name, index) for name, file in FILES.items() for index in range(len(file.steps))]


@pytest.mark.parametrize(("name", "index"), STEPS)
def test_a_goal_is_met_only_by_doing_something_and_every_claim_holds(name, index):
    step, stage = FILES[name].steps[index], library.lesson(name).steps[index].stage
    assert step.goal or step.claims, "nothing in this step is checked"
    mistakes = Mistakes(library.FOLDER / f"{name}.toml")
    play_step(mistakes, f"steps[{index}]", step, stage)
    assert mistakes == []


@pytest.mark.parametrize("name", FILES)
def test_a_lesson_is_short_and_has_a_goal_a_live_formula_and_a_picture(name):
    steps = FILES[name].steps
    assert 3 <= len(steps) <= 6
    assert library.lesson(name).goals
    assert any("data-live" in "".join(step.formulas) for step in library.lesson(name).steps)
    assert library.picture(name).startswith('<svg viewBox="0 0 200 110"')
    for step in steps:
        assert len(re.sub(r"\$.*?\$", "x", f"{step.text} {step.then}").split()) <= 90, step.title
