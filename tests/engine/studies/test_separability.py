import numpy as np
import pytest
from hypothesis import given
from sklearn.svm import SVC

from perceptarium import InvalidInputError, train
from tests.engine.specs import AND, CORNERS
from tests.engine.studies.threshold_unit import ROWS, found, perceptron


def test_the_margin_and_bound_of_and_worked_by_hand():
    result = found("separability", perceptron(CORNERS, AND, (5, 5, 5), batch_size=None))
    assert result.hulls == [[[0, 0], [1, 0], [0, 1]], [[1, 1]]]
    assert result.margin.bridge == [[0.5, 0.5], [1, 1]]
    assert (result.margin.width, result.margin.bound) == pytest.approx((8**-0.5, 51))
    assert result.margin.corrections == 10


def test_the_widest_line_is_that_of_a_hard_margin_svm():
    random = np.random.default_rng(3)
    r = np.arange(60) % 2
    x = random.uniform(size=(60, 2)) + r[:, None] * [1.2, 0.7]
    svm = SVC(kernel="linear", C=1e9, tol=1e-8).fit(x, r)
    norm = np.linalg.norm(svm.coef_)
    margin = found("separability", perceptron(x, r)).margin
    assert margin.width == pytest.approx(1 / norm, rel=1e-3)
    assert margin.weights == pytest.approx(np.append(svm.intercept_, svm.coef_) / norm, abs=1e-3)


@given(ROWS)
def test_training_ends_within_the_bound_exactly_when_a_line_exists(rows):
    experiment = perceptron(rows[:, :2], rows[:, 2])
    result, run = found("separability", experiment), train(experiment, epochs=20_000)
    assert result.separable == (run.status == "converged")
    assert (result.margin is not None) == (result.separable and len(set(rows[:, 2])) == 2)
    if result.margin:
        assert run.state.corrections == result.margin.corrections <= result.margin.bound + 1e-9


def test_a_count_that_would_take_too_long_is_stopped():
    margin = found("separability", perceptron([[3, 0], [3.000001, 0]], [0, 1])).margin
    assert not margin.converged


@pytest.mark.parametrize("features", [{"scaling": "standard"}, {"terms": ["x1", "x2^2"]}])
def test_other_features_are_refused(features):
    with pytest.raises(InvalidInputError, match="two inputs"):
        found("separability", perceptron(CORNERS, AND).patched({"features": features}))
