"""A sigmoid output three ways: as a probability y, as odds y / (1 − y), and as their logarithm."""

from collections.abc import Callable

import numpy as np

from perceptarium.scene import Scene
from perceptarium.schema import Schema

MOST_POINTS = 2_000
LEVELS = (0.1, 0.9)


class Options(Schema):
    """There are none."""


class Level(Schema):
    probability: float
    weights: list[float]
    """Bias first: the output has this probability where w₀ + w·x = 0 with these weights."""


class Result(Schema):
    probability: float
    """Of class 1, for the marked input."""
    odds: float | None
    """Null if they overflow."""
    logit: float
    levels: list[Level]
    logits: list[float]
    """Of every point in the data."""
    probabilities: list[float]
    curve: list[tuple[float, float]]
    """The sigmoid, as (logit, probability) pairs."""


def prepare(scene: Scene, _options: Options) -> Callable[[], Result]:
    from scipy.special import expit, logit

    run = scene.run
    scene.require(run.experiment.model.kind == "network", "a network, not a perceptron")
    scene.require(len(run.dataset.classes or ()) == 2, "two classes")
    scene.require(run.net.depth == 1, "no hidden layers")
    scene.require(len(run.dataset.inputs) <= MOST_POINTS, f"at most {MOST_POINTS:,} points")
    features = np.vstack([run.predictor.features(scene.marker()[None]), run.examples.inputs])
    curve = [(o, expit(o)) for o in np.linspace(-8, 8, 65)]

    def find() -> Result:
        y, o = run.predictor.values(features, [(1, 0)], scores=True)
        bias, *w = scene.weights()[0][0].tolist()
        odds = np.exp(o[0])  # y / (1 − y) would fail as soon as y rounds to 1
        return Result(
            probability=y[0],
            odds=odds if np.isfinite(odds) else None,
            logit=o[0],
            levels=[Level(probability=p, weights=[bias - logit(p), *w]) for p in LEVELS],
            logits=o[1:].tolist(),
            probabilities=y[1:].tolist(),
            curve=curve,
        )

    return find
