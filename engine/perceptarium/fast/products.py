"""Products of padded matrices. Each is defined in NumPy first; its form in lanes follows."""

from itertools import product
from typing import Any

from numba.core.cgutils import alloca_once_value

from perceptarium.arrays import Floats
from perceptarium.fast.lanes import LANES, VECTOR, Matrix, accumulate, compile_as, loop, steps, swap

# A tile's height, and its widths. The widest go first: many separate sums keep the processor busy.
TILES = {4: (4 * LANES, 2 * LANES, LANES), 1: (4 * LANES, LANES)}


def multiply_add(a: Floats, b: Floats, c: Floats, out: Floats) -> None:
    """out = a @ b + c, using as much of `a` and `c` as the shapes of `b` and `out` call for."""
    out[:] = a[: len(out), : len(b)] @ b + c[:, : out.shape[1]]


def write_multiply_add(builder: Any, a: Matrix, b: Matrix, c: Matrix, out: Matrix) -> None:
    # How many sums the processor has registers for.
    room = 16 if "+avx512f" in a.context.codegen().magic_tuple()[2] else 4
    top = zero = out.height.type(0)
    for height, widths in TILES.items():
        left, bottom = zero, builder.and_(out.height, zero.type(-height))
        with builder.if_then(builder.icmp_signed("<", top, bottom)):
            for width in (width for width in widths if height * width <= room * LANES):
                end = builder.and_(out.width, zero.type(-width))
                with loop(builder, end, width, left) as j, loop(builder, bottom, height, top) as i:
                    places = product(steps(builder, i, height), steps(builder, j, width, LANES))
                    sums = {place: alloca_once_value(builder, c.load(*place)) for place in places}
                    with loop(builder, b.height) as k:
                        for (row, column), total in sums.items():
                            accumulate(builder, total, a.spread(row, k), b.load(k, column))
                    for (row, column), total in sums.items():
                        out.store(row, column, builder.load(total))
                left = end
        top = bottom


def transpose(matrix: Floats, out: Floats) -> None:
    """out = matrix.T, padded with zeros."""
    out[:, : len(matrix)], out[:, len(matrix) :] = matrix.T, 0.0


def write_transpose(builder: Any, matrix: Matrix, out: Matrix) -> None:
    with loop(builder, matrix.height, LANES) as i, loop(builder, matrix.width, LANES) as j:
        square = list(matrix.square(i, j))
        for size, n in product((4, 2, 1), range(LANES)):
            if not n & size:
                square[n], square[n + size] = swap(builder, square[n], square[n + size], size)
        for row, lanes in zip(steps(builder, j, LANES), square, strict=True):
            out.store(row, i, lanes)


def dot_rows(a: Floats, b: Floats, out: Floats) -> None:
    """out = a @ b.T, padded with zeros."""
    out[:, : len(b)], out[:, len(b) :] = a @ b.T, 0.0


def write_dot_rows(builder: Any, a: Matrix, b: Matrix, out: Matrix) -> None:
    with loop(builder, out.height) as i, loop(builder, out.width, LANES) as j:
        totals = [alloca_once_value(builder, VECTOR(None)) for _ in range(LANES)]
        with loop(builder, b.width, LANES) as k:
            for total, lanes in zip(totals, b.square(j, k), strict=True):
                accumulate(builder, total, a.load(i, k), lanes)
        # Fold the eight totals in pairs, until lane n holds the sum of total n's lanes.
        sums = [builder.load(total) for total in totals]
        for size in (1, 2, 4):
            pairs = zip(sums[::2], sums[1::2], strict=True)
            sums = [builder.fadd(*swap(builder, *pair, size)) for pair in pairs]
        out.store(i, j, sums[0])


compile_as(multiply_add, write_multiply_add)
compile_as(transpose, write_transpose)
compile_as(dot_rows, write_dot_rows)
