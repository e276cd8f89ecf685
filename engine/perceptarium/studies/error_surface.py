"""The training error over any two weights of a network, with the rest held as they are."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from perceptarium.arrays import Floats
from perceptarium.experiment import Training
from perceptarium.network.activations import STEP
from perceptarium.network.layers import unit_rows
from perceptarium.network.loop import Progress, run_updates
from perceptarium.network.outputs import THRESHOLD
from perceptarium.network.surface import sweep
from perceptarium.run import Run, make_rule
from perceptarium.scene import Scene
from perceptarium.schema import Number, Schema
from perceptarium.views.packing import Array, Packed, bounded, encode

# Cells × points × (weights + a loss's cost in multiplications), for one frame.
MOST_WORK = 200_000_000
LOSS_WORK = 50
PLAIN_BATCH = Training(batch_size=None, shuffle=False)

Index = Annotated[int, Field(ge=0)]
Place = tuple[Annotated[int, Field(ge=1)], Index, Index]
Range = tuple[Number, Number]


class Options(Schema):
    places: tuple[Place, Place] = ((1, 0, 0), (1, 0, 1))
    """The weights across and up, each as (layer from 1, unit, column). Column 0 is the bias."""
    ranges: tuple[Range, Range] = ((-5, 5), (-5, 5))
    """[low, high] for each of them."""
    size: int = Field(41, ge=2, le=201)
    """Samples along each side, the ends included."""
    height: Literal["error", "mistakes"] = Field(
        "error",
        title="Height",
        json_schema_extra={"names": {"error": "Error E", "mistakes": "Mistakes"}},
    )
    """What the surface shows: the mean training error, or the number of points misclassified."""

    @model_validator(mode="after")
    def check_plane(self) -> Self:
        if self.places[0] == self.places[1]:
            raise ValueError("places must name two different weights")
        if any(low >= high for low, high in self.ranges):
            raise ValueError("in ranges, each low must be below its high")
        return self


class Result(Schema):
    heights: Array | Packed
    """One map, [0][row][column]: rows run up the second weight, columns along the first."""
    lowest: float
    """The least height on the map."""
    here: tuple[float, float]
    """The two weights now."""
    mistakes: int | None
    """Null in regression."""
    gradient: tuple[float, float] | None
    """∂E/∂w of the mean error for the two, without penalties. Null with threshold units."""
    steepness: float | None
    """That gradient's length."""


def index_of(scene: Scene, place: Place) -> int:
    """Where a weight is in the network's flat array."""
    net = scene.run.net
    layers = unit_rows(net, np.arange(len(net.weights), dtype=np.float64))
    layer, unit, column = place
    units, columns = layers[layer - 1].shape if layer <= len(layers) else (0, 0)
    scene.require(unit < units and column < columns, f"a weight at {list(place)}")
    return int(layers[layer - 1][unit, column])


def mean_gradient(run: Run) -> Floats:
    """One plain batch update with η = 1 leaves Δw = −∂E/∂w in the optimiser's memory."""
    net, train = run.net, run.examples.train
    rule = make_rule(run.experiment.model_copy(update={"training": PLAIN_BATCH}), len(train))
    kept, memory = net.weights.copy(), np.zeros_like(run.memory)
    run_updates(net, rule, run.examples, train, memory, Progress(0, 0, 0, 0, 0, 0, 1.0, 0.0), 1)
    net.weights[:] = kept
    gradient: Floats = 0.0 - memory[0]
    return gradient


def count_mistakes(run: Run) -> int | None:
    if not run.dataset.classes:
        return None
    run.training_error()  # which fills in the predictions
    wrong = run.examples.predicted != run.dataset.labels
    return int(wrong[run.examples.train].sum())


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    run, size = scene.run, options.size
    net, examples, train = run.net, run.examples, run.examples.train
    counts = options.height == "mistakes"
    scene.require(len(train) > 0, "at least one training point")
    scene.require(bool(run.dataset.classes) or not counts, "classes, to count mistakes")
    work = size**2 * len(train) * (len(net.weights) + LOSS_WORK)
    scene.require(work <= MOST_WORK, "a smaller size, fewer points or a smaller network")
    pair = [index_of(scene, place) for place in options.places]
    steps = np.array([np.linspace(low, high, size) for low, high in options.ranges])
    labels = run.dataset.targets[:, 0].copy() if counts else np.empty(0)
    smooth = net.output != THRESHOLD and (net.depth == 1 or net.activation != STEP)

    @lru_cache(maxsize=1)
    def surface(_held: tuple[float, ...]) -> tuple[Floats | Packed, float]:
        heights = np.empty((size, size))
        sweep(net, examples, pair[0], pair[1], steps, labels, heights)
        heights = bounded(heights)
        return encode(heights[None], scene.views.encoding, fine=True), heights.min()

    def find() -> Result:
        gradient = mean_gradient(run)[pair] if smooth else None
        # Rounding errors in the held weights are no reason to sweep again.
        heights, lowest = surface(tuple(np.delete(net.weights, pair).round(12)))
        return Result(
            heights=heights,
            lowest=lowest,
            here=net.weights[pair].tolist(),
            mistakes=count_mistakes(run),
            gradient=None if gradient is None else gradient.tolist(),
            steepness=None if gradient is None else np.hypot(*gradient),
        )

    return find
