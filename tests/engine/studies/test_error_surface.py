import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError
from sklearn.metrics import log_loss

from perceptarium import InvalidInputError, train
from tests.engine.specs import (
    AND,
    CORNERS,
    assert_close,
    bare,
    generated,
    problem,
    random_weights,
    textbook_outputs,
)

INPUTS, TARGETS, _ = problem("classification", 3)
WEIGHTS = random_weights([3, 4, 3])
PLACES = [[1, 2, 3], [2, 1, 0]]


def study(experiment, epochs=0, **options):
    frames = train(experiment, epochs=epochs, frames=5, studies={"error_surface": options}).frames
    return frames[-1].studies.error_surface


def textbook_error(across, up, weights=WEIGHTS):
    w, v = map(np.array, weights)
    w[2, 3], v[1, 0] = across, up
    return log_loss(TARGETS, textbook_outputs([w, v], "tanh", "classification", INPUTS))


@pytest.mark.parametrize("epochs", [0, 5])
def test_the_heights_are_the_loss_with_the_other_weights_held_as_they_now_are(epochs):
    experiment = bare(INPUTS, TARGETS, {"weights": WEIGHTS})
    found = study(experiment, epochs, places=PLACES, ranges=[[-1, 1], [0, 4]], size=3)
    weights = train(experiment, epochs=epochs).state.weights
    expected = [[textbook_error(across, up, weights) for across in (-1, 0, 1)] for up in (0, 2, 4)]
    assert_close(found.heights, [expected])
    assert_close(found.lowest, np.min(expected))


def test_the_gradient_matches_finite_differences_whatever_the_training_settings():
    experiment = bare(
        INPUTS, TARGETS, {"weights": WEIGHTS}, optimizer="adam", l2=1, reduction="sum"
    )
    found = study(experiment, places=PLACES, size=2)
    here = np.array([WEIGHTS[0][2][3], WEIGHTS[1][1][0]])
    rises = [textbook_error(*here + h) - textbook_error(*here - h) for h in 1e-6 * np.eye(2)]
    assert_close(found.here, here)
    assert_close(found.gradient, np.array(rises) / 2e-6, 1e-8)


def test_a_perceptron_has_a_staircase_of_mistakes_and_no_gradient():
    experiment = bare(CORNERS, AND, {"kind": "perceptron", "weights": [[[-1.5, 2, 2]]]})
    places, ranges = [[1, 0, 1], [1, 0, 2]], [[0, 2], [0, 2]]
    found = study(experiment, places=places, ranges=ranges, size=3, height="mistakes")
    assert found.heights.tolist() == [[[1, 1, 1], [1, 0, 1], [1, 1, 2]]]
    assert (found.mistakes, found.gradient) == (2, None)


@settings(max_examples=15, deadline=None)
@given(st.sampled_from(["moons", "sine", "blobs"]), st.sampled_from([0, 0.9]), st.integers(0, 99))
def test_looking_at_the_surface_leaves_the_run_as_it_was(name, momentum, seed):
    experiment = generated(name, {"count": 30}, training={"momentum": momentum}, seed=seed)
    watched = train(experiment, updates=7, frames=7, studies={"error_surface": {"size": 2}})
    assert watched.state == train(experiment, updates=7).state


@pytest.mark.parametrize(
    ("experiment", "options", "need"),
    [
        (generated("xor"), {"places": [[9, 0, 0], [1, 0, 0]]}, r"a weight at \[9, 0, 0\]"),
        (generated("xor"), {"places": [[1, 0, 3], [1, 0, 0]]}, r"a weight at \[1, 0, 3\]"),
        (generated("empty"), {}, "at least one training point"),
        (generated("line"), {"height": "mistakes"}, "classes"),
        (generated("moons", {"count": 100_000}), {}, "fewer points"),
    ],
)
def test_a_surface_that_cannot_be_drawn_is_refused(experiment, options, need):
    with pytest.raises(InvalidInputError, match=need):
        study(experiment, **options)


@pytest.mark.parametrize("options", [{"places": [[1, 0, 0]] * 2}, {"ranges": [[0, 1], [1, 1]]}])
def test_the_options_must_describe_a_plane(options):
    with pytest.raises(ValidationError):
        study(generated("xor"), **options)
