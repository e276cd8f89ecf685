"""A fitted curve taken apart: each hidden unit's sum wₕᵀx, its output zₕ and its share vₕzₕ."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from perceptarium.network.activations import ACTIVATIONS
from perceptarium.scene import Scene
from perceptarium.schema import Schema
from perceptarium.views.grids import Plane
from perceptarium.views.packing import Array, Packed, bounded, encode

SIZE = 121


class Options(Schema):
    """There are none."""


class Result(Schema):
    x: list[float]
    sums: Array | Packed
    """wₕᵀx at each x, a row for each hidden unit, as are the next two."""
    outputs: Array | Packed
    shares: Array | Packed
    """vₕzₕ, in the target's units."""
    bias: float
    """v₀, in the target's units. With the shares it adds up to `fit`."""
    fit: list[float]


def prepare(scene: Scene, _options: Options) -> Callable[[], Result]:
    run, predictor = scene.run, scene.run.predictor
    scene.require(not run.dataset.classes, "a regression task")
    scene.require(run.dataset.inputs.shape[1] == 1, "one input")
    scene.require(predictor.sizes[2:] == [1], "one hidden layer and one output")
    plane, hidden = Plane(run, scene.views, SIZE), predictor.layer(1)
    # With no activation, a unit's value is its weighted sum.
    unbent = replace(predictor, net=run.net._replace(activation=ACTIVATIONS["linear"]))
    scaling = predictor.target_scaling
    mean, scale = (scaling.mean[0], scaling.scale[0]) if scaling else (0.0, 1.0)

    def find() -> Result:
        v = scale * scene.weights()[1][0]
        z = plane.maps(hidden)
        stages = {
            "sums": unbent.values(plane.features, hidden),
            "outputs": z,
            "shares": v[1:, np.newaxis] * z,
        }
        return Result(
            x=plane.inputs[:, 0].tolist(),
            **{
                name: encode(bounded(rows), scene.views.encoding, fine=True)
                for name, rows in stages.items()
            },
            bias=mean + v[0],
            fit=plane.maps([(2, 0)])[0].tolist(),
        )

    return find
