"""A network as the kernels see it: a few flat arrays, cut into one matrix for each layer.

Every shape has the same types, so changing the shape never triggers a compile. Layer 0 is the
input. A layer's weight matrix has a column for each unit, with the biases in row 0.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from perceptarium.arrays import Floats, Integers
from perceptarium.fast.compiler import inlined, inlined_view
from perceptarium.fast.lanes import LANES, padded
from perceptarium.fast.matrices import aligned_zeros
from perceptarium.fast.windows import window

# Samples go through the network this many at a time, which keeps them in the cache.
BLOCK = 64
UNITS, WIDTH, FIRST_VALUE, FIRST_WEIGHT = range(4)


class Network(NamedTuple):
    depth: int  # layers of weights
    activation: int
    output: int
    loss: int
    table: Integers  # (depth + 2, 4); the last row places the outputs y after the scores o
    weights: Floats
    gradient: Floats
    values: Floats  # every unit's value, for a block of samples
    deltas: Floats  # ∂E/∂a of every unit, laid out as the values are
    scratch: Floats
    zeros: Floats
    ones: Floats


def build_network(sizes: Sequence[int], activation: int, output: int, loss: int) -> Network:
    """A network of zeros with `sizes` units in its layers, inputs first."""
    table, value_count, weight_count = [], 0, 0
    for layer, units in enumerate([*sizes, sizes[-1]]):
        table.append((units, padded(units), value_count, weight_count))
        value_count += BLOCK * padded(units)
        if 0 < layer < len(sizes):
            weight_count += (1 + sizes[layer - 1]) * padded(units)
    widest = padded(max(sizes[1:]))
    return Network(
        len(sizes) - 1,
        activation,
        output,
        loss,
        np.array(table, dtype=np.int64),
        weights=aligned_zeros(weight_count),
        gradient=aligned_zeros(weight_count),
        values=aligned_zeros(value_count),
        deltas=aligned_zeros(value_count),
        scratch=aligned_zeros(widest * widest),
        zeros=np.zeros(widest),
        ones=np.ones(BLOCK),
    )


@inlined
def units_in(net: Network, layer: int) -> int:
    return int(net.table[layer, UNITS])


@inlined
def width_of(net: Network, layer: int) -> int:
    """The units and their padding. The mask only tells the compiler that the lanes are whole."""
    return int(net.table[layer, WIDTH]) & -LANES


@inlined_view
def per_weight(net: Network, numbers: Floats, layer: int) -> Floats:
    """A layer's (1 + inputs, units) part of the weights, or of an array laid out like them."""
    start, width = net.table[layer, FIRST_WEIGHT], width_of(net, layer)
    return window(numbers, start, 1 + units_in(net, layer - 1), width)


@inlined_view
def per_unit(net: Network, numbers: Floats, layer: int, samples: int) -> Floats:
    """A layer's (samples, units) part of the values or deltas."""
    start, width = net.table[layer, FIRST_VALUE], width_of(net, layer)
    return window(numbers, start, samples, width)


@inlined_view
def in_a_row(net: Network, numbers: Floats, layer: int, samples: int) -> Floats:
    """The same numbers as `per_unit`, as one long row."""
    start, width = net.table[layer, FIRST_VALUE], width_of(net, layer)
    row: Floats = window(numbers, start, 1, samples * width)[0]
    return row


def unit_rows(net: Network, numbers: Floats) -> list[Floats]:
    """Writable views in the public form: for each layer, a row for each unit, bias first."""
    layers = range(1, net.depth + 1)
    return [per_weight(net, numbers, layer).T[: units_in(net, layer)] for layer in layers]
