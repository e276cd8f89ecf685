"""Matrices whose rows are padded with zeros to a whole number of lanes."""

import numpy as np
from numpy.lib.stride_tricks import as_strided

from perceptarium.arrays import Floats
from perceptarium.fast.compiler import inlined, inlined_view
from perceptarium.fast.lanes import LANES
from perceptarium.fast.products import dot_rows, multiply_add, transpose
from perceptarium.fast.windows import BYTES, window


def aligned_zeros(count: int) -> Floats:
    """Zeros that start on a cache line, so that no group of lanes straddles two."""
    spare = np.zeros(count + LANES)
    skip = -spare.ctypes.data // spare.itemsize % LANES
    return spare[skip : skip + count]


@inlined_view
def repeated(numbers: Floats, rows: int) -> Floats:
    """A matrix with the same numbers in every row."""
    return as_strided(numbers, (rows, len(numbers)), (0, BYTES))


@inlined
def largest_size(numbers: Floats) -> float:
    """max |x|, or NaN if there is one. Sizes sort as their bits do, and integers vectorise."""
    top = np.int64(0)
    for i in range(len(numbers)):
        top = max(top, np.float64(abs(numbers[i])).view(np.int64))
    return float(np.int64(top).view(np.float64))


@inlined
def multiply_transposed(
    a: Floats, b: Floats, inner: int, scratch: Floats, zeros: Floats, out: Floats
) -> None:
    """out = a @ b.T, where `a` and `b` have `inner` columns before their padding."""
    if len(out) < 4:  # too few rows to repay a transposed copy
        dot_rows(a, b, out)
    else:
        transposed = window(scratch, 0, b.shape[1], out.shape[1])
        transpose(b, transposed)
        multiply_add(a, transposed[:inner], repeated(zeros, len(out)), out)
