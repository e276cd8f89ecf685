"""Logistic and softmax discriminants, trained on the side by the engine's own loop."""

import numpy as np

from perceptarium.arrays import Floats, Integers
from perceptarium.data.scaling import Scaling
from perceptarium.experiment import Experiment
from perceptarium.network.layers import unit_rows
from perceptarium.run import Run

# On separable points the weights never settle, so every fit stops after the same time.
EPOCHS = 300


def fit_logistic(inputs: Floats, labels: Integers) -> Floats:
    """A row of weights, bias first, for each class; for two classes, one row in favour of 1."""
    scaling = Scaling.fit(inputs)
    # Standardised inputs bound the error's curvature, and this rate is stable within that bound.
    rate = 2 / inputs.shape[1]
    data = {"kind": "points", "inputs": scaling.apply(inputs).tolist(), "targets": labels.tolist()}
    experiment = {
        "data": data,
        "test_fraction": 0,
        "features": {"scaling": "none"},
        "model": {"hidden": [], "start": "zeros"},
        "training": {"learning_rate": rate, "momentum": 0.9, "batch_size": None, "shuffle": False},
    }
    run = Run(Experiment.model_validate(experiment), None)
    run.advance(EPOCHS)
    rows = unit_rows(run.net, run.net.weights)[0]
    w = rows[:, 1:] / scaling.scale
    return np.column_stack([rows[:, 0] - w @ scaling.mean, w])


def scores_of(rows: Floats, inputs: Floats) -> Floats:
    """(rows, points): g(x) = w·x + w₀ for each row of weights."""
    return rows[:, 1:] @ inputs.T + rows[:, :1]
