"""The speed tricks, compiled and as plain Python, against NumPy."""

from collections import Counter

import numba
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.stats import chisquare

from perceptarium.fast import compiler
from perceptarium.fast.exponential import exp
from perceptarium.fast.lanes import padded
from perceptarium.fast.matrices import aligned_zeros, multiply_add, repeated, transpose
from perceptarium.fast.shuffle import shuffle
from perceptarium.fast.windows import window
from tests.engine.specs import assert_close

kernel = numba.njit(**compiler.OPTIONS)


def both_ways(function):
    return pytest.mark.parametrize("run", [function, kernel(function)], ids=["plain", "compiled"])


@both_ways(exp)
def test_exp_is_right_to_the_last_digits_and_is_held_beyond_200(run):
    x = np.array([*np.linspace(-200, 200, 4001), 0, 1e-300, 1e4, -1e4, np.inf, -np.inf])
    assert_allclose([run(value) for value in x], np.exp(x.clip(-200, 200)), rtol=1e-15)


def test_exp_passes_nan_on_so_that_divergence_is_seen():
    assert np.isnan(kernel(exp)(np.nan))


@both_ways(multiply_add)
@given(rows=st.integers(0, 13), inner=st.integers(0, 19), columns=st.sampled_from([8, 16, 40]))
def test_multiply_add_equals_the_matrix_product(run, rows, inner, columns):
    normal = np.random.default_rng(0).normal
    a, b, c = (normal(size=s) for s in [(rows, inner + 2), (inner, columns), (rows, columns)])
    expected = a[:, :inner] @ b + c
    run(a, b, c, c)
    assert_close(c, expected)


@both_ways(transpose)
def test_transpose_drops_the_old_padding_and_zeroes_the_new(run):
    matrix, out = np.arange(24.0).reshape(3, 8), np.full((5, 8), np.nan)
    run(matrix, out)
    assert_array_equal(out, np.pad(matrix.T[:5], [(0, 0), (0, 5)]))


def write_through_views(numbers):
    window(numbers, 1, 2, 3, 5)[1, 2] = repeated(numbers[2:4], 9)[8, 1]


@both_ways(write_through_views)
def test_views_read_and_write_the_flat_array(run):
    numbers = np.arange(10.0)
    run(numbers)
    assert numbers.tolist() == [0, 1, 2, 3, 4, 5, 6, 7, 3, 9]


@pytest.mark.parametrize(("count", "width"), [(1, 8), (8, 8), (9, 16), (1001, 1008)])
def test_rows_are_padded_to_whole_lanes_and_start_on_a_cache_line(count, width):
    zeros = aligned_zeros(count)
    assert (padded(count), zeros.ctypes.data % 64, zeros.tolist()) == (width, 0, [0] * count)


@both_ways(shuffle)
def test_every_order_is_equally_likely(run):
    rows, order, seen = np.array([3, 5, 8, 9]), np.zeros(4, dtype=np.int64), Counter()
    for epoch in range(4800):
        run(rows, order, 2**32 - 1, epoch)
        seen[tuple(order)] += 1
    assert [sorted(order) for order in seen] == [[3, 5, 8, 9]] * 24
    assert chisquare(list(seen.values())).pvalue > 0.001


def test_machine_code_is_not_reused_when_a_limit_inside_it_changes(monkeypatch):
    before = compiler.cache_folder()
    monkeypatch.setattr(compiler, "LARGEST_NUMBER", 1e20)
    assert compiler.cache_folder() != before
