"""A small network on a few points, with every unit's value in every row."""

from collections.abc import Callable

import numpy as np

from perceptarium.network.evaluation import classes_of
from perceptarium.scene import Scene
from perceptarium.schema import Schema

MOST = 16


class Options(Schema):
    """There are none."""


class Case(Schema):
    x: list[float]
    z: list[float]
    y: float
    r: int
    right: bool


class Result(Schema):
    rows: list[Case]
    columns: list[list[float]]
    """For each hidden unit, its z in each row."""
    right: int
    spread: float
    """The most by which any hidden unit's z differs between two rows."""
    largest_v: float
    """The largest size of a weight from a hidden unit to the output."""


def prepare(scene: Scene, _options: Options) -> Callable[[], Result]:
    run, predictor = scene.run, scene.run.predictor
    scene.require(len(run.dataset.classes or ()) == 2, "two classes")
    scene.require(run.net.depth == 2, "one hidden layer")
    scene.require(1 <= len(run.dataset.inputs) <= MOST, f"from 1 to {MOST} points")
    labels = run.dataset.labels

    def find() -> Result:
        values = predictor.values(run.examples.inputs, [*predictor.layer(1), (2, 0)], scores=True)
        z, y, right = values[:-2], values[-2], classes_of(values[-1:]) == labels
        parts = (part.tolist() for part in (run.dataset.inputs, z.T, y, labels, right))
        rows = zip(*parts, strict=True)
        return Result(
            rows=[Case(**dict(zip(Case.model_fields, row, strict=True))) for row in rows],
            columns=z.tolist(),
            right=int(right.sum()),
            spread=np.ptp(z, axis=1).max(),
            largest_v=np.abs(scene.weights()[1][0, 1:]).max(),
        )

    return find
