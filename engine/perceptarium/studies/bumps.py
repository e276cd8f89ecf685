"""A curve built from pairs of sigmoids, beside the run's own network of the same size."""

from collections.abc import Callable

import numpy as np
from pydantic import Field

from perceptarium.arrays import Floats
from perceptarium.construction.bumps import fit_bumps
from perceptarium.construction.standalone import predictor_for
from perceptarium.experiment import Model
from perceptarium.predictor import Predictor
from perceptarium.scene import Scene
from perceptarium.schema import Schema
from perceptarium.views.packing import Array, Packed, bounded, encode

MOST_POINTS = 2_000
LARGEST = 1e6
SIZES = [2, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256]
DRAWN = 601
# Errors are measured at this many even steps, which takes in the edges and the middle of every
# strip at each of the sizes above, and at the points themselves.
MEASURED = 768


class Options(Schema):
    sharpness: float = Field(
        6,
        ge=1,
        le=1000,
        title="Sharpness",
        json_schema_extra={"stops": [1, 2, 3, 4, 6, 8, 12, 16, 20, 30, 50, 100]},
    )
    """Each hidden unit's weight k, times the width of a bump."""


class Miss(Schema):
    """Where a network is furthest from the curve."""

    error: float
    x: float
    r: float
    y: float


class Pair(Schema):
    """The bump under the marker: height × (on − off)."""

    index: int
    height: float
    left: float
    right: float
    curves: Array | Packed
    """The two units' outputs, and then the bump, along the plot."""


class Result(Schema):
    model: Model
    """The built network, for unscaled inputs."""
    units: int
    k: float
    edges: list[float]
    heights: list[float]
    pair: Pair
    span: tuple[float, float]
    curves: Array | Packed
    """The built network's output and then the run's, at even steps across the span."""
    built: Miss
    trained: Miss
    lead: float
    """The built network's worst error minus the run's."""
    beyond: Miss | None
    """The built network's worst error on test points outside the training points' interval."""
    sizes: list[int]
    errors: list[float]
    """The built network's worst error with each of `sizes` hidden units."""


def respond(predictor: Predictor, x: Floats) -> Floats:
    output = predictor.layer(predictor.net.depth)
    y: Floats = bounded(predictor.values(predictor.features(x[:, None]), output))[0]
    return y


def worst(predictor: Predictor, x: Floats, r: Floats) -> Miss:
    y = respond(predictor, x)
    t = np.argmax(np.abs(r - y))
    return Miss(error=abs(r[t] - y[t]), x=x[t], r=r[t], y=y[t])


def check(scene: Scene) -> None:
    dataset, (_, *hidden, outputs) = scene.run.dataset, scene.run.predictor.sizes
    one_curve = not dataset.classes and dataset.inputs.shape[1] == outputs == 1
    scene.require(one_curve, "regression with one input and one output")
    scene.require(len(hidden) == 1 and hidden[0] >= 2, "one hidden layer of two or more units")
    scene.require(len(dataset.inputs) <= MOST_POINTS, f"at most {MOST_POINTS:,} points")
    x, r = scene.training_points()
    width = float(np.ptp(x)) if len(x) else 0
    scene.require(width >= 1 / LARGEST, "training points at two or more places")
    scene.require(np.abs([x[:, 0], r]).max() <= LARGEST, f"numbers within ±{LARGEST:,.0f}")


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    check(scene)
    run, dataset, encoding = scene.run, scene.run.dataset, scene.views.encoding
    inputs, targets = scene.training_points()
    order = np.argsort(inputs[:, 0], kind="stable")
    x, r = inputs[order, 0], targets[order]
    between = np.linspace(x[0], x[-1], MEASURED + 1)
    curve = np.append(x, between), np.append(r, np.interp(between, x, r))

    def error_with(units: int) -> float:
        model = fit_bumps(x, r, units // 2, options.sharpness).model()
        return worst(predictor_for(model, dataset), *curve).error

    bumps = fit_bumps(x, r, run.predictor.sizes[1] // 2, options.sharpness)
    model = bumps.model()
    network = predictor_for(model, dataset)
    span = scene.views.bounds[0] if scene.views.bounds else (x[0], x[-1])
    drawn = np.linspace(span[0], span[1], DRAWN)
    built_curve, built = respond(network, drawn), worst(network, *curve)
    errors = [error_with(units) for units in SIZES]

    i = int(np.searchsorted(bumps.edges[1:-1], scene.marker()[0]))
    on, off = network.values(drawn[:, None], [(1, 2 * i), (1, 2 * i + 1)])
    pair = Pair(
        index=i,
        height=bumps.heights[i],
        left=bumps.edges[i],
        right=bumps.edges[i + 1],
        curves=encode(np.array([on, off, bumps.heights[i] * (on - off)]), encoding, fine=True),
    )
    every_x, every_r = dataset.inputs[:, 0], dataset.targets[:, 0]
    outside = (every_x < x[0]) | (every_x > x[-1])
    beyond = worst(network, every_x[outside], every_r[outside]) if outside.any() else None

    def find() -> Result:
        trained = worst(run.predictor, *curve)
        curves = np.array([built_curve, respond(run.predictor, drawn)])
        return Result(
            model=model,
            units=model.hidden[0],
            k=bumps.k,
            edges=bumps.edges.tolist(),
            heights=bumps.heights.tolist(),
            pair=pair,
            span=span,
            curves=encode(curves, encoding, fine=True),
            built=built,
            trained=trained,
            lead=built.error - trained.error,
            beyond=beyond,
            sizes=SIZES,
            errors=errors,
        )

    return find
