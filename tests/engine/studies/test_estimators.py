import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.neighbors import KernelDensity, KNeighborsClassifier, RadiusNeighborsClassifier

import perceptarium
from perceptarium import Experiment, InvalidInputError

METHODS = ("histogram", "naive", "kernel", "neighbours")
RANDOM = np.random.default_rng(0)
XS, LABELS = RANDOM.uniform(0, 10, 40), RANDOM.integers(0, 3, 40)
LINE = np.linspace(0, 10, 1000)[:, None]


def study(xs, labels, query=5, **options):
    data = {"kind": "points", "inputs": [[x] for x in xs], "targets": list(map(int, labels))}
    experiment = Experiment(data=data | {"input_names": ["x"]}, test_fraction=0)
    asked = {"studies": {"estimators": options}, "views": {"bounds": [(0, 10)]}, "marker": [query]}
    return perceptarium.train(experiment, epochs=0, **asked).frames[-1].studies.estimators


@pytest.mark.parametrize("h", [0.2, 1, 3])
def test_kernel_scores_are_scikit_learns_densities_times_the_priors(h):
    found = study(XS, LABELS, method="kernel", width=h)
    for i in range(3):
        own = XS[i == LABELS, None]
        density = np.exp(KernelDensity(bandwidth=h).fit(own).score_samples([*LINE, [5]]))
        expected = density * len(own) / len(XS)
        assert [*found.curves[i], found.kernel.scores[i]] == pytest.approx(expected, abs=1e-12)
    scores = np.array(found.kernel.scores)
    assert found.kernel.posteriors == pytest.approx(scores / scores.sum())


@pytest.mark.parametrize("k", [1, 4, 9, 40])
def test_neighbours_shares_are_scikit_learns(k):
    found = study(XS, LABELS, method="neighbours", k=k)
    oracle = KNeighborsClassifier(k).fit(XS[:, None], LABELS)
    assert np.transpose(found.curves) == pytest.approx(oracle.predict_proba(LINE))
    assert found.neighbours.posteriors == pytest.approx(oracle.predict_proba([[5]])[0])


def test_the_naive_estimator_is_a_radius_vote_and_the_histogram_is_numpys():
    found = study(XS, LABELS, width=3, origin=0.5)
    oracle = RadiusNeighborsClassifier(1.5).fit(XS[:, None], LABELS)
    assert found.naive.posteriors == pytest.approx(oracle.predict_proba([[5]])[0])
    counts = [np.histogram(XS[i == LABELS], [0.5, 3.5, 6.5])[0][1] for i in range(3)]
    assert found.histogram.votes == counts
    assert found.histogram.scores == pytest.approx(np.array(counts) / (40 * 3))
    assert found.histogram.window == (3.5, 6.5)


def test_decimals_on_an_edge_fall_as_they_would_on_paper():
    assert study([0.2, 0.3, 0.4], [0, 1, 0], 0.35, width=0.1).histogram.weights == [0, 1, 0]
    found = study([4.4, 5.6, 9], [0, 1, 1], width=1.2, k=1)
    assert (found.naive.outcome, found.naive.posteriors) == ("empty", None)
    assert (found.neighbours.outcome, found.neighbours.weights) == ("tie", [1, 1, 0])


def test_conflicting_duplicates_tie_and_no_points_are_empty_by_every_method():
    for xs, labels, outcome in (([5, 5], [0, 1], "tie"), ([], [], "empty")):
        found = study(xs, labels, k=1)
        assert {getattr(found, method).outcome for method in METHODS} == {outcome}
        assert found.unanimous is None


def test_a_kernel_too_narrow_to_represent_still_chooses_the_nearest_class():
    kernel = study([0, 9], [0, 1], width=0.01).kernel
    assert (kernel.votes, kernel.chosen) == ([0, 0], 1)


def test_stretches_name_each_class_and_the_ties_and_gaps_between():
    found = study([2, 3], [0, 1], method="naive", width=2)
    outcomes = [(None, True), (0, False), (None, False), (1, False), (None, True)]
    assert [(part.chosen, part.empty) for part in found.stretches] == outcomes
    assert [part.end for part in found.stretches] == pytest.approx([1, 2, 3, 4, 10], abs=0.01)
    assert found.changes == 1


@settings(max_examples=30, deadline=None)
@given(st.lists(st.tuples(st.floats(-1e30, 1e30), st.integers(0, 2)), max_size=8), st.floats(0, 10))
def test_the_order_of_the_rows_never_changes_an_answer(rows, query):
    forwards, backwards = (
        study([x for x, _ in part], [r for _, r in part], query) for part in (rows, rows[::-1])
    )
    for method in METHODS:
        assert getattr(forwards, method).leaders == getattr(backwards, method).leaders


@pytest.mark.parametrize("name", ["xor", "line"])
def test_two_inputs_or_no_classes_are_refused(name):
    experiment = Experiment(data={"kind": "generated", "name": name})
    with pytest.raises(InvalidInputError, match="classes and one input"):
        perceptarium.train(experiment, studies={"estimators": {}})


def test_too_many_points_are_refused():
    with pytest.raises(InvalidInputError, match="at most 1,000"):
        study(range(1001), [0] * 1001)
