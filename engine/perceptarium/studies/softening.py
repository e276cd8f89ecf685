"""A network of threshold units, with each step replaced by the sigmoid σ(a / T) of width T."""

from collections.abc import Callable

import numpy as np
from pydantic import Field

from perceptarium.forks import on_same_data
from perceptarium.network.activations import activate
from perceptarium.network.outputs import THRESHOLD
from perceptarium.run import Run
from perceptarium.scene import Scene
from perceptarium.schema import Schema
from perceptarium.views.grids import Grid, GridPainter, HiddenPainter
from perceptarium.views.metrics import Scorer
from perceptarium.views.packing import Array, Packed
from perceptarium.views.request import GridView, HiddenView

GRID = GridView(size=200)
TILES = HiddenView(size=48)
SUMS = 4 * np.linspace(-1, 1, 81) ** 3
NARROWEST = 1e-6
MOST_WEIGHTS = 200
MOST_POINTS = 10_000


class Options(Schema):
    width: float = Field(
        0,
        ge=0,
        le=100,
        title="Width T",
        json_schema_extra={"stops": [twentieths / 20 for twentieths in range(21)]},
    )
    """Each unit computes the sigmoid of a / T. At 0 it is the step."""


class Result(Schema):
    grid: Grid
    """The softened network's output and boundary."""
    sharp_boundary: Array | Packed | None
    hidden: list[Array | Packed]
    """For each hidden layer, a map for each softened unit."""
    moved: float
    """The percentage of the plotted plane whose class has changed."""
    mistakes: int
    """Training points that the softened network gets wrong."""
    sums: list[float]
    values: list[float]
    """What a unit answers at each of `sums`."""


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    sharp, data = scene.run, scene.run.dataset
    two_by_two = len(data.classes or ()) == data.inputs.shape[1] == 2
    scene.require(sharp.net.output == THRESHOLD, "a perceptron, whose units are all steps")
    scene.require(two_by_two, "two inputs and two classes")
    scene.require(sharp.predictor.weight_count <= MOST_WEIGHTS, f"at most {MOST_WEIGHTS} weights")
    scene.require(len(data.inputs) <= MOST_POINTS, f"at most {MOST_POINTS:,} points")

    soft, width = sharp, 1.0
    if options.width:
        model = {
            "kind": "network",
            "hidden": sharp.experiment.model.hidden,
            "activation": "sigmoid",
        }
        soft = Run(on_same_data(sharp.experiment, {"model": model}), sharp.state())
        width = max(options.width, NARROWEST)
    painters = [GridPainter(run, scene.views, GRID) for run in (sharp, soft)]
    tiles, scorer = HiddenPainter(soft, scene.views, TILES), Scorer(soft)
    values = SUMS / width
    activate(soft.net.activation, values)

    def find() -> Result:
        soft.net.weights[:] = sharp.net.weights / width
        before, after = (painter.plane.maps([], scores=True) > 0 for painter in painters)
        accuracy = scorer.metrics().train_accuracy or 0
        return Result(
            grid=painters[1].paint(),
            sharp_boundary=painters[0].paint().boundary,
            hidden=tiles.paint(),
            moved=100 * np.mean(before != after),
            mistakes=round((1 - accuracy) * len(soft.order)),
            sums=SUMS.tolist(),
            values=values.tolist(),
        )

    return find
