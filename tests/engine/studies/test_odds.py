import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptarium import InvalidInputError, train
from tests.engine.specs import assert_close, bare, generated

UNIT = bare([[0], [1]], [0, 1], {"weights": [[[-1, 2]]]})


def study(experiment, marker=None):
    return train(experiment, epochs=0, studies={"odds": {}}, marker=marker).frames[0].studies.odds


def test_odds_of_four_to_one_are_a_probability_of_four_fifths():
    found = study(UNIT, [(1 + np.log(4)) / 2])
    assert_close([found.logit, found.odds, found.probability], [np.log(4), 4, 0.8])
    assert found.logits == [-1, 1]
    assert_close(found.probabilities, [1 / (1 + np.e), np.e / (1 + np.e)])


def test_an_input_on_a_level_has_its_probability():
    levels = study(UNIT).levels
    found = [study(UNIT, [-level.weights[0] / level.weights[1]]).probability for level in levels]
    assert_close(found, [0.1, 0.9])


@settings(max_examples=25, deadline=None)
@given(st.floats(-5, 5))
def test_the_odds_are_y_over_one_minus_y(x):
    found = study(UNIT, [x])
    assert found.odds == pytest.approx(found.probability / (1 - found.probability))


def test_odds_that_overflow_are_null():
    found = study(UNIT, [1000])
    assert (found.odds, found.probability, found.logit) == (None, 1, 1999)


@pytest.mark.parametrize(
    ("experiment", "need"),
    [
        (generated("and", model={"kind": "perceptron"}), "not a perceptron"),
        (generated("line", model={"hidden": []}), "two classes"),
        (generated("xor"), "no hidden layers"),
        (generated("moons", {"count": 5000}, model={"hidden": []}), "at most 2,000"),
    ],
)
def test_anything_but_a_logistic_unit_is_refused(experiment, need):
    with pytest.raises(InvalidInputError, match=need):
        study(experiment)
