import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptarium import capacity, recall
from perceptarium.dynamics import hopfield

RULES = ["hebbian", "pseudo_inverse"]


def random_signs(count, units, seed=0):
    return np.random.default_rng(seed).choice([-1, 1], (count, units))


def textbook_weights(patterns, rule):
    if rule == "hebbian":
        weights = sum(np.outer(x, x) for x in patterns) / patterns.shape[1]
    else:
        weights = np.linalg.pinv(patterns, rcond=1e-10) @ patterns
    return weights - np.diag(np.diag(weights))


@settings(max_examples=150)
@given(st.integers(1, 12), st.integers(1, 40), st.sampled_from(RULES), st.integers(0, 2**32 - 1))
def test_the_energy_never_rises_and_recall_ends_in_a_local_minimum(count, units, rule, seed):
    signs = random_signs(count + 1, units, seed)
    patterns, state = signs[1:], signs[0].copy()
    weights = textbook_weights(patterns, rule)
    found = recall(patterns, state, rule=rule, seed=seed)
    energies = [-state @ weights @ state / 2]
    for [unit] in found.flips:
        state[unit] *= -1
        energies.append(-state @ weights @ state / 2)
    assert (np.diff(energies) < 0).all()
    assert found.energies == pytest.approx(energies, abs=1e-8)
    assert (found.final, found.ending) == (state.tolist(), "settled")
    assert (state * (weights @ state) > -1e-6).all()


def test_400_units_recall_at_a_light_load_and_collapse_around_the_known_capacity():
    light, below, above, heavy = capacity(loads=[0.05, 0.11, 0.19, 0.25], trials=40).recalled
    assert (light, heavy) == (1, 0)
    assert below > 0.9
    assert above < 0.5


def test_the_pseudo_inverse_recalls_where_hebbs_rule_has_collapsed():
    assert capacity(loads=[0.25], rule="pseudo_inverse").overlaps == [1]


def test_the_pseudo_inverse_holds_alike_repeated_and_opposite_patterns():
    patterns = random_signs(6, 40)
    patterns[:, :25] = 1
    patterns = np.vstack([patterns, patterns[0], -patterns[1]])
    for pattern in patterns:
        found = recall(patterns, pattern, rule="pseudo_inverse")
        assert (found.flips, found.kind) == ([], "stored")
    assert recall(patterns, patterns[0]).flips


def test_inverses_and_mixtures_are_resting_places_and_are_named():
    a, b, c = patterns = random_signs(3, 400)
    for probe, kind in ((b, "stored"), (-b, "inverted"), (np.sign(a - b + c), "mixture")):
        found = recall(patterns, probe)
        assert (found.final, found.kind) == (probe.tolist(), kind)


def test_two_units_that_disagree_swap_for_ever_only_if_they_update_together():
    together = recall([[1, 1]], [1, -1], updating="synchronous")
    assert (together.ending, together.flips) == ("cycling", [[0, 1], [0, 1]])
    assert together.energies == [0.5, 0.5, 0.5]
    ends = {tuple(recall([[1, 1]], [1, -1], seed=seed).final) for seed in range(20)}
    assert ends == {(1, 1), (-1, -1)}


def test_a_tie_leaves_a_unit_as_it_is():
    assert recall([[1, 1], [1, -1]], [-1, 1]).flips == []


@pytest.mark.parametrize("updating", ["asynchronous", "synchronous"])
def test_recall_that_is_cut_short_says_so(monkeypatch, updating):
    monkeypatch.setattr(hopfield, "MAX_SWEEPS", 1)
    signs = random_signs(30, 60)
    assert recall(signs[1:], signs[0], updating=updating).ending == "unfinished"
