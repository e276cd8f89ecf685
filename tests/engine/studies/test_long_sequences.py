import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptarium import InvalidInputError, train
from tests.engine.specs import series

# One unit for "x or z" and one for "x and z", where z is their difference: the parity so far.
PARITY = [[[-10, 20, 20, -20], [-30, 20, 20, -20]], [[-10, 20, -20]]]


def study(data, model=None, **options):
    model = {"kind": "recurrent"} | (model or {})
    experiment = series(data, model=model, features={"scaling": "none"})
    [frame] = train(experiment, epochs=0, studies={"long_sequences": options}).frames
    return frame.studies.long_sequences


def test_a_parity_network_made_by_hand_is_always_right_and_a_window_soon_guesses():
    found = study({"name": "parity"}, {"activation": "sigmoid", "weights": PARITY})
    assert found.own.by_step == [1] * 100
    assert (found.own.weight_count, found.rival.weight_count) == (11, 13)
    assert np.mean(found.rival.by_step[10:]) == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize(("window", "accuracy"), [(3, 0.5), (4, 1)])
def test_the_rival_echoes_only_what_is_in_its_window(window, accuracy):
    found = study({"name": "echo", "lag": 3, "length": 20}, rival_window=window)
    assert found.rival.overall == pytest.approx(accuracy, abs=0.03)


@settings(max_examples=5)
@given(st.integers(1, 12))
def test_a_silent_network_misses_a_sine_by_its_root_mean_square(times):
    found = study({"name": "wave", "length": 20}, {"start": "zeros"}, times=times)
    assert len(found.own.by_step) == 20 * times
    assert found.own.overall == pytest.approx(0.5**0.5)


@pytest.mark.parametrize(
    ("data", "model", "cause"),
    [
        ({"values": [1, 2, 3]}, {}, "a built-in series"),
        ({"name": "parity"}, {"kind": "network"}, "a recurrent network"),
        ({"name": "echo"}, {}, "at most 1,000"),
        ({"name": "parity", "count": 20_000}, {"hidden": [64]}, "fewer steps"),
    ],
)
def test_what_it_cannot_score_is_refused(data, model, cause):
    with pytest.raises(InvalidInputError, match=cause):
        study(data, model)
