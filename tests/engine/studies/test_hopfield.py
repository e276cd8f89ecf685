import numpy as np
import pytest
from pydantic import ValidationError

from perceptarium import recall
from tests.engine.studies.recordings import study

STRIPES, TOP, PAIRS = "#." * 50, "#" * 50 + "." * 50, "##.." * 25


def test_the_study_recalls_as_the_call_does():
    found = study("hopfield", patterns=[STRIPES, TOP], drawing=STRIPES, noise=0.3, seed=4)
    called = recall([[1, -1] * 50, [1] * 50 + [-1] * 50], found.probe, seed=4)
    assert (found.flips, found.energies) == (called.flips, called.energies)
    assert (found.damage, found.steps, found.kept, found.load) == (30, 30, 1, 0.02)
    assert found.weights[0, 0, :3].tolist() == [0, 0, 0.02]


def test_more_noise_adds_to_the_same_flips_and_erasing_blanks_the_lower_half():
    less, more = (np.array(study("hopfield", noise=noise).probe) for noise in (0.1, 0.3))
    assert ((less == 1).sum(), (more == 1).sum(), (more >= less).all()) == (10, 30, True)
    assert study("hopfield", drawing=STRIPES, erased=True).probe == [1, -1] * 25 + [-1] * 50


def test_the_mixture_is_the_vote_of_the_first_three():
    assert study("hopfield", patterns=[STRIPES, TOP, PAIRS]).mixture.startswith("###.###.")


@pytest.mark.parametrize("rule", ["hebbian", "pseudo_inverse"])
def test_with_nothing_stored_nothing_changes(rule):
    found = study("hopfield", drawing=TOP, rule=rule)
    assert (found.steps, found.nearest, found.kind) == (0, None, "other")


@pytest.mark.parametrize("drawing", ["", "#" * 99, "x" * 100, 7])
def test_what_is_not_a_picture_is_refused(drawing):
    with pytest.raises(ValidationError, match="drawing"):
        study("hopfield", drawing=drawing)


def test_a_cycle_is_recorded_for_six_laps():
    found = study("hopfield", patterns=[STRIPES], drawing=TOP, updating="synchronous")
    assert (found.flips, found.energies) == ([list(range(100))] * 12, pytest.approx([0.5] * 13))
