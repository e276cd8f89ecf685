import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptarium import InvalidInputError
from tests.engine.studies.lone_unit import TENTHS, study


def area(outline):
    corners = np.array(outline)
    return np.linalg.norm(np.cross(corners, np.roll(corners, 1, axis=0)).sum(axis=0)) / 2


@pytest.mark.parametrize(
    ("weights", "corners", "size"),
    [
        ([0, 1, 1, 1], 6, 3 * 3**0.5),  # a regular hexagon of side √2
        ([0, 0, 0, 1], 4, 4),
        ([-1, 0, 0, 1], 4, 4),  # a face of the cube
        ([0, 1, -1, 0], 4, 4 * 2**0.5),  # through two opposite edges
        ([-2, 1, 1, 1], 3, 3**0.5 / 2),
    ],
)
def test_known_cuts_of_a_cube_come_in_order_round_their_edge(weights, corners, size):
    outline = study("plane", weights, {"reach": 1}).outline
    assert (len(outline), area(outline)) == (corners, pytest.approx(size))


@pytest.mark.parametrize("weights", [[99, 1, 1, 1], [0, 0, 0, 0], [-15, 1, 1, 1]])
def test_a_plane_that_misses_or_only_touches_the_cube_has_no_outline(weights):
    assert study("plane", weights).outline == []


@given(st.lists(TENTHS, min_size=4, max_size=4))
def test_every_corner_is_on_the_plane_and_on_the_cube(weights):
    for corner in study("plane", weights).outline:
        assert np.dot(weights, [1, *corner]) == pytest.approx(0, abs=1e-9)
        assert np.abs(corner).max() == pytest.approx(5)


def test_two_inputs_are_refused():
    with pytest.raises(InvalidInputError, match="three features"):
        study("plane", [0, 1, 1])
