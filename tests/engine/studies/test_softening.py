import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import expit

from perceptarium import InvalidInputError, train
from tests.engine.specs import generated

BOUNDS = [[-1, 1], [-1, 1]]
# The output fires in the quadrant where both inputs are positive.
CORNER = [[[0, 1, 0], [0, 0, 1]], [[-1.5, 1, 1]]]


def steps(weights):
    model = {"kind": "perceptron", "weights": weights}
    return generated("and", model=model, features={"scaling": "none"})


def look(experiment, width):
    studies = {"softening": {"width": width}}
    result = train(experiment, epochs=0, studies=studies, views={"bounds": BOUNDS})
    assert result.state == train(experiment, epochs=0).state
    return result.frames[0].studies.softening


def test_a_corner_rounds_off_as_the_sigmoids_say():
    x1, x2 = np.meshgrid(*[np.linspace(-1, 1, 200)] * 2)
    y = expit((expit(x1 / 0.2) + expit(x2 / 0.2) - 1.5) / 0.2)
    found = look(steps(CORNER), 0.2)
    assert np.allclose(found.grid.outputs[0], y)
    assert found.moved == pytest.approx(100 * np.mean((y > 0.5) != ((x1 > 0) & (x2 > 0))))
    assert found.moved > 1


def test_with_no_width_the_steps_stay():
    found = look(steps(CORNER), 0)
    assert (found.moved, found.mistakes, set(found.values)) == (0, 0, {0, 1})


@settings(max_examples=15)
@given(st.integers(0, 1000), st.floats(0, 100))
def test_a_lone_units_boundary_never_moves(seed, width):
    weights = np.random.default_rng(seed).normal(size=(1, 1, 3)).tolist()
    assert look(steps(weights), width).moved == 0


@pytest.mark.parametrize(
    ("name", "model"),
    [
        ("and", {}),
        ("blobs", {"kind": "perceptron"}),
        ("and", {"kind": "perceptron", "hidden": [99]}),
    ],
)
def test_smooth_units_more_classes_and_large_networks_are_refused(name, model):
    with pytest.raises(InvalidInputError, match="this study needs"):
        look(generated(name, model=model), 1)
