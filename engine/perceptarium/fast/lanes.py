"""Eight neighbouring numbers handled as one value, in the processor's vector registers.

Numba cannot vectorise a loop as short as a small layer, so these three operations spell the
vector instructions out. Each is defined in NumPy first; its compiled form follows.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, models, register_model, type_callable

from perceptarium.arrays import Floats

LANES = 8


def padded(count: int) -> int:
    """The smallest whole number of lanes that holds `count` numbers."""
    return -(-count // LANES) * LANES


def load(matrix: Floats, row: int, column: int) -> Floats:
    return matrix[row, column : column + LANES].reshape(LANES)


def store(matrix: Floats, row: int, column: int, lanes: Floats) -> None:
    matrix[row, column : column + LANES] = lanes


def add_scaled(total: Floats, scale: float, lanes: Floats) -> Floats:
    return total + scale * lanes


VECTOR = ir.VectorType(ir.DoubleType(), LANES)


class LanesType(types.Type):
    """Numba's name for a value held as a VECTOR."""


@register_model(LanesType)
class LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes_type: LanesType) -> None:
        super().__init__(manager, lanes_type, VECTOR)


@type_callable(load)
def type_load(_context: Any) -> Callable[..., Any]:
    return lambda _matrix, _row, _column: LanesType("lanes")


@type_callable(store)
def type_store(_context: Any) -> Callable[..., Any]:
    return lambda _matrix, _row, _column, _lanes: types.none


@type_callable(add_scaled)
def type_add_scaled(_context: Any) -> Callable[..., Any]:
    return lambda total, _scale, _lanes: total


def address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """Where matrix[row, column] lies. NUMBA_BOUNDSCHECK=1 checks the first and last lane."""
    matrix_type, (matrix, row, column) = signature.args[0], arguments[:3]
    array = context.make_array(matrix_type)(context, builder, matrix)
    first, _last = (
        cgutils.get_item_pointer(
            context, builder, matrix_type, array, [row, at], boundscheck=context.enable_boundscheck
        )
        for at in (column, builder.add(column, column.type(LANES - 1)))
    )
    return builder.bitcast(first, VECTOR.as_pointer())


@lower_builtin(load, types.Array, types.Integer, types.Integer)
def compile_load(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.load(address(context, builder, signature, arguments), align=8)


@lower_builtin(store, types.Array, types.Integer, types.Integer, LanesType)
def compile_store(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    builder.store(arguments[3], address(context, builder, signature, arguments), align=8)
    return context.get_dummy_value()


@lower_builtin(add_scaled, LanesType, types.Float, LanesType)
def compile_add_scaled(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    total, scale, lanes = arguments
    scales = VECTOR(ir.Undefined)
    for lane in range(LANES):
        scales = builder.insert_element(scales, scale, ir.IntType(32)(lane))
    product = builder.fmul(scales, lanes, flags=["contract"])
    return builder.fadd(total, product, flags=["contract"])
