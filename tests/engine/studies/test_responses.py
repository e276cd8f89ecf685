import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit

from perceptarium import InvalidInputError
from tests.engine.studies.lone_unit import study


@given(
    st.lists(st.integers(-9, 9), min_size=5, max_size=5), st.sampled_from(["network", "perceptron"])
)
def test_three_outputs_come_from_one_sum_whatever_the_model(numbers, kind):
    weights, marker = numbers[:3], numbers[3:]
    found = study("responses", weights, marker=marker, model={"kind": kind, "weights": [[weights]]})
    a = np.dot(weights, [1, *marker])
    assert (found.linear, found.step, found.sigmoid) == (a, a > 0, pytest.approx(expit(a)))


def test_maps_run_along_the_first_input_and_up_the_second():
    maps = study("responses", [-1, 3, -2], bounds=[(0, 1), (0, 1)]).maps
    assert maps[:, 0, -1] == pytest.approx([2, 1, expit(2)])
    assert maps[:, -1, 0] == pytest.approx([-3, 0, expit(-3)])


def test_the_miss_is_the_worst_point_for_the_chosen_output():
    inputs = [[0, 0], [1, 1]]
    assert study("responses", [-2.5, 5, 5], inputs=inputs).miss == pytest.approx(expit(-2.5))
    assert study("responses", [-2.5, 5, 5], {"output": "step"}, inputs=inputs).miss == 0


def test_no_points_have_no_miss():
    assert study("responses", [0, 1, 1], data={"kind": "generated", "name": "empty"}).miss is None


@pytest.mark.parametrize(
    ("weights", "patch", "cause"),
    [
        ([0, 1, 1, 1], {}, "two inputs"),
        ([0, 1, 1], {"task": "regression"}, "classification"),
        ([0, 1, 1], {"model": {"hidden": [2]}}, "no hidden layers"),
    ],
)
def test_anything_but_one_classifying_unit_on_a_plane_is_refused(weights, patch, cause):
    with pytest.raises(InvalidInputError, match=cause):
        study("responses", weights, **patch)
