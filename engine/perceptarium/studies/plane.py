"""The boundary of a discriminant with three inputs: a plane, cut to fit a cube."""

from collections.abc import Callable
from itertools import combinations, product

import numpy as np
from pydantic import Field

from perceptarium.arrays import Floats
from perceptarium.scene import Scene
from perceptarium.schema import Schema

CORNERS = np.array(list(product((-1.0, 1.0), repeat=3)))
EDGES = [(a, b) for a, b in combinations(range(8), 2) if (CORNERS[a] != CORNERS[b]).sum() == 1]


class Options(Schema):
    reach: float = Field(5, ge=1e-6, le=1e6, title="Reach")
    """The cube runs from minus this to plus this along each axis."""


class Result(Schema):
    outline: list[list[float]]
    """The corners of the plane's part within the cube, in order round it. Empty if it misses."""


def section(bias: float, w: Floats, reach: float) -> Floats:
    """Where w·x + w₀ = 0 meets the cube's edges."""
    corners = reach * CORNERS
    g = corners @ w + bias
    crossings = [
        corners[a] + g[a] / (g[a] - g[b]) * (corners[b] - corners[a])
        for a, b in EDGES
        if np.sign(g[a]) * np.sign(g[b]) < 0
    ]
    places = np.array([*corners[g == 0], *crossings])
    if len(places) < 3 or not w.any():
        return np.empty((0, 3))
    # Seen along the axis that the plane most nearly faces, the outline is a convex polygon.
    across, up = np.delete(places - places.mean(axis=0), np.abs(w).argmax(), axis=1).T
    outline: Floats = places[np.arctan2(up, across).argsort()]
    return outline


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    sizes = scene.run.predictor.sizes
    scene.require(sizes == [3, 1], "three features, one output and no hidden layers")

    def find() -> Result:
        weights = scene.weights()[0][0]
        return Result(outline=section(weights[0], weights[1:], options.reach).tolist())

    return find
