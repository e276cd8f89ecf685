"""Linear regression solved in one go, to set beside a run that learns it step by step."""

import numpy as np

from perceptarium.arrays import Floats, Integers
from perceptarium.network.evaluation import mean_error
from perceptarium.network.layers import unit_rows
from perceptarium.run import Run
from perceptarium.scene import Scene

MOST_POINTS = 2_000
MOST_FEATURES = 50


def require_linear_regression(scene: Scene) -> None:
    run = scene.run
    features, *units = run.predictor.sizes
    scene.require(run.experiment.task == "regression", "a regression task")
    scene.require(units == [1], "one output and no hidden layers")
    scene.require(run.experiment.features.scaling == "none", "features.scaling to be none")
    scene.require(len(run.examples.train) > 0, "at least one training point")
    scene.require(len(run.dataset.inputs) <= MOST_POINTS, f"at most {MOST_POINTS:,} points")
    scene.require(features <= MOST_FEATURES, f"at most {MOST_FEATURES} features")


def fit_least_squares(run: Run, rows: Integers) -> Floats:
    """The w, bias first, that makes Σ (r − w·x)² least over some rows."""
    x = np.column_stack([np.ones(len(rows)), run.examples.inputs[rows]])
    return np.asarray(np.linalg.lstsq(x, run.examples.targets[rows, 0])[0], dtype=np.float64)


def error_with(run: Run, weights: Floats, rows: Integers) -> float:
    """The mean error that the run's one unit would have with other weights."""
    own = unit_rows(run.net, run.net.weights)[0][0]
    kept = own.copy()
    own[:] = weights
    error = mean_error(run.net, run.examples, rows)
    own[:] = kept
    return error
