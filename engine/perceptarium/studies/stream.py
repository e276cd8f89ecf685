"""The training points as a stream: online learning against a line fitted once, at the start."""

from collections.abc import Callable

import numpy as np
from pydantic import Field

from perceptarium.linear.regression import error_with, fit_least_squares, require_linear_regression
from perceptarium.scene import Scene
from perceptarium.schema import Schema


class Options(Schema):
    window: int = Field(
        20, ge=5, le=1000, title="Window", json_schema_extra={"stops": [5, 10, 20, 50]}
    )
    """How many points in a row make one stretch of the stream."""


class Stretch(Schema):
    middle: float
    """How many points into an epoch it is centred."""
    weights: list[float]
    """Its own least-squares weights, bias first."""


class Result(Schema):
    latest: list[int]
    """The rows of the latest `window` points, oldest first. At the start, the first `window`."""
    online_error: float
    """The run's mean error on them."""
    one_off: list[float]
    """The least-squares weights for the first stretch, bias first."""
    one_off_error: float
    stretches: list[Stretch]


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    require_linear_regression(scene)
    run, window = scene.run, options.window
    rows = run.examples.train
    scene.require(not run.rule.shuffle, "training.shuffle to be off, so that points come in order")
    scene.require(len(rows) >= window, f"at least {window} training points, to fill its window")
    stretches = [
        Stretch(
            middle=start + window / 2,
            weights=fit_least_squares(run, rows[start : start + window]).tolist(),
        )
        for start in range(0, len(rows) - window + 1, window)
    ]
    one_off = stretches[0].weights

    def find() -> Result:
        epoch, position, *_ = run.progress
        end = position if epoch else max(position, window)
        latest = rows[np.arange(end - window, end)]  # negative places reach into the last epoch
        return Result(
            latest=latest.tolist(),
            online_error=error_with(run, scene.weights()[0][0], latest),
            one_off=one_off,
            one_off_error=error_with(run, np.array(one_off), latest),
            stretches=stretches,
        )

    return find
