"""k nearest neighbours in the plane: the vote at the marked input, and each class's region."""

from collections.abc import Callable

import numpy as np
from pydantic import Field

from perceptarium.arrays import Flags, Floats
from perceptarium.linear import nonparametric as rules
from perceptarium.scene import Scene
from perceptarium.schema import Schema
from perceptarium.views.grids import Plane
from perceptarium.views.regions import Regions, choose, find_regions

MOST_POINTS = 1_000
LARGEST_GRID = 160
# Grid cells times training points. With more points the grid is coarser.
MOST_DISTANCES = 1_000_000


class Options(Schema):
    """Distances are Euclidean, in the inputs' own units."""

    k: int = Field(
        3,
        ge=1,
        le=MOST_POINTS,
        title="Neighbours k",
        json_schema_extra={"stops": [1, 2, 3, 4, 5, 7, 9, 11, 15, 21, 31, 45, 59]},
    )
    """How many of the nearest training points vote."""


class Voter(Schema):
    input: list[float]
    target: int
    distance: float


class Result(Schema):
    """In an accuracy, a tie counts as a mistake."""

    vote: rules.Vote
    voters: list[Voter]
    """The marker's neighbours, nearest first."""
    radius: float
    """The distance to the furthest of them."""
    train_accuracy: float | None
    test_accuracy: float | None
    regions: Regions


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    dataset = scene.run.dataset
    classes = len(dataset.classes or ())
    scene.require(classes > 0 and dataset.inputs.shape[1] == 2, "classes and two inputs")
    scene.require(len(dataset.inputs) <= MOST_POINTS, f"at most {MOST_POINTS:,} points")
    instances, labels = dataset.inputs[~dataset.test], dataset.labels[~dataset.test]

    def poll(queries: Floats) -> Floats:
        weights = rules.nearest(rules.distances(queries, instances), options.k)
        return rules.count_votes(weights, labels, classes)

    def accuracy(rows: Flags) -> float | None:
        if not rows.any():
            return None
        votes = poll(dataset.inputs[rows])
        return float(np.mean(choose(votes, rules.winning_post(votes)) == dataset.labels[rows]))

    distance = rules.distances(scene.marker()[None], instances)
    weights = rules.nearest(distance, options.k)
    votes = rules.count_votes(weights, labels, classes)

    size = min(LARGEST_GRID, int(np.sqrt(MOST_DISTANCES / max(len(instances), classes))))
    plane = Plane(scene.run, scene.views, size)
    field = poll(plane.inputs)
    floor = rules.winning_post(field) + 0.5
    result = Result(
        vote=rules.describe_vote(weights[0], votes[:, 0], rules.shares(votes)[:, 0]),
        voters=[
            Voter(input=instances[t].tolist(), target=labels[t], distance=distance[0, t])
            for t in np.argsort(distance[0], kind="stable")
            if weights[0, t]
        ],
        radius=distance[weights > 0].max(initial=0),
        train_accuracy=accuracy(~dataset.test),
        test_accuracy=accuracy(dataset.test),
        regions=find_regions(plane, field, scene.views.encoding, floor, rules.shares(field)),
    )
    return lambda: result
