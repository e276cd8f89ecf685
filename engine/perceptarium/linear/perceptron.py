"""What the studies of a single threshold unit share."""

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.network.layers import unit_rows
from perceptarium.run import Run
from perceptarium.scene import Scene

MOST_POINTS = 500
MOST_FEATURES = 20


def require_one_unit(scene: Scene) -> None:
    """A two-class perceptron, small enough to be trained again for every request."""
    run = scene.run
    scene.require(run.experiment.model.kind == "perceptron", "a perceptron")
    scene.require(run.predictor.sizes[1:] == [1], "two classes and no hidden layers")
    scene.require(0 < len(run.order) <= MOST_POINTS, f"1 to {MOST_POINTS} training points")
    scene.require(run.predictor.sizes[0] <= MOST_FEATURES, f"at most {MOST_FEATURES} features")


def weights_of(run: Run) -> Floats:
    """The unit's weights, bias first. They change as the run goes on."""
    weights: Floats = unit_rows(run.net, run.net.weights)[0][0]
    return weights


def sample(run: Run, point: int) -> Floats:
    """What the unit sees of a point: x₀ = 1, and then its features."""
    return np.append(1.0, run.examples.inputs[point])


def respond(run: Run, point: int) -> tuple[float, int]:
    """The unit's score and output for a point."""
    features = run.examples.inputs[point : point + 1]
    y, score = run.predictor.values(features, run.predictor.layer(1), scores=True)[:, 0]
    return float(score), int(y)


def mistakes(run: Run) -> int:
    """How many training points the unit gets wrong."""
    return round(run.training_error() * len(run.order))


def learn_one(scene: Scene, run: Run) -> int:
    """Make one online update of a study's own run, and return the point that it looked at."""
    position = run.progress.position
    run.update(1)
    scene.require(run.status != "diverged", "an update that stays within the range of a weight")
    return int(run.order[position])
