"""Kernels that run many samples through a network without changing it."""

from typing import NamedTuple

import numpy as np

from perceptarium.arrays import Floats, Integers
from perceptarium.fast.compiler import compiled
from perceptarium.network.layers import BLOCK, Network, per_unit
from perceptarium.network.outputs import chosen_class, sample_error
from perceptarium.network.passes import forward


class Examples(NamedTuple):
    """The data as the network sees it."""

    inputs: Floats  # (points, features), scaled
    targets: Floats  # (points, outputs)
    target_units: Floats  # (outputs,), what each target was divided by
    train: Integers  # which rows are for training
    predicted: Integers  # (points,)


@compiled
def read_units(
    net: Network, inputs: Floats, samples: Integers, units: Integers, out: Floats
) -> None:
    """out[u, t] is the value for sample t of the unit named by units[u] = (layer, index)."""
    for start in range(0, len(samples), BLOCK):
        block = samples[start : start + BLOCK]
        forward(net, inputs, block)
        for u in range(len(units)):
            values = per_unit(net, net.values, units[u, 0], len(block))
            for t in range(len(block)):
                out[u, start + t] = values[t, units[u, 1]]


@compiled
def mean_error(net: Network, examples: Examples, samples: Integers) -> float:
    """The mean of E over some samples, whose predicted classes go in `examples.predicted`."""
    total = 0.0
    for start in range(0, len(samples), BLOCK):
        block = samples[start : start + BLOCK]
        forward(net, examples.inputs, block)
        o = per_unit(net, net.values, net.depth, len(block))
        y = per_unit(net, net.values, net.depth + 1, len(block))
        for t in range(len(block)):
            r = examples.targets[block[t]]
            total += sample_error(net.output, net.loss, o[t], y[t], r, examples.target_units)
            examples.predicted[block[t]] = chosen_class(o[t], len(r))
    return total / len(samples)


@compiled
def choose_classes(scores: Floats, out: Integers) -> None:
    for t in range(len(out)):
        out[t] = chosen_class(scores[:, t], len(scores))


def classes_of(scores: Floats) -> Integers:
    """(outputs, points) scores → (points,) classes"""
    labels = np.empty(scores.shape[1], dtype=np.int64)
    choose_classes(scores, labels)
    return labels
