import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptarium import InvalidInputError
from tests.engine.studies.lone_unit import TENTHS, study

TERMS = ["x1", "x2", "x1^2", "x2^2"]
BOUNDS = [(-5, 5), (-5, 5)]


def test_a_tilted_plane_cuts_the_bowl_above_a_circle():
    # (x₁ − 1.5)² + x₂² = 2.5²
    found = study("lift", [-4, -3, 0, 1, 1], terms=TERMS, inputs=[[1, 2], [3, 4]], bounds=BOUNDS)
    assert found.heights == [5, 25]
    assert found.plane == [[-5, -5, -11], [5, -5, 19], [5, 5, 19], [-5, 5, -11]]
    assert (found.surface[0, 0, 0], found.surface[0, 20, 20]) == (50, 0)
    for x, y, height in (found.cut[:3], found.cut[3:]):
        assert len(x) > 20
        assert np.hypot(x - 1.5, y) == pytest.approx(2.5, abs=0.01)
        assert height == pytest.approx(x**2 + y**2, abs=0.03)


@given(st.lists(TENTHS, min_size=5, max_size=5))
def test_the_height_above_the_plane_is_the_score(weights):
    found = study("lift", weights, terms=TERMS, inputs=[[5, -5], [0, 0]], bounds=BOUNDS)
    score = np.dot(weights, [1, 5, -5, 25, 25])
    assert found.heights[0] - found.plane[1][2] == pytest.approx(score, abs=1e-9)


@pytest.mark.parametrize(
    ("patch", "cause"),
    [
        ({"features": {"scaling": "standard"}}, "scaling"),
        ({"model": {"hidden": [2]}}, "no hidden layers"),
        ({"inputs": [[0, 0]] * 5001}, "at most 5,000"),
    ],
)
def test_what_cannot_be_lifted_is_refused(patch, cause):
    with pytest.raises(InvalidInputError, match=cause):
        study("lift", [0, 1, 1], **patch)
