"""Units' outputs sampled over the plotted plane, or along the line when there is one input."""

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.errors import InvalidInputError
from perceptarium.limits import LARGEST_NUMBER, MAX_GRID_FEATURES
from perceptarium.predictor import Unit
from perceptarium.run import Run
from perceptarium.schema import Schema
from perceptarium.views.boundary import find_boundary
from perceptarium.views.packing import Array, Packed, bounded, encode
from perceptarium.views.request import GridView, HiddenView, Views
from perceptarium.views.slices import slice_of


class Grid(Schema):
    """Maps are indexed [row][column]: rows run up the second axis, columns along the first."""

    bounds: list[tuple[float, float]]
    outputs: Array | Packed
    """A map for each output. With one input, each map is one row: the fitted curve."""
    boundary: Array | Packed | None = None
    """Segments where the class changes, as four lists: start x, start y, end x, end y."""
    unit: Array | Packed | None = None


class Plane:
    """The features at size × size places, computed once and used for every frame."""

    def __init__(self, run: Run, views: Views, size: int) -> None:
        dataset, self.predictor = run.dataset, run.predictor
        dimension = dataset.inputs.shape[1]
        self.slice = slice_of(dataset, views.axes)
        axes = self.slice.directions
        self.bounds = views.bounds or [*map(with_margin, self.slice.places(dataset.inputs).T)]
        if len(self.bounds) != len(axes):
            cause = f"give one [low, high] pair for each of the {len(axes)} plotted input(s)"
            raise InvalidInputError("views.bounds", cause)
        self.shape = (size,) * len(axes)
        self.cells = size ** len(axes)
        if self.cells * max(dimension, len(self.predictor.terms)) > MAX_GRID_FEATURES:
            cause = f"grid cells times features may be at most {MAX_GRID_FEATURES:,}"
            raise InvalidInputError("views", cause)

        steps = np.meshgrid(*(np.linspace(low, high, size) for low, high in self.bounds))
        places = np.stack(steps, axis=-1).reshape(self.cells, len(axes))
        self.inputs: Floats = self.slice.origin + places @ axes
        self.features = self.predictor.features(self.inputs)

    def maps(self, units: list[Unit], scores: bool = False) -> Floats:
        values = self.predictor.values(self.features, units, scores)
        return bounded(values).reshape(len(values), *self.shape)


def with_margin(values: Floats) -> tuple[float, float]:
    low, high = (float(values.min()), float(values.max())) if len(values) else (0.0, 0.0)
    margin = 0.1 * (high - low) or max(1.0, abs(low))
    return max(low - margin, -LARGEST_NUMBER), min(high + margin, LARGEST_NUMBER)


class GridPainter:
    def __init__(self, run: Run, views: Views, view: GridView) -> None:
        self.plane, self.encoding = Plane(run, views, view.size), views.encoding
        sizes = run.predictor.sizes
        if view.unit and not (view.unit[0] < len(sizes) and view.unit[1] < sizes[view.unit[0]]):
            raise InvalidInputError("views.grid.unit", f"layers of {sizes} units have no such unit")
        self.outputs = sizes[-1]
        self.units = run.predictor.layer(run.net.depth) + ([view.unit] if view.unit else [])
        self.has_boundary = bool(run.dataset.classes) and len(self.plane.shape) == 2
        self.segments = 0  # in the latest boundary

    def paint(self) -> Grid:
        maps = self.plane.maps(self.units, scores=self.has_boundary)
        outputs, unit, scores = np.split(maps, [self.outputs, len(self.units)])
        # A curve is drawn as a line, where one byte's steps would show.
        fine = len(self.plane.shape) == 1
        boundary = None
        if self.has_boundary:
            ends = find_boundary(scores, self.plane.bounds)
            boundary, self.segments = encode(ends, self.encoding, fine=True), ends.shape[1]
        return Grid(
            bounds=self.plane.bounds,
            outputs=encode(outputs, self.encoding, fine),
            boundary=boundary,
            unit=encode(unit, self.encoding, fine) if len(unit) else None,
        )


class HiddenPainter:
    def __init__(self, run: Run, views: Views, view: HiddenView) -> None:
        self.plane, self.encoding = Plane(run, views, view.size), views.encoding
        depth = run.net.depth
        layers = range(depth + 1) if view.all_layers else range(1, depth)
        firsts = view.first + [0] * len(layers)
        self.layers = [
            run.predictor.layer(layer)[first : first + view.count]
            for layer, first in zip(layers, firsts, strict=False)
        ]
        self.units = [unit for layer in self.layers for unit in layer]

    def paint(self) -> list[Floats | Packed]:
        maps = self.plane.maps(self.units)
        ends = np.cumsum([len(layer) for layer in self.layers], dtype=int)
        return [encode(part, self.encoding) for part in np.split(maps, ends)[:-1]]
