import hashlib
import json
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from perceptarium_app.course import library
from perceptarium_app.exercises import sheets
from perceptarium_app.exercises.kinds import EXERCISES
from perceptarium_app.exercises.marking import mark, problem_for
from perceptarium_app.exercises.typed import read_number
from tests.practice.by_hand import FORMULAS, dot, step


@cache
def problems(name):
    return [problem_for(name, str(seed)) for seed in range(200)]


def typed(answers):
    """To two decimals, as most students would."""
    return {k: f"{v:.2f}" if isinstance(v, float) else str(v) for k, v in answers.items()}


def outcome(problem, answers):
    found = mark(problem, answers)
    return found.verdict, found.slip and found.slip.id


@pytest.mark.parametrize("name", EXERCISES)
def test_over_200_seeds_the_key_is_right_and_each_planted_slip_is_wrong_and_named(name):
    for problem in problems(name):
        assert outcome(problem, sheets.written_key(problem)) == ("right", None)
        assert outcome(problem, typed(problem.key)) == ("right", None)
        assert outcome(problem, {}) == ("incomplete", None)
        assert problem.slips
        for slip in problem.slips:
            assert outcome(problem, typed(problem.with_slip(slip))) == ("wrong", slip)


@pytest.mark.parametrize("name", FORMULAS)
def test_keys_and_slips_agree_with_the_textbook_formulas(name):
    formula, slips = FORMULAS[name]
    for problem in problems(name):
        for box, value in formula(**problem.given, slip=None, keep=float).items():
            key = problem.key[box]
            assert key == (str(value) if isinstance(key, str) else pytest.approx(value, abs=1e-7))
        for slip in (None, *slips):
            pencilled = formula(**problem.given, slip=slip, keep=lambda x: round(x, 3))
            answers = typed(problem.key) | {box: str(value) for box, value in pencilled.items()}
            if slip is None or slip in problem.slips:
                assert outcome(problem, answers) == ("wrong" if slip else "right", slip)


@pytest.mark.parametrize("name", ["gate", "separable"])
def test_the_key_weights_put_every_point_in_its_class(name):
    for problem in problems(name):
        given, key = problem.given, problem.key
        inputs = given["sets"][key["set"]] if name == "separable" else given["inputs"]
        assert [step(dot([key["w0"], key["w1"], key["w2"]], x)) for x in inputs] == given["r"]


@pytest.mark.parametrize(
    ("weights", "expected"),
    [
        ("-100 60 70", ("right", None)),
        ("-0.3 0.3 1/7", ("right", None)),
        ("-0.3 0.1 0.2", ("wrong", "zero")),  # in floating point this sum is above 0
        ("3 -2 -2", ("wrong", "sign")),
        ("0 1 1", ("wrong", "bias")),
        ("1.5 1 1", ("wrong", "bias_sign")),
        ("-1 2 2", ("wrong", None)),
        ("-1 one 1", ("incomplete", None)),
    ],
)
def test_weights_for_and_are_marked_by_what_they_do(weights, expected):
    problem = next(one for one in problems("gate") if one.given["r"] == [0, 0, 0, 1])
    assert outcome(problem, dict(zip(problem.key, weights.split(), strict=True))) == expected


def test_one_sign_reversed_in_the_boundary_is_named():
    ada = {"slope": "-3/4", "intercept": "1.5", "a": "-8", "y": "0"}
    assert outcome(problem_for("boundary", "Ada King", "ML1"), ada) == ("wrong", "slope_sign")
    for problem in problems("boundary"):
        w0, w1, w2 = problem.given["w"]
        slope = "normal" if abs(w1) == abs(w2) else "slope_sign"  # the same number, at 45°
        for change, slip in (
            ({"slope": w1 / w2}, slope),
            ({"intercept": w0 / w2}, "intercept_sign"),
        ):
            assert outcome(problem, typed(problem.key | change)) == ("wrong", slip)


@pytest.mark.parametrize("text", ["-0.5", "-.5", "-0,5", "-1/2", "−0.5", " – 1 / 2", "−½", "-5e-1"])
def test_a_number_may_be_typed_in_many_ways(text):
    assert read_number(text) == Fraction(-1, 2)


@pytest.mark.parametrize("text", ["", "-", "1/0", "nan", "1e999", "1,2,3", "1 2", "1½", "2²", "x"])
def test_anything_else_is_unreadable(text):
    assert read_number(text) is None


def test_a_sheet_follows_the_name_and_the_class_but_not_their_spelling():
    def numbers(*whose):
        return problem_for("forward", *whose).given

    assert numbers("José Işık", "ml1") == numbers(" ISIK,  jose", "ML1")
    assert numbers("José Işık", "ml2") != numbers("José Işık", "ml1") != numbers("Ada", "ml1")


@pytest.mark.parametrize("name", EXERCISES)
def test_everyone_keeps_the_numbers_that_they_have_been_given(name):
    """If this fails, printed sheets and saved files would be marked against other numbers."""
    pinned = json.loads(Path(__file__).with_name("pinned.json").read_text())
    drawn = [(one.given, [list(b.choices.items()) for b in one.boxes]) for one in problems(name)]
    assert hashlib.sha256(json.dumps(drawn).encode()).hexdigest()[:16] == pinned[name]


@pytest.mark.parametrize("name", EXERCISES)
def test_each_is_typeset_and_has_a_lesson(name):
    assert EXERCISES[name].lesson in library.listings()
    for seed in range(3):
        whose = sheets.Whose(student=str(seed))
        html = sheets.question(name, whose).html + sheets.solution(name, whose).html
        assert not {"$", "\\"} & set(html)
