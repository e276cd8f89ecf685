"""A curved boundary seen as a flat cut, by giving each input a height.

The score splits as g(x) = h(x) − p(x). The height h is the weighted sum of the non-linear
features, and p = −(w₀ + w₁x₁ + w₂x₂) is a plane. Class 1 is whatever is lifted above the plane.
"""

from collections.abc import Callable

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.scene import Scene
from perceptarium.schema import Schema
from perceptarium.views.boundary import find_boundary
from perceptarium.views.grids import Plane
from perceptarium.views.packing import Array, Packed, bounded, encode

SIZE = 41
MOST_POINTS = 5_000


class Options(Schema):
    """There are none."""


class Result(Schema):
    heights: list[float]
    """h at every point of the data."""
    surface: Array | Packed
    """One map of h over the input plane, laid out as a grid's outputs are."""
    bounds: list[tuple[float, float]]
    plane: list[list[float]]
    """(x₁, x₂, p) at the four corners of the bounds, in order round them."""
    cut: Array | Packed
    """Segments where the plane meets the surface: x₁, x₂ and h of each start, then of each end."""


def prepare(scene: Scene, _options: Options) -> Callable[[], Result]:
    run, encoding = scene.run, scene.views.encoding
    predictor, inputs = run.predictor, run.dataset.inputs
    scene.require(predictor.sizes[1:] == [1], "one output and no hidden layers")
    scene.require(inputs.shape[1] == 2, "two inputs")
    scene.require(scene.views.axes == (0, 1), "x1 across and x2 up")
    scene.require(predictor.feature_scaling is None, "features.scaling to be none")
    scene.require(len(inputs) <= MOST_POINTS, f"at most {MOST_POINTS:,} points")
    grid = Plane(run, scene.views, SIZE)
    (left, right), (front, back) = grid.bounds
    corners = np.array([[left, front], [right, front], [right, back], [left, back]])
    curved = np.array([name not in ("x1", "x2") for name in run.feature_names])

    def find() -> Result:
        weights = scene.weights()[0][0]
        bias, w = weights[0], weights[1:]

        def on_plane(places: Floats) -> Floats:
            return np.column_stack([places, -(bias + predictor.features(places) @ (w * ~curved))])

        ends = find_boundary(grid.maps([], scores=True), grid.bounds)
        cut = np.hstack([on_plane(ends[:2].T), on_plane(ends[2:].T)]).T
        surface = (grid.features @ (w * curved)).reshape(1, SIZE, SIZE)
        return Result(
            heights=(run.examples.inputs @ (w * curved)).tolist(),
            surface=encode(bounded(surface), encoding, fine=True),
            bounds=grid.bounds,
            plane=on_plane(corners).tolist(),
            cut=encode(bounded(cut), encoding, fine=True),
        )

    return find
