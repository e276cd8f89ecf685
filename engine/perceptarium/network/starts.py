"""Starting weights."""

from itertools import pairwise

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.experiment import Model


def draw_weights(model: Model, sizes: list[int], seed: int) -> list[Floats]:
    """For each layer, a (units, 1 + inputs) matrix."""
    random = np.random.default_rng([seed, 2])
    start = model.start
    if start == "auto":
        start = "he" if model.activation in ("relu", "leaky_relu") else "glorot"
    layers = []
    for inputs, units in pairwise(sizes):
        # A uniform draw on ±a has variance a² / 3.
        a = {
            "glorot": np.sqrt(6 / (inputs + units)),
            "he": np.sqrt(6 / inputs),
            "uniform": model.start_range,
            "zeros": 0.0,
        }[start]
        layers.append(random.uniform(-a, a, (units, 1 + inputs)) + 0.0)  # + 0.0 turns −0 into 0
    return layers
