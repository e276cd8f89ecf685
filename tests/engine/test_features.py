"""Basis functions, scaling and the split into training and test points."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import r2_score
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from perceptarium import Experiment, predict, train
from tests.engine.specs import assert_close, data_of, points, problem

X, R, _ = problem("regression", 2, count=40)


def regression(inputs=X, targets=R, **settings):
    return Experiment(task="regression", data=points(inputs, targets), **settings)


def features_of(experiment, state=None):
    return predict(experiment, state, inputs=X, layers=True).layers[0]


def test_each_term_computes_its_formula():
    terms = ["x3", "X1 ^ 2", "x2*x1", "sin(x1)", "cos(x2)", "x1*x3^2*x1"]
    experiment = regression(features={"terms": terms, "scaling": "none"})
    a, b, c = X.T
    expected = np.column_stack([c, a**2, a * b, np.sin(a), np.cos(b), a**2 * c**2])
    assert_close(features_of(experiment), expected)
    assert train(experiment).state.features[1:3] == ["x1^2", "x1*x2"]


def test_polynomials_are_scaled_on_the_training_points_only():
    experiment = regression(features={"degree": 3}, test_fraction=0.5)
    training = ~np.array(data_of(experiment).test)
    products = PolynomialFeatures(3, include_bias=False).fit_transform(X)
    expected = StandardScaler().fit(products[training]).transform(products)
    assert_close(features_of(experiment), expected)
    scaling = train(experiment).state.target_scaling
    assert_close([scaling.mean, scaling.scale], [R[training].mean(0), R[training].std(0)])


def test_test_points_have_no_effect_on_training():
    test = np.array(data_of(regression()).test)[:, None]
    spoilt = regression(X + 100 * test, R - 100 * test)
    assert train(spoilt, epochs=5).state == train(regression(), epochs=5).state


def test_outputs_and_errors_are_in_the_users_units():
    x, r = 1000 + 50 * X, R * [1e4, 0.01] + 7
    experiment = regression(x, r)
    result = train(experiment, epochs=20, views={"data": True})
    y, test = np.array(predict(experiment, result.state, inputs=x).outputs), result.data.test
    metrics = result.frames[0].metrics
    assert metrics.test_error == pytest.approx(0.5 * ((r - y)[test] ** 2).sum(axis=1).mean())
    r2 = r2_score(r[test], y[test], multioutput="variance_weighted")
    assert metrics.test_r2 == pytest.approx(r2)

    unscaled = predict(regression(), train(regression(), epochs=20).state, inputs=X).outputs
    assert_close((y - 7) / [1e4, 0.01], unscaled, 1e-9)


def test_adding_a_far_point_does_not_move_the_scaling():
    state = train(regression(), epochs=1).state
    more = regression([*X, [900] * 3], [*R, [900] * 2], test_fraction=0)
    after = train(more, state, epochs=1).state
    assert after.feature_scaling == state.feature_scaling != train(more).state.feature_scaling
    assert after.target_scaling == state.target_scaling


@given(
    labels=st.lists(st.integers(0, 3), min_size=1, max_size=60),
    added=st.lists(st.integers(0, 5), min_size=1, max_size=30),
    fraction=st.floats(0, 0.9),
)
def test_adding_points_does_not_reshuffle_a_split_that_shares_out_each_class(
    labels, added, fraction
):
    before, after = (
        data_of(Experiment(data=points(np.zeros((len(r), 1)), r), test_fraction=fraction)).test
        for r in (labels, labels + added)
    )
    assert after[: len(labels)] == before
    for k in set(labels):
        held_out = np.array(before)[np.equal(labels, k)]
        assert abs(held_out.sum() - fraction * len(held_out)) <= 1
        assert not held_out.all()


def test_a_given_split_replaces_the_random_one():
    test = [True, False, True]
    experiment = Experiment(data=points([[0], [1], [2]], [0, 1, 0], test=test), test_fraction=0)
    assert data_of(experiment).test == test
