import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptarium import Experiment, InvalidInputError, train

X = np.array([[1, 1], [1, 2], [1, 3]])
R = np.array([2, 1.5, 1])
RAVINE = Experiment(
    task="regression",
    data={"kind": "points", "inputs": X[:, 1:].tolist(), "targets": R.tolist()},
    features={"scaling": "none"},
    model={"weights": [[[-3, 0]]]},
    training={"learning_rate": 0.3, "batch_size": None},
)
# E = ½ (1 − w₀)², and each update multiplies 1 − w₀ by 1 − η.
ONE_POINT = RAVINE.patched(
    {"data": {"inputs": [[0]], "targets": [1]}, "model": {"weights": [[[0, 0]]]}}
)


def study(experiment, updates=0, training=None, **options):
    experiment = experiment.patched({"training": training or {}})
    result = train(experiment, updates=updates, studies={"descents": options})
    return result.frames[0].studies.descents


def gradient(w):
    return X.T @ (X @ w - R) / len(R)


def heavy_ball(eta, alpha, updates):
    path, change = [np.array([-3.0, 0])], 0
    for _ in range(updates):
        change = alpha * change - eta * gradient(path[-1])
        path.append(path[-1] + change)
    return np.array(path)


@settings(max_examples=20)
@given(st.floats(0.01, 0.3), st.floats(0, 0.95), st.floats(0, 0.95), st.integers(1, 30))
def test_every_lane_follows_the_momentum_formula(eta, alpha, rival, updates):
    training = {"learning_rate": eta, "momentum": alpha}
    found = study(RAVINE, updates, training, length=30, rivals=[{"momentum": rival}])
    for lane, momentum in zip(found.lanes, (alpha, rival), strict=True):
        path = heavy_ball(eta, momentum, updates)
        assert np.array(lane.path) == pytest.approx(path)
        assert lane.errors == pytest.approx(((path @ X.T - R) ** 2).mean(axis=1) / 2)
    before, now = heavy_ball(eta, alpha, updates)[-2:]
    assert found.step.push == pytest.approx(-eta * gradient(now), abs=1e-9)
    assert found.step.carry == pytest.approx(alpha * (now - before), abs=1e-9)


def test_the_adaptive_rule_is_recorded_and_rivals_keep_their_rates():
    training = {"learning_rate": 0.5, "adaptive": {"every": 2, "increase": 2, "decrease": 0.5}}
    found = study(ONE_POINT, 5, training, rivals=[{}])
    assert [lane.rates for lane in found.lanes] == [[0.5, 0.5, 2.5, 2.5, 1.25, 1.25], [0.5] * 6]
    assert (found.adapting.rises, found.adapting.cuts) == ([2], [4])
    assert found.adapting.errors == (0.25**2 / 2, (0.25 * 1.5**2) ** 2 / 2)
    assert found.adapting.rates == (2.5, 1.25)


@pytest.mark.parametrize(("updates", "times", "winner"), [(0, None, None), (4, None, 1), (5, 5, 1)])
def test_a_finish_is_told_only_once_it_is_reached(updates, times, winner):
    # With η = ½, E = 2^−(2t + 1), which is below 0.001 from t = 5.
    found = study(ONE_POINT, updates, {"learning_rate": 0.5}, rivals=[{"learning_rate": 1}])
    assert (found.lanes[0].finished, found.winner) == (times, winner)


def test_passing_through_the_bottom_on_the_last_update_is_no_finish():
    found = study(ONE_POINT, 0, {"learning_rate": 1, "momentum": 0.9}, length=1, whole=True)
    assert (found.lanes[0].errors, found.lanes[0].finished) == ([0.5, 0], None)


def test_a_rival_that_diverges_stops_and_the_race_goes_on_to_its_length():
    found = study(RAVINE, 500, length=40, rivals=[{"learning_rate": 1e12}])
    assert [(len(lane.path), lane.diverged) for lane in found.lanes] == [(41, False), (3, True)]


@pytest.mark.parametrize(
    ("patch", "options", "cause"),
    [
        ({"training": {"optimizer": "adam"}}, {"rivals": [{"momentum": 0.5}]}, "belongs to sgd"),
        ({}, {"places": [[1, 0, 0], [2, 0, 0]]}, "a weight at"),
        ({"data": {"kind": "generated", "name": "sine", "count": 9000}}, {}, "shorter race"),
        ({"data": {"kind": "generated", "name": "sine", "count": 0}}, {}, "training point"),
    ],
)
def test_an_impossible_or_long_race_is_refused(patch, options, cause):
    with pytest.raises(InvalidInputError, match=cause):
        study(RAVINE.patched(patch), **{"rivals": [{}]} | options)
