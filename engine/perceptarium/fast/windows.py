"""Views of a flat array that cost nothing to make."""

from collections.abc import Callable
from typing import Any

from numba.core import types
from numba.extending import lower_builtin, type_callable
from numpy.lib.stride_tricks import as_strided

from perceptarium.arrays import Floats

BYTES = 8


def window(numbers: Floats, start: int, rows: int, columns: int, row_step: int) -> Floats:
    """The matrix whose row i is the `columns` numbers from `start + i * row_step` on."""
    return as_strided(numbers[start:], (rows, columns), (BYTES * int(row_step), BYTES))


@type_callable(window)
def type_window(_context: Any) -> Callable[..., Any]:
    return lambda _numbers, _start, _rows, _columns, _row_step: types.float64[:, :]


@lower_builtin(window, types.Array, *[types.Integer] * 4)
def compile_window(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """Unlike a slice, the result holds no reference to `numbers`, so nothing is counted."""
    numbers, start, rows, columns, row_step = arguments
    source = context.make_array(signature.args[0])(context, builder, numbers)
    view = context.make_array(signature.return_type)(context, builder)
    item = start.type(BYTES)
    context.populate_array(
        view,
        data=builder.gep(source.data, [start]),
        shape=[rows, columns],
        strides=[builder.mul(row_step, item), item],
        itemsize=item,
        meminfo=None,
    )
    return view._getvalue()
