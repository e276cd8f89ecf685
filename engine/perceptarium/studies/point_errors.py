"""Each training point's own error, and the curve of the loss that they all lie on."""

from collections.abc import Callable

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.experiment import Experiment
from perceptarium.limits import LARGEST_NUMBER
from perceptarium.network.evaluation import mean_error
from perceptarium.run import Run
from perceptarium.scene import Scene
from perceptarium.schema import Schema

MOST_POINTS = 2_000
CURVE_POINTS = 81
WIDEST_LOGIT = 10.0


class Options(Schema):
    """There are none."""


class Fits(Schema):
    outputs: list[float]
    fits: list[float]
    """The residual r − y; with classes, the probability given to the point's own class."""
    errors: list[float]


class Result(Fits):
    rows: list[int]
    """The training points' rows in the data."""
    largest: float
    worst: int
    """Where the largest error is in these lists."""
    worst_fit: float
    curve: Fits


def measure(run: Run) -> Fits:
    rows = run.examples.train
    y = run.predictor.values(run.examples.inputs[rows], [(run.net.depth, 0)])[0]
    r = run.dataset.targets[rows, 0]
    fits: Floats = np.where(r == 1, y, 1 - y) if run.dataset.classes else r - y
    errors = [mean_error(run.net, run.examples, row) for row in rows[:, None]]
    return Fits(outputs=y.tolist(), fits=fits.tolist(), errors=errors)


def loss_curve(run: Run) -> Fits:
    """Measured on a lone unit whose score is its input, so that it is the loss used in training."""
    widest = max(float(np.ptp(run.dataset.targets)), 1.1 * float(np.abs(measure(run).fits).max()))
    spread = min(widest, LARGEST_NUMBER) or 1.0
    reach, target = (WIDEST_LOGIT, 1) if run.dataset.classes else (spread, 0)
    scores = np.linspace(-reach, reach, CURVE_POINTS)[:, None]
    lone_unit = {
        "task": run.experiment.task,
        "data": {"kind": "points", "inputs": scores.tolist(), "targets": [target] * CURVE_POINTS},
        "test_fraction": 0,
        "features": {"scaling": "none"},
        "model": {"weights": [[[0, 1]]], "loss": run.experiment.model.loss},
    }
    return measure(Run(Experiment.model_validate(lone_unit), None))


def prepare(scene: Scene, _options: Options) -> Callable[[], Result]:
    run = scene.run
    rows = run.examples.train
    scene.require(run.experiment.model.kind == "network", "a network, not a perceptron")
    scene.require(run.predictor.sizes[-1] == 1, "one output")
    scene.require(0 < len(rows) <= MOST_POINTS, f"from 1 to {MOST_POINTS:,} training points")
    curve = loss_curve(run)

    def find() -> Result:
        found = measure(run)
        worst = int(np.argmax(found.errors))
        return Result(
            **dict(found),
            rows=rows.tolist(),
            largest=found.errors[worst],
            worst=worst,
            worst_fit=found.fits[worst],
            curve=curve,
        )

    return find
