"""The speed tricks, compiled and as plain Python, against NumPy."""

import shutil
from collections import Counter
from pathlib import Path

import numba
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.stats import chisquare

from perceptarium import train
from perceptarium.fast import compiler
from perceptarium.fast.exponential import exp
from perceptarium.fast.lanes import padded
from perceptarium.fast.matrices import aligned_zeros, largest_size, multiply_transposed, repeated
from perceptarium.fast.products import multiply_add
from perceptarium.fast.shuffle import shuffle
from perceptarium.fast.windows import window
from tests.engine.specs import assert_close, bare, flat, problem

kernel = numba.njit(**compiler.OPTIONS)


def both_ways(function):
    return pytest.mark.parametrize("run", [function, kernel(function)], ids=["plain", "compiled"])


@both_ways(exp)
def test_exp_is_right_to_the_last_digits_and_is_held_beyond_200(run):
    x = np.array([*np.linspace(-200, 200, 4001), 0, 1e-300, 1e4, -1e4, np.inf, -np.inf])
    assert_allclose([run(value) for value in x], np.exp(x.clip(-200, 200)), rtol=1e-15)


def test_exp_passes_nan_on_so_that_divergence_is_seen():
    assert np.isnan(kernel(exp)(np.nan))


def call_multiply_add(a, b, c, out):
    multiply_add(a, b, c, out)


@both_ways(call_multiply_add)
@given(rows=st.integers(0, 13), inner=st.integers(0, 19), columns=st.sampled_from(range(8, 96, 8)))
def test_multiply_add_equals_the_matrix_product(run, rows, inner, columns):
    normal = np.random.default_rng(0).normal
    a, b, c = (normal(size=s) for s in [(rows, inner + 2), (inner, columns), (rows, columns)])
    expected = a[:, :inner] @ b + c
    run(a, b, c, c)
    assert_close(c, expected)


@both_ways(multiply_transposed)
@given(rows=st.integers(0, 9), inner=st.integers(1, 19), columns=st.integers(1, 41))
def test_multiply_transposed_equals_the_product_and_zeroes_the_padding(run, rows, inner, columns):
    normal = np.random.default_rng(0).normal
    a, b = normal(size=(rows, inner)), normal(size=(columns, inner))
    out, scratch = np.full((rows, padded(columns)), np.nan), np.full(48 * 48, np.nan)
    run(with_padding(a), with_padding(b), inner, scratch, np.zeros(48), out)
    assert_close(out[:, :columns], a @ b.T)
    assert not out[:, columns:].any()


def with_padding(matrix):
    return np.pad(matrix, [(0, 0), (0, -matrix.shape[1] % 8)])


@both_ways(largest_size)
@given(numbers=st.lists(st.floats(), max_size=70))
def test_largest_size_ignores_signs_and_passes_nan_on(run, numbers):
    assert_array_equal(run(np.array(numbers)), np.abs(numbers).max(initial=0))


def write_through_views(numbers):
    window(numbers, 3, 2, 3)[1, 2] = repeated(numbers[2:4], 9)[8, 1]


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


@pytest.mark.parametrize("name", ["fast/lanes.py", "fast/windows.py", "network/passes.py"])
def test_machine_code_is_not_reused_when_its_source_changes(name, tmp_path, monkeypatch):
    copy = shutil.copytree(Path(compiler.__file__).parents[1], tmp_path / "package")
    monkeypatch.setattr(compiler, "__file__", str(copy / "fast" / "compiler.py"))
    before = compiler.cache_folder()
    (copy / name).write_bytes((copy / name).read_bytes() + b"\n")
    assert compiler.cache_folder() != before


@pytest.mark.parametrize("batch_size", [1, 3, 7, 64, 65])
def test_updating_the_weights_directly_equals_keeping_the_gradient(batch_size):
    x, r, _ = problem("classification", 3, count=150)
    direct, kept = (
        train(bare(x, r, {"hidden": [41, 17]}, batch_size=batch_size, l2=l2), epochs=2).state
        for l2 in (0, 1e-100)  # any penalty, however slight, needs the gradient
    )
    assert_close(flat(direct.weights), flat(kept.weights))
