"""Views of a flat array that cost nothing to make."""

from collections.abc import Callable
from typing import Any

from numba.core import types
from numba.extending import lower_builtin, type_callable

from perceptarium.arrays import Floats

BYTES = 8


def window(numbers: Floats, start: int, rows: int, columns: int) -> Floats:
    """The numbers from `start` on, as a matrix."""
    return numbers[start : start + rows * columns].reshape(rows, columns)


@type_callable(window)
def type_window(_context: Any) -> Callable[..., Any]:
    return lambda _numbers, _start, _rows, _columns: types.float64[:, ::1]


@lower_builtin(window, types.Array, *[types.Integer] * 3)
def compile_window(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """Unlike a slice, the result holds no reference to `numbers`, so nothing is counted."""
    numbers, start, rows, columns = arguments
    source = context.make_array(signature.args[0])(context, builder, numbers)
    view = context.make_array(signature.return_type)(context, builder)
    for size in (rows, columns):  # spares the loops over it their handling of negative sizes
        builder.assume(builder.icmp_signed(">=", size, size.type(0)))
    item = start.type(BYTES)
    context.populate_array(
        view,
        data=builder.gep(source.data, [start]),
        shape=[rows, columns],
        strides=[builder.mul(columns, item), item],
        itemsize=item,
        meminfo=None,
    )
    return view._getvalue()
