import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptarium import InvalidInputError, train
from tests.engine.specs import AND, CORNERS, generated
from tests.engine.studies.threshold_unit import ROWS, found, perceptron


def test_a_correction_worked_by_hand():
    step = found("correction", perceptron([[2, 2]], [0], (1, 0, 0)))
    assert (step.x, step.r, step.y, step.squared_length) == ([1, 2, 2], 0, 1, 9)
    assert (step.change, step.new_w) == ([-0.5, -1, -1], [0.5, -1, -1])
    assert (step.score, step.new_score, step.right_after) == (1, -3.5, True)
    assert np.cos(np.radians([step.angle, step.new_angle])) == pytest.approx([1 / 3, -7 / 9])
    assert step.arrows.w == pytest.approx([1 / 3, 8**0.5 / 3])


def test_zero_weights_make_no_angle():
    assert found("correction", perceptron(CORNERS, AND)).angle is None


@given(ROWS, st.integers(0, 20), st.booleans())
def test_it_foretells_the_update_that_training_makes(rows, updates, shuffle):
    experiment = perceptron(rows[:, :2], rows[:, 2], shuffle=shuffle)
    step = found("correction", experiment, updates)
    assert step.new_w == train(experiment, updates=updates + 1).state.weights[0][0]
    assert step.change == [0.5 * (step.r - step.y) * x for x in step.x]
    assert step.new_score - step.score == 0.5 * (step.r - step.y) * step.squared_length


@pytest.mark.parametrize(
    "study", ["correction", "replay", "online_and_batch", "separability", "gate"]
)
@pytest.mark.parametrize(
    ("experiment", "need"),
    [
        (generated("xor"), "a perceptron"),
        (generated("blobs", model={"kind": "perceptron"}), "two classes"),
        (generated("xor", model={"kind": "perceptron", "hidden": [2]}), "no hidden"),
        (generated("empty", model={"kind": "perceptron"}), "1 to 500"),
        (generated("moons", {"count": 100_000}, model={"kind": "perceptron"}), "1 to 500"),
        (generated("xor", model={"kind": "perceptron"}, features={"degree": 9}), "20 features"),
    ],
)
def test_studies_of_one_threshold_unit_refuse_anything_else(study, experiment, need):
    with pytest.raises(InvalidInputError, match=need):
        found(study, experiment)


@pytest.mark.parametrize("study", ["correction", "replay"])
def test_studies_of_single_updates_refuse_batches(study):
    with pytest.raises(InvalidInputError, match="batch size of 1"):
        found(study, perceptron(CORNERS, AND, batch_size=None))


def test_an_update_that_would_overflow_is_refused():
    with pytest.raises(InvalidInputError, match="stays within"):
        found("correction", perceptron([[1e30, 0]], [1], learning_rate=1e12))
