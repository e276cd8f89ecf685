"""Cross-entropy beside squared error for one sigmoid output: each error, and what it sends back.

Scores are counted towards the right class, as if every target were r = 1.
"""

from collections.abc import Callable

import numpy as np
from pydantic import Field

from perceptarium.network.activations import sigmoid
from perceptarium.network.outputs import (
    CROSS_ENTROPY,
    LOGISTIC,
    SQUARED,
    output_delta,
    sample_error,
)
from perceptarium.scene import Scene
from perceptarium.schema import Schema

REACH = 10
SCORES = [quarter / 4 for quarter in range(-4 * REACH, 4 * REACH + 1)]
MOST_POINTS = 500
ONE = np.ones(1)


class Options(Schema):
    score: float = Field(
        0,
        ge=-REACH,
        le=REACH,
        title="Score o",
        json_schema_extra={"stops": [half / 2 for half in range(-2 * REACH, 2 * REACH + 1)]},
    )
    """The output's weighted sum, for a point whose target is 1."""


class Loss(Schema):
    error: float
    signal: float
    """|∂E/∂o|, a factor in every Δv and Δw."""
    errors: list[float]
    signals: list[float]
    """The same two at each of `scores`."""


class Result(Schema):
    output: float
    """y at the chosen score."""
    cross_entropy: Loss
    squared: Loss
    ratio: float
    """How many times stronger cross-entropy's signal is there."""
    scores: list[float]
    point_scores: list[float]
    """Each training point's score towards its own class: below 0, it is misclassified."""
    point_signals: list[float]
    """Each one's signal under the run's own loss."""
    mean_signal: float


def error_at(loss: int, o: float) -> float:
    return sample_error(LOGISTIC, loss, np.array([o]), np.array([sigmoid(o)]), ONE, ONE)


def signal_at(loss: int, o: float) -> float:
    delta = np.zeros(1)
    output_delta(LOGISTIC, loss, np.array([sigmoid(o)]), ONE, delta, 1.0)
    return abs(float(delta[0]))


def describe(loss: int, score: float) -> Loss:
    return Loss(
        error=error_at(loss, score),
        signal=signal_at(loss, score),
        errors=[error_at(loss, o) for o in SCORES],
        signals=[signal_at(loss, o) for o in SCORES],
    )


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    run, rows = scene.run, scene.run.examples.train
    scene.require(run.net.output == LOGISTIC, "a network with two classes")
    scene.require(0 < len(rows) <= MOST_POINTS, f"1 to {MOST_POINTS} training points")
    features, sides = run.examples.inputs[rows], 2 * run.dataset.labels[rows] - 1
    cross_entropy, squared = (describe(loss, options.score) for loss in (CROSS_ENTROPY, SQUARED))

    def find() -> Result:
        scores = (sides * run.predictor.values(features, [], scores=True)[0]).tolist()
        signals = [signal_at(run.net.loss, o) for o in scores]
        return Result(
            output=sigmoid(options.score),
            cross_entropy=cross_entropy,
            squared=squared,
            ratio=cross_entropy.signal / squared.signal,
            scores=SCORES,
            point_scores=scores,
            point_signals=signals,
            mean_signal=sum(signals) / len(signals),
        )

    return find
