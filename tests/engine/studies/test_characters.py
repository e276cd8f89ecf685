import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import perceptarium
from perceptarium import Experiment, InvalidInputError

PICTURES = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
# Each output looks at one pixel.
DETECTORS = {"kind": "perceptron", "weights": [[[-1, 2, 0, 0], [-1, 0, 2, 0], [-1, 0, 0, 2]]]}


def study(marker=None, inputs=PICTURES, model=DETECTORS, classes="abc", **options):
    targets = [t % len(classes) for t in range(len(inputs))]
    data = {"kind": "points", "inputs": inputs, "targets": targets, "classes": list(classes)}
    data["input_names"] = ["left", "middle", "right"]
    experiment = Experiment(data=data, model=model, features={"scaling": "none"})
    studies = {"characters": {"columns": 3} | options}
    result = perceptarium.train(experiment, epochs=0, studies=studies, marker=marker)
    return result.frames[-1].studies.characters


def test_a_drawing_is_read_as_the_class_with_the_largest_score():
    found = study([0, 1, 0.25])
    assert (found.scores, found.outputs) == ([-1, 1, -0.5], [0, 1, 0])
    assert (found.chosen, found.ink, found.novelty, found.noisy) == (1, 1.25, 1, None)


def test_a_shared_top_score_chooses_nothing():
    assert study([1, 1, 0]).chosen is None


@pytest.mark.parametrize("p", [0, 0.1, 0.3, 1])
def test_noise_accuracy_is_the_chance_that_no_pixel_flips(p):
    noisy = study(noise=p).noisy
    assert noisy.accuracy == pytest.approx((1 - p) ** 3, abs=0.05)
    assert noisy.mean_flips == pytest.approx(3 * p, abs=0.1)
    assert np.mean(noisy.class_accuracy) == pytest.approx(noisy.accuracy)


@settings(max_examples=25, deadline=None)
@given(st.floats(0, 0.5), st.integers(0, 1000))
def test_more_noise_only_adds_flips_and_each_copy_names_its_own(p, seed):
    less, more = (study(noise=noise, seed=seed).noisy.shown for noise in (p, 2 * p))
    for a, b in zip(less, more, strict=True):
        assert set(a.flipped) <= set(b.flipped)
        assert np.flatnonzero(np.subtract(b.pixels, PICTURES[b.target])).tolist() == b.flipped


def test_with_no_characters_there_is_nothing_to_copy_or_compare():
    found = study([1, 0, 0], inputs=[], noise=0.1)
    assert (found.chosen, found.novelty, found.fewest_examples, found.noisy) == (0, None, 0, None)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"classes": "ab", "model": {}}, "three or more classes"),
        ({"columns": 2}, "whole rows of 2 pixels"),
        ({"marker": [0, 2, 0]}, "pixels from 0 to 1"),
        ({"inputs": [[-1, 0, 0]]}, "pixels from 0 to 1"),
        ({"marker": [1]}, "3 number"),
        ({"model": {"hidden": [200, 200]}}, "at most 20,000 weights"),
    ],
)
def test_what_it_cannot_read_is_refused(changes, cause):
    with pytest.raises(InvalidInputError, match=cause):
        study(**changes)
