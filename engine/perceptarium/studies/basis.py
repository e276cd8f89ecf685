"""The five terms of a quadratic discriminant, and a boundary to aim for with them."""

from collections.abc import Callable

import numpy as np
from pydantic import Field

from perceptarium.arrays import Floats
from perceptarium.data.basis import expand, parse
from perceptarium.scene import Scene
from perceptarium.schema import Number, Schema
from perceptarium.views.boundary import find_boundary
from perceptarium.views.grids import Plane
from perceptarium.views.packing import Array, Packed, encode

NAMES = ["x1", "x2", "x1^2", "x2^2", "x1*x2"]
SIZE = {"map": 20, "boundary": 64}


class Options(Schema):
    wanted: list[Number] | None = Field(None, min_length=6, max_length=6)
    """A boundary to aim for: a bias, then a weight for each of x1, x2, x1^2, x2^2 and x1*x2."""


class Result(Schema):
    terms: list[str]
    weights: list[float]
    """The unit's weight on each of the terms; 0 for one that is not among its features."""
    count: int
    """How many features the unit has."""
    maps: Array | Packed
    """Each term's value over the plane, laid out as a grid's outputs are."""
    wanted: Array | Packed | None
    """The wanted boundary, as segments like a grid's."""


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    run, encoding = scene.run, scene.views.encoding
    scene.require(run.predictor.sizes[1:] == [1], "one output and no hidden layers")
    scene.require(run.dataset.inputs.shape[1] == 2, "two inputs")
    scene.require(scene.views.axes == (0, 1), "x1 across and x2 up")
    bounds = Plane(run, scene.views, 2).bounds

    def term_maps(size: int) -> Floats:
        x1, x2 = np.meshgrid(*(np.linspace(low, high, size) for low, high in bounds))
        features = expand(list(map(parse, NAMES)), np.column_stack([x1.ravel(), x2.ravel()]))
        return features.T.reshape(-1, size, size)

    maps, wanted = encode(term_maps(SIZE["map"]), encoding), None
    if options.wanted:
        bias, *w = options.wanted
        scores = bias + np.tensordot(w, term_maps(SIZE["boundary"]), axes=1)
        wanted = encode(find_boundary(scores[None], bounds), encoding, fine=True)

    def find() -> Result:
        weights = dict(zip(run.feature_names, scene.weights()[0][0, 1:].tolist(), strict=True))
        return Result(
            terms=NAMES,
            weights=[weights.get(name, 0) for name in NAMES],
            count=len(weights),
            maps=maps,
            wanted=wanted,
        )

    return find
