import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit

from perceptarium import InvalidInputError, predict, train


def curve(x, r, units=8, **data):
    return {
        "task": "regression",
        "data": {"kind": "points", "inputs": [[at] for at in x], "targets": list(r), **data},
        "test_fraction": 0,
        "features": {"scaling": "none"},
        "model": {"hidden": [units]},
    }


def found(experiment, marker=None, **options):
    result = train(experiment, epochs=0, studies={"bumps": options}, marker=marker)
    return result.frames[0].studies.bumps


def test_a_tent_in_three_strips_has_the_weights_worked_by_hand():
    result = found(curve([0, 1.5, 3], [0, 3, 0], units=6), marker=[1.2], sharpness=6)
    w, v = result.model.weights
    assert w == [[6, 6], [-6, 6], [-6, 6], [-12, 6], [-12, 6], [-24, 6]]
    assert v == [[0, 1, -1, 3, -3, 1, -1]]
    x = np.linspace(0, 3, 601)
    assert result.pair.index == 1
    assert result.pair.curves[2] == pytest.approx(3 * (expit(6 * x - 6) - expit(6 * x - 12)))


@given(st.lists(st.floats(-2, 2), min_size=2, max_size=9), st.sampled_from([2, 6, 32, 256]))
def test_the_worst_error_is_the_real_networks_and_is_bounded_by_the_slope(r, units):
    x = np.linspace(-1, 1, len(r))
    experiment = curve(x, r, units)
    result = found(experiment)
    dense = np.union1d(x, np.linspace(-1, 1, 3073))
    y = predict(experiment | {"model": result.model}, inputs=dense[:, None]).outputs
    error = np.abs(np.interp(dense, x, r) - np.ravel(y)).max()
    assert result.built.error == pytest.approx(error, rel=0.02, abs=1e-3)
    assert result.errors[result.sizes.index(units)] == result.built.error
    steepest, strip = np.abs(np.diff(r) / np.diff(x)).max(), 4 / units
    assert error <= 0.6 * steepest * strip + 0.011


def test_no_size_gets_within_half_of_a_jump():
    assert min(found(curve([0, 0.3, 0.3, 1], [0, 0, 1, 1])).errors) >= 0.5


def test_the_run_is_measured_on_the_same_curve_and_test_points_beyond_it():
    experiment = curve([0, 1, 50], [1, -2, 7], test=[False, False, True])
    result = found(experiment | {"model": {"hidden": [4], "start": "zeros"}})
    assert (result.trained.error, result.trained.x) == (2, 1)
    assert result.beyond.error == pytest.approx(7)


@pytest.mark.parametrize(
    ("experiment", "cause"),
    [
        (curve([1, 1], [0, 1]), "two or more places"),
        (curve([], []), "two or more places"),
        (curve([0, 1], [0, 1e30]), "numbers within"),
        (curve([0, 1], [0, 1], units=1), "one hidden layer"),
        (curve([0, 1], [0, 1]) | {"task": "classification"}, "regression"),
        (curve(range(2001), range(2001)), "2,000 points"),
    ],
)
def test_what_is_no_curve_is_refused(experiment, cause):
    with pytest.raises(InvalidInputError, match=cause):
        found(experiment)
