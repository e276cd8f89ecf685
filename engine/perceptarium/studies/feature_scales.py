"""The sizes of the features, before and after the experiment's scaling."""

from collections.abc import Callable

from perceptarium.data.basis import expand
from perceptarium.scene import Scene
from perceptarium.schema import Schema

MOST_POINTS = 300


class Options(Schema):
    """There are none."""


class Result(Schema):
    mean: list[float]
    """Each feature's mean m over the training points, before scaling."""
    deviation: list[float]
    """Its standard deviation s, before scaling."""
    spread: list[float]
    """Its standard deviation as the network sees it."""
    ratio: float | None
    """The largest spread over the smallest. Null if a feature does not vary."""
    points: list[list[float]]
    """The first two features of the first 300 training points, as the network sees them."""
    targets: list[float]
    """Those points' classes, or first targets."""


def prepare(scene: Scene, _options: Options) -> Callable[[], Result]:
    inputs, targets = scene.training_points()
    scene.require(len(inputs) > 0, "at least one training point")
    run = scene.run
    raw, seen = expand(run.predictor.terms, inputs), run.examples.inputs[run.examples.train]
    # Measured from the first point, equal values have a deviation of exactly 0.
    deviation, spread = ((columns - columns[0]).std(axis=0) for columns in (raw, seen))
    result = Result(
        mean=raw.mean(axis=0).tolist(),
        deviation=deviation.tolist(),
        spread=spread.tolist(),
        ratio=spread.max() / spread.min() if spread.min() else None,
        points=seen[:MOST_POINTS, :2].tolist(),
        targets=targets[:MOST_POINTS].tolist(),
    )
    return lambda: result
