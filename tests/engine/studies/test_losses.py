import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptarium import InvalidInputError, predict, train
from tests.engine.specs import data_of, generated

MOONS = generated("moons", model={"hidden": [3]}, test_fraction=0)


def look(experiment=MOONS, **options):
    return train(experiment, epochs=0, studies={"losses": options}).frames[0].studies.losses


def test_the_values_where_y_is_a_fifth():
    found = look(score=-math.log(4))
    entropy, squared = found.cross_entropy, found.squared
    assert (found.output, found.ratio) == pytest.approx((0.2, 6.25))
    assert (entropy.error, entropy.signal) == pytest.approx((math.log(5), 0.8))
    assert (squared.error, squared.signal) == pytest.approx((0.32, 0.128))


@given(st.floats(-9, 9))
def test_a_signal_is_its_errors_slope(score):
    below, here, above = (look(score=score + shift) for shift in (-1e-4, 0, 1e-4))
    for loss in ("cross_entropy", "squared"):
        fall = (getattr(below, loss).error - getattr(above, loss).error) / 2e-4
        assert getattr(here, loss).signal == pytest.approx(fall, abs=1e-7)


def test_the_points_signals_follow_the_runs_own_loss():
    data = data_of(MOONS)
    y, r = np.ravel(predict(MOONS, inputs=data.inputs).outputs), np.array(data.targets)
    assert look().point_signals == pytest.approx(abs(r - y))
    squared = look(MOONS.patched({"model": {"loss": "squared"}}))
    assert squared.point_signals == pytest.approx(abs(r - y) * y * (1 - y))
    assert [score > 0 for score in squared.point_scores] == list((y > 0.5) == r)


@pytest.mark.parametrize("name", ["blobs", "sine", "empty", "checkerboard"])
def test_other_outputs_no_points_and_too_many_are_refused(name):
    with pytest.raises(InvalidInputError, match="this study needs"):
        look(generated(name, test_fraction=0))
