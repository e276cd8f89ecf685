import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptarium import InvalidInputError
from tests.engine.studies.lone_unit import study

BOUNDS = [(-4, 4), (-3, 3)]


def test_weights_go_by_name_and_a_term_that_is_off_has_none():
    found = study("basis", [9, 1, 2, 3], terms=["x1*x2", "sin(x1)", "x2"])
    assert (found.weights, found.count, found.wanted) == ([0, 3, 0, 0, 1], 3, None)


def test_maps_hold_each_term_with_rows_running_up_the_second_input():
    maps = study("basis", [0, 1, 1], bounds=BOUNDS).maps
    assert maps[:, 0, -1].tolist() == [4, -3, 16, 9, -12]


@given(st.floats(1, 2.5))
def test_a_wanted_circle_has_its_radius(radius):
    options = {"wanted": [-(radius**2), 0, 0, 1, 1, 0]}
    x, y, *_ = study("basis", [0, 1, 1], options, bounds=BOUNDS).wanted
    assert len(x) > 20
    assert np.hypot(x, y) == pytest.approx(radius, abs=0.01)


def test_three_inputs_and_hidden_layers_are_refused():
    with pytest.raises(InvalidInputError, match="two inputs"):
        study("basis", [0, 1, 1, 1])
    with pytest.raises(InvalidInputError, match="no hidden layers"):
        study("basis", [0, 1, 1], model={"hidden": [2]})
