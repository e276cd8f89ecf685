import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linprog

from perceptarium import separability
from tests.engine.specs import CORNERS, XOR, points


def verdict(inputs, targets):
    """Any weights that come with it must really work."""
    answer = separability(points(inputs, targets))
    assert (answer.weights is not None) == answer.separable == (answer.overlap is None)
    if answer.separable:
        scores = np.array(inputs, dtype=float) @ answer.weights[1:] + answer.weights[0]
        assert (scores > 0).tolist() == [target == 1 for target in targets]
    return answer.separable


def test_only_xor_and_xnor_of_the_16_gates_are_inseparable():
    tables = itertools.product((0, 1), repeat=4)
    assert [r for r in tables if not verdict(CORNERS, r)] == [(0, 1, 1, 0), (1, 0, 0, 1)]
    assert separability(points(CORNERS, XOR)).overlap == [0.5, 0.5]


def test_104_functions_of_three_bits_are_threshold_functions():
    cube = list(itertools.product((0, 1), repeat=3))
    assert sum(verdict(cube, r) for r in itertools.product((0, 1), repeat=8)) == 104


@pytest.mark.parametrize("copies", [1, 40])
@pytest.mark.parametrize(
    ("inputs", "targets", "expected"),
    [
        ([[1, 2], [3, 4]], [0, 0], True),
        ([[1, 2], [3, 4]], [1, 1], True),
        ([[1, 2], [1, 2]], [0, 1], False),
        ([[0, 0], [0, 0]], [0, 1], False),
        ([[0, 0], [1, 1], [2, 2]], [0, 0, 1], True),
        ([[0, 0], [1, 1], [2, 2]], [0, 1, 0], False),
        ([[0.1, 0.3], [0.2, 0.6], [0.3, 0.9]], [0, 1, 0], False),
        ([[0, 0], [2, 0], [1, 0], [1, 5]], [0, 0, 1, 1], False),
        ([[0, 0], [2, 2], [1, 1 + 1e-14], [0, 5]], [0, 0, 1, 1], True),
        ([[0, 0], [2, 2], [1, 1 - 1e-14], [0, 5]], [0, 0, 1, 1], False),
        ([[-1], [0], [1e-200], [1e30]], [0, 0, 1, 1], True),
        ([[-1], [0], [1e-200], [1e30]], [0, 1, 0, 1], False),
        ([[1], [1 + 2**-52]], [0, 1], True),
        ([[1], [1 + 2**-52]], [1, 0], True),
        (np.add(CORNERS, 1e15), [0, 0, 0, 1], True),
        (np.add(CORNERS, 1e15), XOR, False),
        (np.multiply(CORNERS, [1e-30, 1e30]), [0, 0, 0, 1], True),
        (np.multiply(CORNERS, [1e-300, 1e30]), [0, 0, 0, 1], True),
        (np.multiply(CORNERS, [1e-30, 1e30]), XOR, False),
    ],
)
def test_awkward_points_get_the_right_verdict(inputs, targets, expected, copies):
    assert verdict(list(inputs) * copies, targets * copies) == expected


def test_no_points_are_separable():
    assert separability(points([], [])).separable


@pytest.mark.parametrize("dimension", [2, 10, 50])
@pytest.mark.parametrize("gap", [1e-3, 1e-8, 1e-11])
def test_a_thin_slanted_gap_is_found_and_one_stray_point_closes_it(dimension, gap):
    random = np.random.default_rng(dimension)
    x, r = random.normal(size=(600, dimension)), np.arange(600) % 2
    x[:, 0] = (2 * r - 1) * np.where(np.arange(600) < 300, gap, gap + np.abs(x[:, 0]))
    turn = np.linalg.qr(random.normal(size=(dimension, dimension)))[0]
    x = x @ turn * 10.0 ** random.integers(-9, 9, dimension)
    assert verdict(x, r)
    assert not verdict([*x, x[r == 0].mean(axis=0)], [*r, 1])


def test_random_labels_are_separable_only_below_two_points_for_each_input():
    random = np.random.default_rng(0)
    x, r = random.normal(size=(400, 100)), random.integers(0, 2, 400)
    assert verdict(x[:140], r[:140])
    assert not verdict(x, r)
    assert not verdict(np.column_stack([x, x[:, :5], np.ones(400)]) + 1e6, r)


def test_one_conflict_is_found_among_many_points():
    x = np.random.default_rng(0).normal(size=(20_000, 3))
    r = (x.sum(axis=1) > 0.3).astype(int)
    assert verdict(x, r)
    assert not verdict([x[0], x[77], *x[1:]], [r[0], 1 - r[77], *r[1:]])


@given(
    st.lists(st.tuples(*[st.integers(-3, 3)] * 3, st.integers(0, 1)), min_size=1, max_size=24),
    st.sampled_from([2.0**-10, 1, 2.0**20]),
    st.sampled_from([0, 1000]),
)
def test_the_verdict_agrees_with_a_plain_program_whatever_the_units(rows, scale, offset):
    x, r = np.array(rows)[:, :3], np.array(rows)[:, 3]
    z = (2 * r - 1)[:, None] * np.column_stack([np.ones(len(x)), x])
    feasible = linprog(np.zeros(4), -z, -np.ones(len(z)), bounds=(None, None)).success
    assert verdict(x * [scale, 1, 1] + offset, r) == feasible
