import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.neighbors import KNeighborsClassifier

import perceptarium
from perceptarium import Experiment, InvalidInputError


def study(data, k, marker=None):
    asked = {"views": {"bounds": [(-5, 5), (-3, 4)], "data": True}, "marker": marker}
    studies = {"neighbours": {"k": k}}
    result = perceptarium.train(Experiment(data=data), epochs=0, studies=studies, **asked)
    return result.frames[-1].studies.neighbours, result.data


def points(inputs, targets):
    return {"kind": "points", "inputs": inputs, "targets": targets}


@pytest.mark.parametrize("k", [1, 5, 21])
def test_votes_accuracies_and_regions_are_scikit_learns(k):
    found, data = study({"kind": "generated", "name": "overlapping", "count": 100}, k, [0.3, -1])
    inputs, targets, test = map(np.array, (data.inputs, data.targets, data.test))
    oracle = KNeighborsClassifier(k).fit(inputs[~test], targets[~test])
    assert found.vote.posteriors == pytest.approx(oracle.predict_proba([[0.3, -1]])[0])
    distances, rows = oracle.kneighbors([[0.3, -1]])
    assert [voter.input for voter in found.voters] == inputs[~test][rows[0]].tolist()
    assert found.radius == pytest.approx(distances.max())
    assert found.train_accuracy == oracle.score(inputs[~test], targets[~test])
    assert found.test_accuracy == oracle.score(inputs[test], targets[test])
    size = len(found.regions.classes[1])
    across, up = np.meshgrid(np.linspace(-5, 5, size), np.linspace(-3, 4, size))
    expected = oracle.predict_proba(np.c_[across.ravel(), up.ravel()])[:, 1]
    assert found.regions.classes[1].ravel() == pytest.approx(expected)


def test_conflicting_duplicates_tie_everywhere():
    found, _ = study(points([[1, 1], [1, 1]], [0, 1]), k=1)
    assert (found.vote.outcome, found.vote.leaders) == ("tie", [0, 1])
    assert (found.regions.undecided_share, found.train_accuracy) == (1, 0)


def test_with_no_points_nothing_is_chosen():
    found, _ = study(points([], []), k=3)
    assert (found.vote.outcome, found.train_accuracy) == ("empty", None)
    assert found.regions.undecided_share == 1


@settings(max_examples=15, deadline=None)
@given(st.lists(st.tuples(*[st.floats(-1e30, 1e30)] * 2), max_size=6), st.integers(1, 8))
def test_at_least_k_points_vote_if_there_are_that_many(inputs, k):
    found, _ = study(points(inputs, [t % 3 for t in range(len(inputs))]), k)
    assert min(k, len(inputs)) <= found.vote.total == len(found.voters)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (points([[1], [2]], [0, 1]), "classes and two inputs"),
        ({"kind": "generated", "name": "surface"}, "classes and two inputs"),
        ({"kind": "generated", "name": "moons", "count": 1001}, "at most 1,000 points"),
    ],
)
def test_what_it_cannot_handle_is_refused(data, cause):
    with pytest.raises(InvalidInputError, match=cause):
        study(data, k=3)
