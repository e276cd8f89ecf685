"""Linear regression: the least-squares answer, and the step that the LMS rule takes next."""

from collections.abc import Callable

import numpy as np

from perceptarium.linear.regression import error_with, fit_least_squares, require_linear_regression
from perceptarium.network.layers import unit_rows
from perceptarium.run import Run
from perceptarium.scene import Scene
from perceptarium.schema import Schema


class Options(Schema):
    """There are none."""


class Update(Schema):
    point: int
    """Its row in the data."""
    residual: float
    """r − y, before the update."""
    features: list[float]
    change: list[float]
    """Δw, bias first."""
    weights: list[float]
    """The weights after the update."""


class Result(Schema):
    weights: list[float]
    """The weights with the least error, bias first; the shortest, if several tie."""
    error: float
    excess: float
    """How far the run's training error is above the least."""
    next: Update | None
    """Null unless learning is online, and if the update would overflow."""


def next_update(run: Run) -> Update | None:
    """Found by letting a copy of the run take it."""
    if run.rule.batch_size > 1:
        return None
    copy = Run(run.experiment, run.state())
    position = copy.progress.position
    copy.advance(1)
    if copy.status == "diverged":
        return None
    point = int(copy.order[position])
    x = run.examples.inputs[point]
    y = run.predictor.values(x[None], [(1, 0)])[0, 0]
    before, after = (unit_rows(net, net.weights)[0][0] for net in (run.net, copy.net))
    return Update(
        point=point,
        residual=run.examples.targets[point, 0] - y,
        features=x.tolist(),
        change=(after - before).tolist(),
        weights=after.tolist(),
    )


def prepare(scene: Scene, _options: Options) -> Callable[[], Result]:
    require_linear_regression(scene)
    run = scene.run
    best = fit_least_squares(run, run.examples.train)
    least = error_with(run, best, run.examples.train)
    return lambda: Result(
        weights=best.tolist(),
        error=least,
        excess=np.maximum(run.training_error() - least, 0),
        next=next_update(run),
    )
