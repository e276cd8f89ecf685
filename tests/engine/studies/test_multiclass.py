"""The four rules for K classes, against hand calculation and scikit-learn."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier

from perceptarium import Experiment, InvalidInputError, predict, train

# g₀ = x₁, g₁ = x₂, and g₂ = −1 − x₁ − x₂
WEIGHTS = [[[0, 1, 0], [0, 0, 1], [-1, -1, -1]]]
PLAIN = {"test_fraction": 0, "features": {"scaling": "none"}, "model": {"hidden": []}}


def points(inputs, targets):
    data = {"kind": "points", "inputs": np.array(inputs).tolist(), "targets": list(targets)}
    return Experiment(data=data, **PLAIN)


BY_HAND = points([[2, -1], [1, 2], [-2, -2]], [0, 1, 2]).patched({"model": {"weights": WEIGHTS}})
LABELS = np.arange(120) % 4
INPUTS = np.random.default_rng(0).normal(size=(120, 2)) + np.c_[LABELS % 2, LABELS // 2] * 1.5
OVERLAPPING = points(INPUTS, LABELS.tolist())


def study(experiment, marker=None, views=None, **options):
    studies = {"multiclass": options}
    result = train(experiment, epochs=0, studies=studies, marker=marker, views=views)
    return result.frames[0].studies.multiclass


@pytest.mark.parametrize(
    ("marker", "firing", "thresholds", "largest"),
    [
        ([2, -1], 1, 0, 0),
        ([1, 2], 2, None, 1),
        ([-0.5, -0.4], 0, None, 2),
        ([0, 1], 1, 1, 1),  # a score of exactly 0 does not fire
        ([0, 0], 0, None, 0),
    ],
)
def test_thresholds_need_one_unit_to_fire_and_the_largest_score_does_not(
    marker, firing, thresholds, largest
):
    found = study(BY_HAND, marker, rule="thresholds")
    assert (found.positive, found.choice) == (firing, thresholds)
    assert study(BY_HAND, marker, rule="largest").choice == largest


def test_undecided_points_count_as_wrong_and_undecided_places_are_mapped():
    found = study(BY_HAND, views={"bounds": [[-2, 2], [-2, 2]]}, rule="thresholds")
    assert (found.predicted, found.accuracy) == ([0, -1, 2], 2 / 3)
    # Of an area of 16, two units fire over 4 + ½ + ½ and none over ½.
    assert found.regions.undecided_share == pytest.approx(5.5 / 16, abs=0.01)
    assert (found.regions.classes.sum(axis=0) + found.regions.undecided[0] == 1).all()
    assert found.regions.classes[:, 0, -1].tolist() == [1, 0, 0]
    x1, x2 = found.regions.boundary[:2]
    assert np.abs([x1, x2, 1 + x1 + x2]).min(axis=0).max() < 0.02


def test_softmax_is_each_exponential_over_their_total():
    found = study(BY_HAND, [np.log(2), np.log(3)], rule="softmax")
    exponentials = np.array([2, 3, 1 / (6 * np.e)])
    assert_allclose(found.exponentials, exponentials)
    assert_allclose(found.probabilities, exponentials / exponentials.sum())
    assert found.regions.undecided is None


def test_softmax_survives_scores_whose_exponentials_overflow():
    found = study(BY_HAND, [1e30, 0], rule="softmax")
    assert (found.probabilities, found.exponentials) == ([1, 0, 0], None)


def test_the_study_follows_a_run_with_scaling_and_product_terms():
    experiment = OVERLAPPING.patched({"features": {"scaling": "standard", "degree": 2}})
    studies = {"multiclass": {"rule": "softmax"}}
    result = train(experiment, epochs=6, frames=3, studies=studies, marker=[1, 0.5])
    for frame in result.frames:
        assert frame.studies.multiclass.accuracy == frame.metrics.train_accuracy
    expected = predict(experiment, result.state, inputs=[[1, 0.5]]).outputs[0]
    assert_allclose(result.frames[-1].studies.multiclass.probabilities, expected)


def test_the_fitted_rules_agree_with_scikit_learn():
    found, unpenalised = study(OVERLAPPING, compare=True), LogisticRegression(C=1e12, tol=1e-10)
    rest = OneVsRestClassifier(unpenalised).fit(INPUTS, LABELS)
    firing = rest.decision_function(INPUTS) > 0
    wins = np.zeros((120, 4))
    for i, j in combinations(range(4), 2):
        seen = np.isin(LABELS, [i, j])
        wins[range(120), unpenalised.fit(INPUTS[seen], LABELS[seen]).predict(INPUTS)] += 1
    assert {rule: fit.predicted for rule, fit in found.compared.items()} == {
        "thresholds": np.where(firing.sum(axis=1) == 1, firing.argmax(axis=1), -1).tolist(),
        "largest": rest.predict(INPUTS).tolist(),
        "pairwise": np.where(wins.max(axis=1) == 3, wins.argmax(axis=1), -1).tolist(),
        "softmax": unpenalised.fit(INPUTS, LABELS).predict(INPUTS).tolist(),
    }


def test_pairs_that_cannot_be_told_apart_have_no_winner():
    found = study(points([[1, 1]] * 3, [0, 1, 2]), rule="pairwise")
    assert (found.predicted, found.regions.undecided_share) == ([-1] * 3, 1)


def test_only_two_inputs_have_regions():
    found = study(points([[-1], [0], [1]], [0, 1, 2]), rule="pairwise")
    assert (found.predicted, found.regions) == ([0, 1, 2], None)


NUMBERS = st.floats(-5, 5) | st.sampled_from([0, 1e30, -1e30, 1e-300])


@given(st.lists(st.lists(NUMBERS, min_size=2, max_size=2), min_size=3, max_size=6))
def test_the_largest_score_agrees_with_the_thresholds_wherever_they_decide(inputs):
    found = study(points(inputs, [t % 3 for t in range(len(inputs))]), compare=True).compared
    for strict, free in zip(found["thresholds"].predicted, found["largest"].predicted, strict=True):
        assert strict in (free, -1)
        assert free >= 0


@pytest.mark.parametrize(
    ("experiment", "cause"),
    [
        (points([], []), "from 3 to 8 classes"),
        (points([[0, 0]], [8]), "from 3 to 8 classes"),
        (points([[0, 0], [1, 1]], [0, 2]), "a training point in every class"),
        (OVERLAPPING.patched({"model": {"hidden": [2]}}), "no hidden layers"),
        (OVERLAPPING.patched({"features": {"degree": 6}}), "at most 20 features"),
        (points(np.ones((2001, 2)), [0, 1, 2] * 667), "at most 2,000 points"),
    ],
)
def test_what_cannot_be_compared_is_refused(experiment, cause):
    with pytest.raises(InvalidInputError, match=rf"studies\.multiclass: .*{cause}"):
        study(experiment, compare=True)
