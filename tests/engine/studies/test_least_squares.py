import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import LinearRegression

from perceptarium import InvalidInputError, train
from tests.engine.specs import assert_close, bare, generated, problem

LINE = {"weights": [[[0.5, -1]]]}


def study(experiment, updates=0):
    frame = train(experiment, updates=updates, studies={"least_squares": {}}).frames[-1]
    return frame.studies.least_squares


def test_the_weights_and_error_agree_with_scikit_learn():
    inputs, targets, _ = problem("regression", 1)
    found = study(bare(inputs, targets, {"hidden": [], "start": "zeros"}, "regression"))
    fit = LinearRegression().fit(inputs, targets[:, 0])
    assert_close(found.weights, [fit.intercept_, *fit.coef_])
    assert_close(found.error, np.mean((fit.predict(inputs) - targets[:, 0]) ** 2) / 2)
    assert_close(found.error + found.excess, np.mean(targets**2) / 2)
    assert found.next is None


def test_the_next_update_is_the_lms_rule_worked_by_hand():
    experiment = bare([[2], [0]], [1, 0], LINE, "regression", batch_size=1, learning_rate=0.1)
    step = study(experiment).next
    assert (step.point, step.residual, step.features) == (0, 2.5, [2])
    assert_close(step.change, [0.25, 0.5])
    assert_close(step.weights, [0.75, -0.5])


@settings(max_examples=25, deadline=None)
@given(st.lists(st.tuples(*[st.integers(-3, 3)] * 2), min_size=1, max_size=6), st.integers(0, 9))
def test_the_next_update_is_the_one_taken_even_when_shuffled(pairs, updates):
    x, r = np.array(pairs).T
    experiment = bare(x[:, None], r, LINE, "regression", batch_size=1, shuffle=True)
    step = study(experiment, updates).next
    assert step.weights == train(experiment, updates=updates + 1).state.weights[0][0]
    assert_close(step.change, 0.03 * step.residual * np.array([1, x[step.point]]))


def test_points_above_one_another_get_a_line_through_their_mean():
    assert_close(study(bare([[1], [1]], [1, 3], LINE, "regression")).weights, [1, 1])


@pytest.mark.parametrize(
    ("experiment", "need"),
    [
        (bare([[0], [1]], [0, 1], LINE), "a regression task"),
        (bare([[0]], [0], {"hidden": [2]}, "regression"), "no hidden layers"),
        (bare([], [], LINE, "regression"), "at least one training point"),
        (bare([[0]] * 2001, [0] * 2001, LINE, "regression"), "at most 2,000 points"),
        (generated("line", model=LINE), "scaling"),
    ],
)
def test_what_it_cannot_solve_is_refused(experiment, need):
    with pytest.raises(InvalidInputError, match=need):
        study(experiment)
