"""A network that predicts the next value, fed with its own predictions."""

import numpy as np

from perceptarium.arrays import Floats, Integers
from perceptarium.data.basis import Term
from perceptarium.fast.compiler import compiled
from perceptarium.network.layers import Network, per_unit
from perceptarium.network.passes import forward
from perceptarium.network.recurrence import hand_on
from perceptarium.predictor import Predictor


@compiled
def feed_back(
    net: Network, x: Floats, known: int, context: int, units: Floats, rows: Floats, top: Integers
) -> None:
    """Fill `x` from `known` on. `units` has a (mean, scale) for each input and then the output."""
    for t in range(len(x) - 1):
        for lag in range(rows.shape[1] - context):
            rows[t, lag] = ((x[t - lag] if lag <= t else 0.0) - units[lag, 0]) / units[lag, 1]
        forward(net, rows[t:], top)
        if context:
            hand_on(net, rows[t + 1 :], top)
        if t + 1 >= known:
            y = per_unit(net, net.values, net.depth + 1, 1)[0, 0]
            x[t + 1] = y * units[-1, 1] + units[-1, 0]


def can_run_free(predictor: Predictor) -> bool:
    """Its features must be the window's values as they are, newest first."""
    inputs = [term for term in predictor.terms if not term.context]
    return inputs == [Term((lag,)) for lag in range(len(inputs))]


def run_free(predictor: Predictor, known: Floats, steps: int) -> Floats:
    """The `steps` values after those that are known."""
    x = np.concatenate([known, np.zeros(steps)])
    units = np.tile([0.0, 1.0], (len(predictor.terms) + 1, 1))
    if scaling := predictor.feature_scaling:
        units[:-1] = np.column_stack([scaling.mean, scaling.scale])
    if scaling := predictor.target_scaling:
        units[-1] = scaling.mean[0], scaling.scale[0]
    rows, top = np.zeros((len(x), len(predictor.terms))), np.zeros(1, dtype=np.int64)
    feed_back(predictor.net, x, len(known), predictor.context, units, rows, top)
    return x[len(known) :]
