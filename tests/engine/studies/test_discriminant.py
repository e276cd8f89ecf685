import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptarium import InvalidInputError
from tests.engine.studies.lone_unit import TENTHS, study


def test_a_three_four_five_line_has_its_hand_worked_geometry():
    found = study("discriminant", [-5, 3, 4], marker=[1, 3])
    assert (found.norm, found.offset, found.slope, found.intercept) == (5, 1, -0.75, 1.25)
    assert (found.terms, found.score, found.distance) == ([3, 12], 10, 2)
    assert found.crossing == pytest.approx(5 / 3)
    assert found.foot == pytest.approx([-0.2, 1.4])
    assert found.centre == pytest.approx([0.6, 0.8])


def test_a_vertical_line_has_a_crossing_and_distances_but_no_slope():
    found = study("discriminant", [-2, 2, 0], marker=[-2, 7])
    assert (found.slope, found.intercept, found.crossing, found.distance) == (None, None, 1, -3)


def test_zero_weights_have_a_score_but_no_boundary():
    found = study("discriminant", [3, 0, 0])
    assert found.score == 3
    assert (found.distance, found.foot, found.offset, found.centre) == (None,) * 4


@given(st.lists(TENTHS, min_size=7, max_size=7).filter(lambda numbers: any(numbers[1:4])))
def test_the_foot_is_on_the_boundary_and_as_far_away_as_the_distance_says(numbers):
    bias, w, x = numbers[0], np.array(numbers[1:4]), np.array(numbers[4:])
    found = study("discriminant", numbers[:4], marker=numbers[4:])
    assert w @ found.foot + bias == pytest.approx(0, abs=1e-9)
    assert np.linalg.norm(x - found.foot) == pytest.approx(abs(found.distance), abs=1e-9)
    assert found.slope is None


def test_hidden_layers_and_a_marker_of_the_wrong_length_are_refused():
    with pytest.raises(InvalidInputError, match="no hidden layers"):
        study("discriminant", [0, 1, 1], model={"hidden": [2]})
    with pytest.raises(InvalidInputError, match="one for each input"):
        study("discriminant", [0, 1, 1], marker=[1])
