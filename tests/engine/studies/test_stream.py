import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from perceptarium import InvalidInputError, train
from tests.engine.specs import assert_close, bare, data_of, generated, through_json

STUDIES = {"stream": {"window": 5}}
# r = x for five points, and then r = 1 − x.
TURNING = bare(
    [[x] for x in range(5)] * 2,
    [0, 1, 2, 3, 4, 1, 0, -1, -2, -3],
    {"hidden": []},
    "regression",
    batch_size=1,
)
DRIFTING = generated(
    "line",
    {"count": 40, "drift": 1},
    features={"scaling": "none"},
    model={"hidden": []},
    training={"batch_size": 1, "shuffle": False},
)


def study(experiment, updates):
    return train(experiment, updates=updates, studies=STUDIES).frames[-1].studies.stream


def test_each_stretch_has_its_own_line_and_the_first_is_left_behind():
    found = study(TURNING, 10)
    assert_close([stretch.weights for stretch in found.stretches], [[0, 1], [1, -1]])
    assert_close(found.one_off_error, (1 + 1 + 9 + 25 + 49) / 2 / 5)
    bias, slope = train(TURNING, updates=10).state.weights[0][0]
    x = np.arange(5)
    assert_close(found.online_error, np.mean((1 - x - bias - slope * x) ** 2) / 2)


@pytest.mark.parametrize(
    ("updates", "latest"), [(0, [0, 1, 2, 3, 4]), (7, [2, 3, 4, 5, 6]), (12, [7, 8, 9, 0, 1])]
)
def test_the_window_follows_the_run_from_one_epoch_into_the_next(updates, latest):
    assert study(TURNING, updates).latest == latest


def test_drift_tilts_and_lifts_the_line_as_documented():
    data = data_of(generated("line", {"count": 4, "noise": 0, "drift": 2}))
    slopes, biases = np.array([0.8, -1.2, -3.2, -1.2]), np.array([0.3, -0.7, 0.3, 1.3])
    assert_close(data.targets, slopes * np.ravel(data.inputs) + biases)


@settings(max_examples=20, deadline=None)
@given(st.integers(0, 90))
def test_a_split_run_on_drifting_data_equals_an_unsplit_one(split):
    first = through_json(train(DRIFTING, updates=split, studies=STUDIES).state)
    second = train(DRIFTING, first, updates=90 - split, studies=STUDIES)
    assert second.state == train(DRIFTING, updates=90).state
    assert second.frames[-1].studies.stream == study(DRIFTING, 90)


def test_classes_cannot_drift():
    with pytest.raises(ValidationError, match="drift moves regression targets"):
        generated("moons", {"drift": 1})


@pytest.mark.parametrize(
    ("patch", "need"),
    [({"training": {"shuffle": True}}, "shuffle"), ({"data": {"count": 4}}, "at least 5")],
)
def test_a_shuffled_or_short_stream_is_refused(patch, need):
    with pytest.raises(InvalidInputError, match=need):
        study(DRIFTING.patched(patch), 0)
