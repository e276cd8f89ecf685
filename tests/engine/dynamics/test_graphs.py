import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.linalg import block_diag
from scipy.sparse.csgraph import connected_components

from perceptarium import propagate


@given(st.integers(1, 8), st.integers(0, 10**6))
def test_cycles_are_the_connections_inside_strong_components_and_states_follow_the_rule(
    units, seed
):
    random = np.random.default_rng(seed)
    weights = random.choice([0, 1, -1], (units, units), p=[0.75, 0.18, 0.07])
    found = propagate(weights, random.integers(0, 2, units).tolist())
    _, part = connected_components(weights != 0, connection="strong")
    inside = {(j, i) for i, j in np.argwhere(weights) if part[i] == part[j]}
    assert set(found.on_cycles) == inside
    assert (found.topology == "feedforward") == (not inside)
    assert inside or found.fate == "passes"
    states = np.array(found.states)
    assert (states[1:] == (states[:-1] @ weights.T > 0)).all()
    assert found.states[-1] == found.states[-1 - found.period]


@pytest.mark.parametrize(
    ("weights", "biases", "expected"),
    [
        ([[0, 0], [1, 0]], None, ("feedforward", "passes", 1)),
        ([[0, 0], [1, 1]], None, ("recurrent", "settles", 1)),
        ([[0, 1], [1, 0]], None, ("completely_connected", "oscillates", 2)),
        ([[0, -1], [1, 0]], None, ("completely_connected", "passes", 1)),
        ([[0, -1], [1, 0]], [0.5, 0], ("completely_connected", "oscillates", 4)),
    ],
)
def test_two_units_worked_by_hand(weights, biases, expected):
    found = propagate(weights, [1, 0], biases)
    assert (found.topology, found.fate, found.period) == expected


def test_rings_whose_common_period_is_past_the_limit_are_undecided():
    sizes = [7, 11, 13]  # they line up every 1,001 steps
    weights = block_diag(*(np.roll(np.eye(size), 1, axis=0) for size in sizes))
    found = propagate(weights, [int(unit == 0) for size in sizes for unit in range(size)])
    assert (found.fate, found.period, len(found.states)) == ("undecided", None, 1001)
