"""Gaussian classifiers, against scikit-learn and SciPy."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.stats import multivariate_normal
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression

from perceptarium import Experiment, InvalidInputError, train


def study(inputs, targets, marker=None, data=None, **options):
    points = {"kind": "points", "inputs": np.array(inputs).tolist(), "targets": list(targets)}
    experiment = Experiment(data=points | (data or {}), test_fraction=0)
    result = train(experiment, epochs=0, studies={"gaussians": options}, marker=marker)
    return result.frames[0].studies.gaussians


def sample(dimension):
    """Overlapping classes of unequal size and shape."""
    random = np.random.default_rng(dimension)
    shapes = np.eye(dimension) + 0.3 * random.normal(size=(2, dimension, dimension))
    zeros, ones = (
        random.normal(size=(n, dimension)) @ s for n, s in zip((70, 40), shapes, strict=True)
    )
    return np.vstack([zeros, 1.5 * ones + 0.8]), [0] * 70 + [1] * 40


def priors(prior):
    return prior and [1 - prior, prior]


@pytest.mark.parametrize("prior", [None, 0.1])
@pytest.mark.parametrize("dimension", [1, 2, 5])
def test_a_shared_covariance_is_linear_discriminant_analysis(dimension, prior):
    x, r = sample(dimension)
    found = study(x, r, x[0].tolist(), prior=prior)
    theirs = LinearDiscriminantAnalysis(priors=priors(prior)).fit(x, r)
    assert_allclose(found.bayes.weights, [*theirs.intercept_, *theirs.coef_[0]], rtol=1e-9)
    assert_allclose(found.bayes.posterior, theirs.predict_proba(x)[0, 1], rtol=1e-9)
    assert found.predicted == theirs.predict(x).tolist()
    assert found.bayes.accuracy == theirs.score(x, r)


@pytest.mark.parametrize("prior", [None, 0.8])
@pytest.mark.parametrize("dimension", [1, 2, 5])
def test_separate_covariances_are_quadratic_discriminant_analysis(dimension, prior):
    x, r = sample(dimension)
    found = study(x, r, x[0].tolist(), covariance="separate", prior=prior)
    theirs = QuadraticDiscriminantAnalysis(priors=priors(prior), store_covariance=True).fit(x, r)
    places = np.linspace(*found.section.ends, len(found.section.distances))
    assert_allclose(found.section.posterior, theirs.predict_proba(places)[:, 1], atol=1e-9)
    assert found.predicted == theirs.predict(x).tolist()
    assert found.bayes.weights is None
    for ours, mean, spread in zip(found.classes, theirs.means_, theirs.covariance_, strict=True):
        assert_allclose(ours.covariance, spread)
        assert_allclose(np.transpose(ours.axes) @ ours.axes, spread)
        assert_allclose(ours.likelihood, multivariate_normal(mean, spread).pdf(x[0]))


def test_the_boundary_is_drawn_where_the_posterior_is_a_half():
    x, r = sample(2)
    starts = study(x, r, covariance="separate").regions.boundary[:2].T
    assert len(starts) > 50
    assert_allclose(QuadraticDiscriminantAnalysis().fit(x, r).predict_proba(starts), 0.5, atol=0.01)


@pytest.mark.parametrize("dimension", [1, 2, 5])
def test_the_logistic_fit_comes_close_to_the_maximum_likelihood_weights(dimension):
    x, r = sample(dimension)
    theirs = LogisticRegression(C=1e12, tol=1e-10).fit(x, r)
    expected = [*theirs.intercept_, *theirs.coef_[0]]
    assert_allclose(study(x, r).logistic.weights, expected, rtol=0.002)


def test_held_out_points_are_not_fitted():
    found = study([[-1], [1], [2], [4], [90]], [0, 0, 1, 1, 0], data={"test": [False] * 4 + [True]})
    assert (found.bayes.weights, found.predicted) == ([-4.5, 3], [0, 0, 1, 1, 1])


def test_the_units_of_the_inputs_do_not_matter():
    x, r = sample(2)
    units = [1e-9, 1e9]
    for covariance in ("shared", "separate"):
        plain = study(x, r, [1, 1], covariance=covariance)
        scaled = study(x * units, r, units, covariance=covariance)
        assert scaled.bayes.posterior == pytest.approx(plain.bayes.posterior)


FLAT_CLASS = [[0, 0], [1, 0], [0, 1], [3, 3], [4, 4], [5, 5]], [0, 0, 0, 1, 1, 1]


def test_one_flat_class_can_share_a_covariance_but_not_have_its_own():
    theirs = LinearDiscriminantAnalysis().fit(*FLAT_CLASS)
    assert_allclose(study(*FLAT_CLASS).bayes.weights[1:], theirs.coef_[0])
    with pytest.raises(InvalidInputError, match="class 1's covariance is singular"):
        study(*FLAT_CLASS, covariance="separate")


@pytest.mark.parametrize(
    ("inputs", "targets", "cause"),
    [
        ([], [], "a training point in each class"),
        ([[0], [1]], [1, 1], "a training point in each class"),
        ([[0], [1], [2]], [0, 1, 2], "exactly two classes"),
        ([[0, 0], [1, 2]], [0, 1], "singular"),
        ([[0.1 * t, 0.3 * t] for t in range(6)], [0, 1] * 3, "singular"),
        ([[t, 0.1] for t in range(6)], [0, 1] * 3, "singular"),
        (np.eye(21), [0, 1, 1] * 7, "at most 20 inputs"),
        (np.ones((10_002, 1)), [0, 1] * 5001, "at most 10,000 points"),
    ],
)
def test_what_cannot_be_fitted_is_refused(inputs, targets, cause):
    with pytest.raises(InvalidInputError, match=rf"studies\.gaussians: .*{cause}"):
        study(inputs, targets)


NUMBERS = st.floats(-5, 5) | st.sampled_from([0, 1, 1e30, -1e30, 1e-90, 1e-300])
PLACES = st.lists(NUMBERS, min_size=2, max_size=2)


@given(st.lists(PLACES, min_size=6, max_size=10), PLACES, st.sampled_from(["shared", "separate"]))
def test_any_points_give_a_probability_or_a_refusal(inputs, marker, covariance):
    try:
        found = study(inputs, [t % 2 for t in range(len(inputs))], marker, covariance=covariance)
    except InvalidInputError:
        return
    assert 0 <= found.bayes.posterior <= 1
    assert np.isfinite(found.regions.boundary).all()
    assert np.isfinite(found.regions.classes).all()
