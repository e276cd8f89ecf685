"""A stretch of a series, with the network's answer and hidden state at each step."""

from collections.abc import Callable

import numpy as np
from pydantic import Field

from perceptarium.data.series import Series
from perceptarium.dynamics.free_running import can_run_free, run_free
from perceptarium.limits import MAX_STEPS
from perceptarium.scene import Scene
from perceptarium.schema import Schema
from perceptarium.views.packing import bounded

FOLLOWS_TIME = True
TOLERANCE = 0.1  # of the range of the targets


class Options(Schema):
    span: int = Field(200, ge=2, le=400, title="Steps shown")
    """How many steps to give. They lie around the start of the test part."""
    at: int = Field(0, ge=0, lt=MAX_STEPS)
    """The step to examine. It is moved into the stretch if it lies outside."""
    free: bool = Field(False, title="Run on its own")
    """Through the test part, feeds each prediction back in as the next input."""


class Moment(Schema):
    t: int
    window: list[float]
    """x(t), x(t − 1), …"""
    y: float
    r: float
    is_test: bool


class FreeRun(Schema):
    y: list[float]
    """For each test step in the stretch."""
    on_track: int
    """How many steps pass before it strays by a tenth of the targets' range. A flat test part
    is no track to follow, and gives 0."""


class Result(Schema):
    start: int
    """The first step of the stretch, counted from 0."""
    first_test: int
    length: int
    """Steps in each sequence."""
    forecasts: bool
    """Whether each target is the next value."""
    x: list[float]
    r: list[float]
    y: list[float]
    """The predicted number, P(class 1) of two classes, or the class chosen among more."""
    z: list[list[float]] | None
    """In a recurrent network, a row for each hidden unit."""
    here: Moment
    free: FreeRun | None
    """Null unless it is asked for, the series is a forecast, and there is a test part."""


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    run, data = scene.run, scene.run.experiment.data
    scene.require(isinstance(data, Series), "a series as its data")
    dataset, predictor = run.dataset, run.predictor
    forecasts = isinstance(data, Series) and data.forecasts
    x, r, first_test = dataset.inputs[:, 0], dataset.targets[:, 0], len(run.examples.train)
    start = max(0, min(first_test - 2 * options.span // 3, len(x) - options.span))
    shown = slice(start, min(start + options.span, len(x)))
    t = min(max(options.at, start), shown.stop - 1)
    runs_free = options.free and forecasts and first_test < shown.stop
    scene.require(not runs_free or can_run_free(predictor), "no basis functions, to run on its own")
    outputs = predictor.layer(run.net.depth)
    hidden = predictor.layer(1) if predictor.context else []

    def free_run() -> FreeRun:
        lead = max(dataset.inputs.shape[1], run.rule.length)
        known, truth = x[: first_test + 1][-lead - 1 :], r[first_test : shown.stop]
        y = bounded(run_free(predictor, known, len(truth)))
        close = np.abs(y - truth) <= TOLERANCE * np.ptp(r)
        close &= len(truth) < 2 or np.ptp(r[first_test:]) > 0
        return FreeRun(y=y.tolist(), on_track=np.cumprod(close).sum())

    def find() -> Result:
        values = bounded(predictor.values(run.examples.inputs[shown], hidden + outputs))
        z, answers = np.split(values, [len(hidden)])
        y = answers[0] if len(outputs) == 1 else answers.argmax(axis=0)
        window = dataset.inputs[t].tolist()
        return Result(
            start=start,
            first_test=first_test,
            length=dataset.length,
            forecasts=forecasts,
            x=x[shown].tolist(),
            r=r[shown].tolist(),
            y=y.tolist(),
            z=z.tolist() if hidden else None,
            here=Moment(t=t, window=window, y=y[t - start], r=r[t], is_test=t >= first_test),
            free=free_run() if runs_free else None,
        )

    return find
