"""The forward pass and the backward pass. Everything else in the engine calls these two."""

from perceptarium.arrays import Floats, Integers
from perceptarium.fast.compiler import inlined
from perceptarium.fast.matrices import multiply_transposed, repeated
from perceptarium.fast.products import multiply_add
from perceptarium.network.activations import activate, multiply_by_slope
from perceptarium.network.layers import Network, in_a_row, per_unit, per_weight, units_in
from perceptarium.network.outputs import output_delta, respond


@inlined
def forward(net: Network, inputs: Floats, samples: Integers) -> None:
    """Leave every unit's value for the chosen rows of `inputs` in `net.values`."""
    load_inputs(net, inputs, samples)
    for layer in range(1, net.depth + 1):
        pass_forward(net, layer, len(samples))


@inlined
def load_inputs(net: Network, inputs: Floats, samples: Integers) -> None:
    x = per_unit(net, net.values, 0, len(samples))
    for t in range(len(samples)):
        for j in range(inputs.shape[1]):
            x[t, j] = inputs[samples[t], j]


@inlined
def pass_forward(net: Network, layer: int, n: int) -> None:
    """A layer's values, from those of the layer below."""
    x = per_unit(net, net.values, layer - 1, n)
    w = per_weight(net, net.weights, layer)
    a = per_unit(net, net.values, layer, n)
    # a_h = Σ_j w_hj x_j + w_h0
    multiply_add(x, w[1:], repeated(w[0], n), a)
    if layer < net.depth:
        # z_h = g(a_h)
        activate(net.activation, in_a_row(net, net.values, layer, n))
    else:
        respond(net.output, a, per_unit(net, net.values, layer + 1, n), units_in(net, layer))


@inlined
def backward(net: Network, targets: Floats, samples: Integers, scale: float, total: Floats) -> None:
    """After `forward`, add `scale` times these samples' ∂E/∂w to `total`.

    `total` may be the weights themselves: each layer passes its error back before it changes.
    """
    output_deltas(net, targets, samples, scale)
    for layer in range(net.depth, 0, -1):
        if layer > 1:
            pass_back(net, layer, len(samples))
        add_weight_gradient(net, layer, len(samples), total)


@inlined
def output_deltas(net: Network, targets: Floats, samples: Integers, scale: float) -> None:
    """δ_i = ∂E/∂o_i for each sample, times `scale`."""
    y = per_unit(net, net.values, net.depth + 1, len(samples))
    delta = per_unit(net, net.deltas, net.depth, len(samples))
    for t in range(len(samples)):
        output_delta(net.output, net.loss, y[t], targets[samples[t]], delta[t], scale)


@inlined
def add_weight_gradient(net: Network, layer: int, n: int, total: Floats) -> None:
    """∂E/∂w_hj = Σ_t δ_h x_j, where x_0 = 1."""
    x = per_unit(net, net.values, layer - 1, n)
    delta = per_unit(net, net.deltas, layer, n)
    gradient = per_weight(net, total, layer)
    multiply_add(repeated(net.ones, 1), delta, gradient[:1], gradient[:1])
    multiply_add(x.T, delta, gradient[1:], gradient[1:])


@inlined
def pass_back(net: Network, layer: int, n: int) -> None:
    """δ_h = g′(a_h) Σ_i δ_i v_ih for the layer below. No error flows back through the bias."""
    delta = per_unit(net, net.deltas, layer, n)
    below = per_unit(net, net.deltas, layer - 1, n)
    v = per_weight(net, net.weights, layer)[1:]
    multiply_transposed(delta, v, units_in(net, layer), net.scratch, net.zeros, below)

    z = in_a_row(net, net.values, layer - 1, n)
    multiply_by_slope(net.activation, z, in_a_row(net, net.deltas, layer - 1, n))
