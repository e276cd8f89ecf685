"""Matrices whose rows are padded with zeros to a whole number of lanes."""

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.fast.compiler import inlined, inlined_view
from perceptarium.fast.lanes import LANES, add_scaled, load, store
from perceptarium.fast.windows import window


def aligned_zeros(count: int) -> Floats:
    """Zeros that start on a cache line, so that no group of lanes straddles two."""
    spare = np.zeros(count + LANES)
    skip = -spare.ctypes.data // spare.itemsize % LANES
    return spare[skip : skip + count]


@inlined_view
def repeated(numbers: Floats, rows: int) -> Floats:
    """A matrix with the same numbers in every row."""
    return window(numbers, 0, rows, len(numbers), 0)


@inlined
def transpose(matrix: Floats, out: Floats) -> None:
    for i in range(out.shape[0]):
        for j in range(out.shape[1]):
            out[i, j] = matrix[j, i] if j < len(matrix) else 0.0


@inlined
def multiply_add(a: Floats, b: Floats, c: Floats, out: Floats) -> None:
    """out = a @ b + c, using as much of `a` as the shapes of `b` and `out` call for."""
    rows, columns = out.shape
    in_fours = rows & ~3
    for j in range(0, columns, LANES):
        # Four rows at a time share each load from b and keep the multipliers busy.
        for i in range(0, in_fours, 4):
            sum0, sum1 = load(c, i, j), load(c, i + 1, j)
            sum2, sum3 = load(c, i + 2, j), load(c, i + 3, j)
            for k in range(len(b)):
                lanes = load(b, k, j)
                sum0 = add_scaled(sum0, a[i, k], lanes)
                sum1 = add_scaled(sum1, a[i + 1, k], lanes)
                sum2 = add_scaled(sum2, a[i + 2, k], lanes)
                sum3 = add_scaled(sum3, a[i + 3, k], lanes)
            store(out, i, j, sum0)
            store(out, i + 1, j, sum1)
            store(out, i + 2, j, sum2)
            store(out, i + 3, j, sum3)
        for i in range(in_fours, rows):
            total = load(c, i, j)
            for k in range(len(b)):
                total = add_scaled(total, a[i, k], load(b, k, j))
            store(out, i, j, total)
