"""Graphs of threshold units. weights[i, j] is the connection from unit j to unit i; 0 is none."""

from typing import Literal

import numpy as np

from perceptarium.arrays import Flags, Floats
from perceptarium.fast.compiler import compiled
from perceptarium.network.activations import step

Topology = Literal["feedforward", "recurrent", "completely_connected"]


def on_cycles(weights: Floats) -> Flags:
    """Which connections have a way back from their end to their start (Warshall's method)."""
    connected = weights != 0
    reaches = connected.copy()
    for k in range(len(weights)):
        reaches |= np.outer(reaches[:, k], reaches[k])
    cyclic: Flags = connected & reaches.T
    return cyclic


def topology_of(weights: Floats) -> Topology:
    """The most specific name: a completely connected graph is recurrent too."""
    between_units = weights[~np.eye(len(weights), dtype=bool)]
    if len(between_units) and between_units.all():
        return "completely_connected"
    return "recurrent" if on_cycles(weights).any() else "feedforward"


@compiled
def run_until_repeat(weights: Floats, biases: Floats, states: Floats) -> tuple[int, int]:
    """Fill `states` on from its first row with zᵢ(t) = step(Σ wᵢⱼzⱼ(t − 1) + wᵢ₀).

    Returns the last step taken, and how many steps before it the same state was seen, or 0.
    """
    units = len(biases)
    for t in range(1, len(states)):
        for i in range(units):
            total = biases[i]
            for j in range(units):
                total += weights[i, j] * states[t - 1, j]
            states[t, i] = step(total)
        for earlier in range(t):
            same = 0
            while same < units and states[earlier, same] == states[t, same]:
                same += 1
            if same == units:
                return t, t - earlier
    return len(states) - 1, 0
