"""The forward pass and the backward pass. Everything else in the engine calls these two."""

from perceptarium.arrays import Floats, Integers
from perceptarium.fast.compiler import inlined
from perceptarium.fast.matrices import multiply_add, repeated, transpose
from perceptarium.fast.windows import window
from perceptarium.network.activations import activate, slope
from perceptarium.network.layers import Network, in_a_row, per_unit, per_weight, units_in
from perceptarium.network.outputs import output_delta, respond


@inlined
def forward(net: Network, inputs: Floats, samples: Integers) -> None:
    """Leave every unit's value for the chosen rows of `inputs` in `net.values`."""
    n = len(samples)
    x = per_unit(net, net.values, 0, n)
    for t in range(n):
        for j in range(inputs.shape[1]):
            x[t, j] = inputs[samples[t], j]

    for layer in range(1, net.depth + 1):
        x = per_unit(net, net.values, layer - 1, n)
        w = per_weight(net, net.weights, layer)
        # a_h = Σ_j w_hj x_j + w_h0
        multiply_add(x, w[1:], repeated(w[0], n), per_unit(net, net.values, layer, n))
        if layer < net.depth:
            # z_h = g(a_h)
            activate(net.activation, in_a_row(net, net.values, layer, n))

    o = per_unit(net, net.values, net.depth, n)
    y = per_unit(net, net.values, net.depth + 1, n)
    respond(net.output, o, y, units_in(net, net.depth))


@inlined
def backward(net: Network, targets: Floats, samples: Integers) -> None:
    """After `forward`, add these samples' ∂E/∂w to `net.gradient`."""
    n = len(samples)
    y = per_unit(net, net.values, net.depth + 1, n)
    delta = per_unit(net, net.deltas, net.depth, n)
    for t in range(n):
        output_delta(net.output, net.loss, y[t], targets[samples[t]], delta[t])

    for layer in range(net.depth, 0, -1):
        x = per_unit(net, net.values, layer - 1, n)
        delta = per_unit(net, net.deltas, layer, n)
        gradient = per_weight(net, net.gradient, layer)
        # ∂E/∂w_hj = Σ_t δ_h x_j, where x_0 = 1
        multiply_add(repeated(net.ones, 1), delta, gradient[:1], gradient[:1])
        multiply_add(x.T, delta, gradient[1:], gradient[1:])
        if layer > 1:
            pass_back(net, layer, n)


@inlined
def pass_back(net: Network, layer: int, n: int) -> None:
    """δ_h = g′(a_h) Σ_i δ_i v_ih for the layer below. No error flows back through the bias."""
    delta = per_unit(net, net.deltas, layer, n)
    below = per_unit(net, net.deltas, layer - 1, n)
    v = window(net.scratch, 0, units_in(net, layer), below.shape[1], below.shape[1])
    transpose(per_weight(net, net.weights, layer)[1:], v)
    multiply_add(delta, v, repeated(net.zeros, n), below)

    sums = in_a_row(net, net.deltas, layer - 1, n)
    z = in_a_row(net, net.values, layer - 1, n)
    for h in range(len(z)):
        sums[h] *= slope(net.activation, z[h])
