import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptarium import Experiment, InvalidInputError, train

SINE = Experiment(data={"kind": "generated", "name": "sine", "count": 30}, model={"hidden": [3]})
# Each epoch halves the bias's distance from 1, so after n of them y = 1 − 2⁻ⁿ.
HALVING = Experiment(
    task="regression",
    data={"kind": "points", "inputs": [[0], [0]], "targets": [1, 0.75], "test": [False, True]},
    features={"scaling": "none"},
    model={"weights": [[[0, 0]]]},
    training={"learning_rate": 0.5},
)


def study(experiment, until, **options):
    result = train(experiment, epochs=until, studies={"fit_history": options})
    return result.frames[0].studies.fit_history


def test_errors_and_fits_match_a_run_worked_by_hand():
    found = study(HALVING, 3, epochs=[3, 0, 1, 4])
    assert [tuple(dict(entry).values()) for entry in found.errors] == [
        (1, 1 / 4, 1 / 16),
        (2, 1 / 16, 0),
        (3, 1 / 64, 1 / 64),
    ]
    assert (found.present, found.best.epoch) == (found.errors[-1], 2)
    assert (found.epochs, found.fits[:, 0].tolist()) == ([0, 1, 3], [0, 0.5, 0.875])


def test_looking_ahead_leaves_the_run_where_it_is():
    found = study(HALVING, 0, epochs=[4, 5], ahead=4)
    assert (found.present.epoch, found.present.training) == (0, 1)
    assert (found.errors[-1].epoch, found.epochs) == (4, [4])


@settings(max_examples=15)
@given(st.integers(0, 40), st.integers(0, 99), st.sampled_from(["sgd", "adam"]))
def test_an_earlier_fit_is_the_curve_that_the_run_had_then(epoch, seed, optimizer):
    experiment = SINE.patched({"seed": seed, "training": {"optimizer": optimizer}})
    then = train(experiment, epochs=epoch, views={"grid": {"size": 201}}).frames[0]
    assert np.array_equal(study(experiment, 40, epochs=[epoch]).fits, then.grid.outputs)


def test_the_history_stops_where_the_run_diverges():
    found = study(HALVING.patched({"training": {"learning_rate": 1e9}}), 0, epochs=[9], ahead=9)
    assert ([entry.epoch for entry in found.errors], found.epochs) == ([1, 2, 3], [])


def test_with_no_validation_points_there_is_no_best_epoch():
    found = study(SINE.patched({"test_fraction": 0}), 2)
    assert (found.best, found.present.validation) == (None, None)


@pytest.mark.parametrize(
    ("patch", "cause"),
    [
        ({"data": {"count": 0}}, "training point"),
        ({"data": {"count": 100_000}}, "20,000 numbers"),
        ({"model": {"hidden": [256] * 8}}, "10,000 weights"),
        ({"data": {"count": 9000}, "model": {"hidden": [64]}}, "smaller network"),
        ({"data": {"name": "surface"}}, "one x"),
    ],
)
def test_what_cannot_be_replayed_quickly_is_refused(patch, cause):
    with pytest.raises(InvalidInputError, match=cause):
        study(SINE.patched(patch), 0)
