"""Elman's recurrent network, and backpropagation through time.

It is a network with one hidden layer whose last inputs, the context, are the hidden values of the
step before: z(t) = g(W x(t) + U z(t − 1) + w₀). Each step is a row of `inputs`, so a sequence is
named by its first row, and its step t is that row of `inputs[t:]`.
"""

from perceptarium.arrays import Floats, Integers
from perceptarium.fast.compiler import compiled, inlined, inlined_view
from perceptarium.fast.matrices import multiply_transposed
from perceptarium.fast.windows import window
from perceptarium.network.activations import multiply_by_slope
from perceptarium.network.layers import (
    BLOCK,
    Network,
    in_a_row,
    per_unit,
    per_weight,
    units_in,
    width_of,
)
from perceptarium.network.passes import (
    add_weight_gradient,
    load_inputs,
    output_deltas,
    pass_back,
    pass_forward,
)

HIDDEN, OUTPUT = 1, 2


@inlined
def hand_on(net: Network, following: Floats, rows: Integers) -> None:
    """The hidden values become the context of some rows."""
    z, context = per_unit(net, net.values, HIDDEN, len(rows)), units_in(net, HIDDEN)
    for s in range(len(rows)):
        c = following[rows[s], following.shape[1] - context :]
        for h in range(context):
            c[h] = z[s, h]


@compiled
def fill_context(net: Network, inputs: Floats, starts: Integers, steps: int) -> None:
    """Run through some sequences, each from an empty memory, and leave each step its context."""
    for start in starts:
        inputs[start, inputs.shape[1] - units_in(net, HIDDEN) :] = 0.0
    for first in range(0, len(starts), BLOCK):
        block = starts[first : first + BLOCK]
        for t in range(steps):
            load_inputs(net, inputs[t:], block)
            pass_forward(net, HIDDEN, len(block))
            if t + 1 < steps:
                hand_on(net, inputs[t + 1 :], block)


@inlined_view
def from_later(net: Network, n: int) -> Floats:
    """What later steps add to ∂E/∂z. It is kept where the inputs' deltas would be."""
    return window(net.deltas, 0, n, width_of(net, HIDDEN))


@compiled
def step_back(
    net: Network, inputs: Floats, targets: Floats, rows: Integers, scale: float, total: Floats
) -> None:
    """Add one step's part of ∂E/∂w to `total`, counting its own error `scale` times.

    It expects that step's hidden values in `net.values`, and leaves those of the step before.
    """
    n, context = len(rows), units_in(net, HIDDEN)
    load_inputs(net, inputs, rows)
    pass_forward(net, OUTPUT, n)
    output_deltas(net, targets, rows, scale)

    # δ_h(t) = g′(a_h) [Σ_i δ_i(t) v_ih + Σ_k δ_k(t + 1) u_kh]
    pass_back(net, OUTPUT, n)
    delta, later = in_a_row(net, net.deltas, HIDDEN, n), net.deltas[: from_later(net, n).size]
    multiply_by_slope(net.activation, in_a_row(net, net.values, HIDDEN, n), later)
    for h in range(len(delta)):
        delta[h] += later[h]

    add_weight_gradient(net, OUTPUT, n, total)
    add_weight_gradient(net, HIDDEN, n, total)
    u = per_weight(net, net.weights, HIDDEN)[-context:]
    deltas = per_unit(net, net.deltas, HIDDEN, n)
    multiply_transposed(deltas, u, context, net.scratch, net.zeros, from_later(net, n))

    z = per_unit(net, net.values, HIDDEN, n)
    for s in range(n):
        c = inputs[rows[s], inputs.shape[1] - context :]
        for h in range(context):
            z[s, h] = c[h]


@inlined
def add_gradient_through_time(
    net: Network, inputs: Floats, targets: Floats, starts: Integers, steps: int
) -> None:
    """Add some sequences' ∂E/∂w to the gradient. Every step shares the weights."""
    for first in range(0, len(starts), BLOCK):
        block = starts[first : first + BLOCK]
        fill_context(net, inputs, block, steps)
        from_later(net, len(block))[:] = 0.0
        for t in range(steps - 1, -1, -1):
            step_back(net, inputs[t:], targets[t:], block, 1.0, net.gradient)
