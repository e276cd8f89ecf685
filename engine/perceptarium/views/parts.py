"""Parts of a network: some of its layers on their own, and the whole without some of its units."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from perceptarium.arrays import Floats
from perceptarium.network.layers import Network, build_network, unit_rows
from perceptarium.network.outputs import IDENTITY
from perceptarium.predictor import Predictor, Unit


def made_of(predictor: Predictor, layers: list[Floats], answers: bool = True) -> Predictor:
    """A network of these layers with the predictor's kinds of unit.

    Unless it `answers` as the predictor's outputs do, it ends in plain weighted sums.
    """
    sizes = [layers[0].shape[1] - 1, *map(len, layers)]
    whole = predictor.net
    net = build_network(sizes, whole.activation, whole.output if answers else IDENTITY, whole.loss)
    for rows, values in zip(unit_rows(net, net.weights), layers, strict=True):
        rows[:] = values
    scaling = predictor.target_scaling if answers else None
    return replace(predictor, sizes=sizes, net=net, target_scaling=scaling)


@contextmanager
def switched_off(net: Network, units: list[Unit]) -> Iterator[None]:
    """Meanwhile the next layer hears 0 from each of these hidden units."""
    kept, layers = net.weights.copy(), unit_rows(net, net.weights)
    try:
        for layer, index in units:
            layers[layer][:, 1 + index] = 0
        yield
    finally:
        net.weights[:] = kept
