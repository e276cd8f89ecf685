"""The simplex method in whole numbers, so that nothing is ever rounded."""

import time
from fractions import Fraction

import numpy as np


def maximise_sum(
    rows: list[list[int]], limits: list[int], deadline: float
) -> tuple[list[int], list[int] | None]:
    """Maximise Σλ over λ ≥ 0 with rows · λ ≤ limits, where no limit is negative.

    Returns the best λ and the dual solution, each up to a positive factor. If the sum has no
    maximum, returns a direction in which λ can grow for ever, and None.
    """
    count = len(rows[0])
    body = [[*row, limit] for row, limit in zip(rows, limits, strict=True)]
    table = np.array([*body, [-1] * count + [0]], dtype=object)
    # Variables are numbered with the λs first, and then a slack for each row.
    outside, basis = list(range(count)), list(range(count, count + len(rows)))
    divisor, stalled = 1, False

    while gains := [j for j in range(count) if table[-1, j] < 0]:
        if time.monotonic() > deadline:
            raise TimeoutError
        # The steepest column is quickest, but only the lowest-numbered cannot go round in circles.
        j = min(gains, key=outside.__getitem__ if stalled else table[-1].__getitem__)
        blocking = [i for i in range(len(rows)) if table[i, j] > 0]
        if not blocking:
            ray = dict(zip(basis, -table[:-1, j], strict=True)) | {outside[j]: divisor}
            return [ray.get(t, 0) for t in range(count)], None
        _, _, i = min((Fraction(table[i, -1], table[i, j]), basis[i], i) for i in blocking)
        stalled = table[i, -1] == 0

        # Every entry is a determinant of the first table, so this division leaves no remainder.
        row, column = table[i].copy(), table[:, j].copy()
        table = (row[j] * table - np.outer(column, row)) // divisor
        table[i], table[:, j] = row, -column
        table[i, j], divisor = divisor, row[j]
        basis[i], outside[j] = outside[j], basis[i]

    values = dict(zip(basis, table[:-1, -1], strict=True))
    prices = dict(zip(outside, table[-1, :-1], strict=True))
    dual = [prices.get(count + i, 0) for i in range(len(rows))]
    return [values.get(t, 0) for t in range(count)], dual
