"""Checks, of which goals are made."""

import math

import pytest
from pydantic import ValidationError

from perceptarium import Check, Experiment, InvalidInputError, train
from perceptarium.checks import look_up

AND = Experiment.model_validate(
    {
        "data": {"kind": "generated", "name": "and"},
        "features": {"scaling": "none"},
        "model": {"kind": "perceptron", "start": "zeros"},
        "training": {"learning_rate": 0.5, "shuffle": False},
    }
)


@pytest.mark.parametrize(
    ("conditions", "passing", "failing"),
    [
        ({"equals": 0.3}, [0.1 + 0.2], [0.31, "0.3", [0.3], None, math.nan]),
        ({"equals": 1}, [1, 1.0], [True]),
        ({"equals": 0}, [0, -0.0], [None, False, "", []]),
        ({"equals": 2, "within": 0.5}, [1.5, 2.5], [1.49, 2.51]),
        ({"equals": False}, [False], [True, 0, None]),
        ({"equals": "converged"}, ["converged"], ["running", None]),
        ({"equals": "1"}, ["1"], [1]),
        ({"equals": [1, 2], "within": 0.1}, [[1, 2.05], (1, 2)], [[1], [1, 2, 3], [2, 1], 1]),
        ({"equals": ["x1", "x2"]}, [["x1", "x2"]], [["x2", "x1"], "x1"]),
        ({"equals": []}, [[]], [[0], None]),
        ({"at_least": 0}, [0, 7], [-1e-12, None, "7", [7], True, math.nan]),
        ({"at_most": 0}, [0, -7], [1e-12, None, False]),
        ({"at_least": 1, "at_most": 2}, [1, 2], [0, 3]),
        ({"exists": True}, [0, False, []], [None]),
        ({"exists": False}, [None], [0, False]),
        ({"equals": 2, "within": 1, "at_most": 2}, [1, 2], [0, 3]),
    ],
)
def test_a_check_holds_only_when_all_its_conditions_do(conditions, passing, failing):
    check = Check(of="anything", **conditions)
    assert [value for value in passing + failing if check.holds(value)] == passing


@pytest.mark.parametrize(
    ("conditions", "cause"),
    [
        ({}, "at least one of"),
        ({"within": 1}, "at least one of"),
        ({"at_least": 2, "at_most": 1}, "at_least is above at_most"),
        ({"equals": 1, "within": -1}, "greater than or equal to 0"),
        ({"equals": math.inf}, "equals must be"),
        ({"equals": [[1]]}, "equals must be"),
        ({"above": 1}, "Extra inputs"),
    ],
)
def test_a_check_that_makes_no_sense_is_refused(conditions, cause):
    with pytest.raises(ValidationError, match=cause):
        Check(of="epoch", **conditions)


def test_a_path_goes_through_tables_lists_and_schemas():
    facts = {"rows": [[1, 2], [3, 4]], "experiment": AND, "nothing": None}
    assert look_up(facts, "rows.1.0") == 3
    assert look_up(facts, "experiment.training.learning_rate") == 0.5
    assert look_up(facts, "rows.2.0") is None
    assert look_up(facts, "nothing.below") is None


@pytest.mark.parametrize(
    "path", ["", "rows.", "rows.-1", "rows.²", "rows.0.real", "experiment.__class__", "rows.pop"]
)
def test_a_path_reaches_nothing_but_data(path):
    with pytest.raises(LookupError, match="has no part called"):
        look_up({"rows": [1], "experiment": AND}, path)


def test_checks_are_judged_on_every_frame():
    # By hand, the rule learns AND from zero in ten corrections, and its sixth pass is clean.
    checks = [
        {"of": "epoch", "at_least": 3},
        {"of": "status", "equals": "converged"},
        {"of": "weights.0.0", "equals": [-1, 1, 0.5]},
        {"of": "state.corrections", "equals": 10},
    ]
    frames = train(AND, epochs=6, frames=6, checks=checks).frames
    assert [frame.checks[0] for frame in frames] == [False] * 2 + [True] * 4
    assert [frame.checks[1] for frame in frames] == [False] * 5 + [True]
    assert (frames[0].checks, frames[-1].checks) == ([False] * 4, [True] * 4)


def test_checks_see_the_marker_and_a_studys_findings():
    checks = [
        {"of": "marker", "equals": [2, 4]},
        {"of": "studies.discriminant.score", "equals": -1 + 2 + 0.5 * 4},
        {"of": "options.discriminant", "exists": True},
    ]
    result = train(AND, epochs=6, studies={"discriminant": {}}, marker=[2, 4], checks=checks)
    assert result.frames[0].checks == [True] * 3


def test_a_misspelt_path_is_refused_with_the_choices():
    checks = [{"of": "epoch", "exists": True}, {"of": "metrics.acuracy", "equals": 1}]
    with pytest.raises(InvalidInputError, match=r"checks\[1\]\.of: .*choose from .*train_accuracy"):
        train(AND, checks=checks)
