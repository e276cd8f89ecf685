import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptarium import InvalidInputError, train
from tests.engine.specs import assert_close, bare, generated

UNIT = {"weights": [[[0, 1]]]}


def frame_of(experiment):
    return train(experiment, epochs=0, studies={"point_errors": {}}).frames[0]


def test_cross_entropy_is_minus_the_log_of_the_own_class_probability():
    found = frame_of(bare([[0], [np.log(3)], [np.log(3)]], [0, 0, 1], UNIT)).studies.point_errors
    assert_close(found.fits, [1 / 2, 1 / 4, 3 / 4])
    assert_close(found.errors, np.log([2, 4, 4 / 3]))
    assert_close([found.worst, found.worst_fit, found.largest], [1, 1 / 4, np.log(4)])
    assert_close(found.curve.errors, -np.log(found.curve.fits))


def test_in_regression_the_fit_is_the_residual():
    found = frame_of(bare([[1], [2]], [4, 1], UNIT, "regression")).studies.point_errors
    assert (found.outputs, found.fits, found.errors) == ([1, 2], [3, -1], [4.5, 0.5])
    assert_close(found.curve.errors, np.square(found.curve.fits) / 2)


def test_a_point_that_is_certain_and_wrong_has_a_finite_error():
    assert frame_of(bare([[1e30]], [0], UNIT)).studies.point_errors.errors == [1e30]


@settings(max_examples=15, deadline=None)
@given(st.sampled_from(["moons", "sine"]), st.integers(0, 99))
def test_the_errors_of_any_network_average_to_its_training_error(name, seed):
    frame = frame_of(generated(name, {"count": 30}, seed=seed))
    assert_close(np.mean(frame.studies.point_errors.errors), frame.metrics.train_error)


@pytest.mark.parametrize(
    ("experiment", "need"),
    [
        (generated("and", model={"kind": "perceptron"}), "not a perceptron"),
        (generated("blobs"), "one output"),
        (generated("empty"), "from 1 to 2,000"),
        (generated("moons", {"count": 5000}), "from 1 to 2,000"),
    ],
)
def test_what_has_no_single_curve_is_refused(experiment, need):
    with pytest.raises(InvalidInputError, match=need):
        frame_of(experiment)
