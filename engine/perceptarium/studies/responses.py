"""One unit's weights sent through a linear, a step and a sigmoid output."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

import numpy as np
from pydantic import Field

from perceptarium.arrays import Floats
from perceptarium.network.outputs import IDENTITY, LOGISTIC, THRESHOLD
from perceptarium.scene import Scene
from perceptarium.schema import Schema
from perceptarium.views.grids import Plane
from perceptarium.views.packing import Array, Packed, bounded, encode

OUTPUTS = {"linear": IDENTITY, "step": THRESHOLD, "sigmoid": LOGISTIC}
SIZE = 64


class Options(Schema):
    output: Literal["step", "sigmoid"] = Field(
        "sigmoid",
        title="Activation g",
        json_schema_extra={"names": {"step": "Step", "sigmoid": "Sigmoid"}},
    )
    """The output that is compared with the targets."""


class Result(Schema):
    linear: float
    """The output for the marked input, as are the next two."""
    step: float
    sigmoid: float
    maps: Array | Packed
    """The linear, step and sigmoid outputs over the plane, laid out as a grid's are."""
    bounds: list[tuple[float, float]]
    miss: float | None
    """The largest |r − y| among the training points, for the chosen output."""


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    run = scene.run
    scene.require(run.predictor.sizes[1:] == [1], "one output and no hidden layers")
    scene.require(run.dataset.inputs.shape[1] == 2, "two inputs")
    scene.require(bool(run.dataset.classes), "a classification task")
    plane = Plane(run, scene.views, SIZE)
    marked = run.predictor.features(scene.marker()[None])
    inputs, targets = scene.training_points()
    features = run.predictor.features(inputs)

    def respond(output: str, places: Floats) -> Floats:
        unit = replace(run.predictor, net=run.net._replace(output=OUTPUTS[output]))
        y: Floats = unit.values(places, [(1, 0)])[0]
        return y

    def find() -> Result:
        maps = np.array([respond(output, plane.features) for output in OUTPUTS])
        misses = np.abs(targets - respond(options.output, features))
        return Result(
            **{output: respond(output, marked)[0] for output in OUTPUTS},
            maps=encode(bounded(maps).reshape(-1, SIZE, SIZE), scene.views.encoding),
            bounds=plane.bounds,
            miss=misses.max() if len(misses) else None,
        )

    return find
