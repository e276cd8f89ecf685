"""Eight neighbouring numbers handled as one value, in the processor's vector registers.

Numba cannot vectorise a loop as short as a small layer, so `products` spells the vector
instructions out, with these pieces.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, type_callable

LANES = 8
VECTOR = ir.VectorType(ir.DoubleType(), LANES)
PICKS = ir.VectorType(ir.IntType(32), LANES)


def padded(count: int) -> int:
    """The smallest whole number of lanes that holds `count` numbers."""
    return -(-count // LANES) * LANES


class Matrix:
    """Writes the instructions that reach a matrix. NUMBA_BOUNDSCHECK=1 checks each of them."""

    def __init__(self, context: Any, builder: Any, kind: Any, value: Any) -> None:
        self.context, self.builder, self.kind = context, builder, kind
        self.array = context.make_array(kind)(context, builder, value)
        self.height, self.width = cgutils.unpack_tuple(builder, self.array.shape)

    def address(self, row: Any, column: Any) -> Any:
        place = self.context, self.builder, self.kind, self.array, [row, column]
        return cgutils.get_item_pointer(*place, boundscheck=self.context.enable_boundscheck)

    def lanes(self, row: Any, column: Any) -> Any:
        self.address(row, self.builder.add(column, column.type(LANES - 1)))  # checks the last lane
        return self.builder.bitcast(self.address(row, column), VECTOR.as_pointer())

    def load(self, row: Any, column: Any) -> Any:
        return self.builder.load(self.lanes(row, column), align=8)

    def store(self, row: Any, column: Any, lanes: Any) -> None:
        self.builder.store(lanes, self.lanes(row, column), align=8)

    def spread(self, row: Any, column: Any) -> Any:
        """One number, in every lane."""
        number = self.builder.load(self.address(row, column))
        first = self.builder.insert_element(VECTOR(None), number, PICKS.element(0))
        return self.builder.shuffle_vector(first, first, PICKS(None))

    def square(self, i: Any, j: Any) -> Iterator[Any]:
        """Eight rows of lanes from (i, j) on. Rows past the end count as zeros."""
        for row in steps(self.builder, i, LANES):
            inside = self.builder.icmp_signed("<", row, self.height)
            lanes = self.load(self.builder.select(inside, row, i), j)
            yield self.builder.select(inside, lanes, VECTOR(None))


def compile_as(function: Callable[..., None], write: Callable[..., None]) -> None:
    """In a kernel, a call to this function of matrices becomes what `write` spells out."""
    type_callable(function)(lambda _context: wraps(function)(lambda *_matrices: types.none))

    @lower_builtin(function, types.VarArg(types.Array))  # type: ignore[attr-defined]
    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pairs = zip(signature.args, arguments, strict=True)
        write(builder, *(Matrix(context, builder, *pair) for pair in pairs))
        return context.get_dummy_value()


def steps(builder: Any, first: Any, stop: int, step: int = 1) -> list[Any]:
    return [builder.add(first, first.type(n)) for n in range(0, stop, step)]


@contextmanager
def loop(builder: Any, stop: Any, step: int = 1, start: Any = None) -> Iterator[Any]:
    """A loop that is never unrolled, since setting that up takes longer than a small layer."""
    with cgutils.for_range_slice(builder, start or stop.type(0), stop, stop.type(step)) as (i, _):
        yield i
        last, module = builder.block, builder.module
    # LLVM wants a loop's hints to begin with a reference to themselves.
    hints = ir.MDValue(module, [], name=str(len(module.metadata)))
    hints.operands = (hints, module.add_metadata(["llvm.loop.unroll.disable"]))
    last.terminator.set_metadata("llvm.loop", hints)


def accumulate(builder: Any, total: Any, x: Any, y: Any) -> None:
    """total += x * y, fused where the processor can."""
    product = builder.fmul(x, y, flags=["contract"])
    builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)


def swap(builder: Any, upper: Any, lower: Any, size: int) -> list[Any]:
    """(a b c d …) and (A B C D …) become (a A c C …) and (b B d D …), `size` lanes a letter."""
    picks = [j - size + LANES if j & size else j for j in range(LANES)]
    return [builder.shuffle_vector(upper, lower, PICKS([j + n for j in picks])) for n in (0, size)]
