"""The points and a grid of inputs as one hidden layer sees them, and what its units are for."""

from collections.abc import Callable
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from perceptarium.arrays import Floats
from perceptarium.limits import MAX_COLUMNS, MAX_HIDDEN_LAYERS, MAX_UNITS
from perceptarium.network.activations import SIGMOID, STEP, TANH
from perceptarium.network.evaluation import classes_of
from perceptarium.predictor import Unit
from perceptarium.scene import Scene
from perceptarium.schema import Number, Schema
from perceptarium.views.box import Box
from perceptarium.views.grids import Grid, GridPainter, Plane
from perceptarium.views.metrics import Metrics, PointResults, Scorer
from perceptarium.views.packing import Array, Packed, bounded, encode
from perceptarium.views.parts import made_of, switched_off
from perceptarium.views.principal import facing, following, orthonormal, scatter
from perceptarium.views.request import Index
from perceptarium.views.unit_lines import LinePainter, Lines

GRID_LINES = 11
MOST_POINTS = 1_000
HEAVY = 50_000  # weights, past which everything is sampled more coarsely
MARGIN = 0.06
LIMITS = {SIGMOID: (0, 1), STEP: (0, 1), TANH: (-1, 1)}

Layer = Annotated[int, Field(ge=1, le=MAX_HIDDEN_LAYERS)]
Loadings = Annotated[list[Number], Field(max_length=MAX_COLUMNS)]


class Bearing(Schema):
    """Which way a picture faces."""

    layer: Index
    axes: list[Loadings] = Field(max_length=3)
    """For each axis of the picture, its share of each unit."""


class Options(Schema):
    layer: Layer | None = Field(None, title="Layer")
    """The hidden layer to look at. By default, or if there are fewer, it is the last."""
    components: Literal[2, 3] = Field(2, title="Components")
    """How many principal components to show of a layer with more than three units."""
    lines: bool = Field(True, title="Unit lines")
    """Draws where each first-layer unit's weighted sum is 0, on the input plot."""
    off: list[tuple[Layer, Index]] = Field([], max_length=MAX_HIDDEN_LAYERS * MAX_UNITS)
    """(layer, index) of hidden units to hold at 0 in this study. Training still uses them."""
    carry: Bearing | None = None
    """An earlier frame's `carry`, so that the picture goes on facing the same way."""


class Without(Schema):
    """The network with units switched off. Its views are those that the request asks for."""

    metrics: Metrics
    grid: Grid | None
    points: PointResults | None


class Result(Schema):
    layer: int
    """0, the features, if there are no hidden layers."""
    units: int
    last: bool
    """Whether the outputs come next, which makes their boundaries straight."""
    variance: float | None
    """The share of the points' variance that is shown. Null if the units are shown as they are."""
    agreement: float | None
    """The share of points whose class, read off this picture, is the one that the network gives."""
    centre: list[float]
    carry: Bearing
    """A place u in the picture stands for the values z = centre + Σ uₖ axesₖ."""
    ranges: list[tuple[float, float]]
    stride: int
    """Every so-manyth point of the data is shown."""
    points: Array | Packed
    """(axes, points)"""
    mesh: Array | Packed
    """(axes, lines, samples): evenly spaced lines over `bounds`, level ones and then upright."""
    bounds: list[tuple[float, float]]
    field: Grid | None = None
    """With one or two axes, the outputs and their boundary over `ranges`."""
    wires: Array | Packed | None = None
    """With three, the boundary as segments: three lists for the starts, and three for the ends."""
    sheet: list[list[float]]
    """With three, and a boundary that is one plane, its corners."""
    lines: Lines | None
    off: list[tuple[int, int]]
    """The units that are off. Any that the network does not have are left out."""
    without: Without | None


class Observer:
    def __init__(self, scene: Scene, options: Options) -> None:
        run, views = scene.run, scene.views
        self.scene, self.run, self.encoding = scene, run, views.encoding
        sizes, hidden = run.predictor.sizes, run.net.depth - 1
        self.layer = min(options.layer or hidden, hidden)
        self.units = sizes[self.layer]
        self.count = self.units if self.units <= 3 else options.components
        self.off: list[Unit] = sorted(
            {(at, unit) for at, unit in options.off if at <= hidden and unit < sizes[at]}
        )
        self.axes = self.carried(options.carry)
        self.lines = LinePainter(run, views) if options.lines and hidden else None
        self.grid = GridPainter(run, views, views.grid) if self.off and views.grid else None

        self.detail = 1 if run.predictor.weight_count > HEAVY else 2
        self.stride = max(1, -(-2 * len(run.dataset.inputs) // (MOST_POINTS * self.detail)))
        self.stride += -self.stride % views.stride  # so that each point shown has its prediction
        samples = 1 + 20 * self.detail * (4 if run.dataset.inputs.shape[1] == 1 else 1)
        plane = Plane(run, views, samples)
        cells = np.arange(plane.cells).reshape(-1, samples)
        gap = (samples - 1) // (GRID_LINES - 1)
        self.mesh = np.vstack([cells[::gap], cells.T[::gap]]) if len(cells) > 1 else cells
        self.bounds = plane.bounds
        # One pass through the network takes the points and then the mesh.
        points, on_mesh = run.examples.inputs[:: self.stride], self.mesh.ravel()
        self.shown = len(points)
        self.features = np.vstack([points, plane.features[on_mesh]])
        inputs = np.vstack([run.dataset.inputs[:: self.stride], plane.inputs[on_mesh]])
        self.inputs = plane.slice.places(inputs)

    def carried(self, bearing: Bearing | None) -> Floats | None:
        """An earlier picture's axes, for a layer that may have gained or lost units since."""
        if not bearing or bearing.layer != self.layer or len(bearing.axes) != self.count:
            return None
        return orthonormal(np.array([(a + [0] * self.units)[: self.units] for a in bearing.axes]).T)

    def project(self, z: Floats) -> tuple[Floats, Floats, float | None]:
        """(centre, axes, the share of the variance along them)"""
        if self.units <= 3:
            return np.zeros(self.units), np.eye(self.units), None
        # Too few points span nothing, and then the mesh stands in for them.
        fitted = slice(self.shown if self.shown > 2 else None)
        centre = z[:, fitted].mean(axis=1)
        centred = z[:, fitted] - centre[:, None]
        shares = scatter(centred)
        if self.axes is None:
            # Facing as the input plot does makes the two easy to compare.
            directions = np.zeros((self.units, self.count))
            directions[:, : self.inputs.shape[1]] = centred @ self.inputs[fitted]
            self.axes = facing(shares, directions)
        else:
            self.axes = following(shares, self.axes)
        shown = np.trace(self.axes.T @ shares @ self.axes) if shares.any() else 1
        return centre, self.axes, min(1.0, float(shown))

    def ranges(self, places: Floats) -> list[tuple[float, float]]:
        """All that a bounded unit can give, or else what there is. Components share a scale."""
        plain = self.units <= 3
        limits = self.layer and plain and LIMITS.get(self.run.net.activation)
        spans = np.array([limits] * self.count) if limits else places
        middle, sides = (spans.min(axis=1) + spans.max(axis=1)) / 2, np.ptp(spans, axis=1)
        least = max(sides.max() * (0.1 if plain else 1), 1e-9 * np.abs(middle).max(), 1e-9)
        reach = np.maximum(sides, least) * (0.5 + MARGIN)
        return list(zip((middle - reach).tolist(), (middle + reach).tolist(), strict=True))

    def without(self) -> Without:
        scorer, views = Scorer(self.run), self.scene.views
        with switched_off(self.run.net, self.off):
            return Without(
                metrics=scorer.metrics(),
                points=scorer.point_results(views.stride) if views.points else None,
                grid=self.grid.paint() if self.grid else None,
            )

    def find(self) -> Result:
        predictor, layer, encoding = self.run.predictor, self.layer, self.encoding
        # This layer's units are zeroed by hand, so that the points move and the boundary stays.
        with switched_off(self.run.net, [unit for unit in self.off if unit[0] != layer]):
            z = bounded(predictor.values(self.features, predictor.layer(layer)))
            rest = made_of(predictor, self.scene.weights()[layer:])
        z[[index for at, index in self.off if at == layer]] = 0
        centre, axes, variance = self.project(z)
        places = axes.T @ (z - centre[:, None])
        points, mesh = places[:, : self.shown], places[:, self.shown :]
        box = Box(rest, centre, axes, self.ranges(places))

        classifies, last = bool(self.run.dataset.classes), rest.net.depth == 1
        agreement = None
        if classifies and self.shown:
            scores = rest.values(np.ascontiguousarray(z[:, : self.shown].T), [], scores=True)
            same = classes_of(bounded(scores)) == classes_of(box.answers(points)[1])
            agreement = float(same.mean())
        solid = classifies and self.count == 3
        flat = solid and last and rest.sizes[-1] == 1
        return Result(
            layer=layer,
            units=self.units,
            last=last,
            variance=variance,
            agreement=agreement,
            centre=centre.tolist(),
            carry=Bearing(layer=layer, axes=axes.T.tolist()),
            ranges=box.ranges,
            stride=self.stride,
            points=encode(points, encoding, fine=True),
            mesh=encode(mesh.reshape(self.count, *self.mesh.shape), encoding, fine=True),
            bounds=self.bounds,
            field=box.field(24 * self.detail, classifies, encoding) if self.count < 3 else None,
            wires=encode(box.wires(8 * self.detail), encoding, True)
            if solid and not flat
            else None,
            sheet=box.sheet().tolist() if flat else [],
            lines=self.lines.paint() if self.lines else None,
            off=self.off,
            without=self.without() if self.off else None,
        )


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    return Observer(scene, options).find
