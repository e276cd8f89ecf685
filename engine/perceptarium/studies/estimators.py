"""One input classified by histogram, naive estimator, Gaussian kernel and k nearest neighbours."""

from collections.abc import Callable
from typing import Literal, get_args

import numpy as np
from pydantic import Field

from perceptarium.arrays import Floats
from perceptarium.linear import nonparametric as rules
from perceptarium.scene import Scene
from perceptarium.schema import Schema
from perceptarium.views.grids import Plane
from perceptarium.views.packing import Array, Packed, encode
from perceptarium.views.regions import UNDECIDED, choose

Method = Literal["histogram", "naive", "kernel", "neighbours"]
NAMES = {"histogram": "Histogram", "naive": "Naive", "kernel": "Kernel", "neighbours": "k-NN"}
MOST_INSTANCES = 1_000
SAMPLES = 1_000


class Options(Schema):
    """All four methods vote at the marker; `method` is also followed along the whole line."""

    method: Method = Field("histogram", title="Method", json_schema_extra={"names": {**NAMES}})
    """Which instances get a vote, and how much each counts."""
    width: float = Field(
        2,
        ge=0.01,
        le=1e6,
        title="Width h",
        json_schema_extra={"stops": [tenths / 10 for tenths in range(1, 51)]},
    )
    """The width of a bin or a window, or the standard deviation of the kernel."""
    origin: float = Field(
        0,
        ge=-1e6,
        le=1e6,
        title="Bin origin",
        json_schema_extra={"stops": [tenths / 10 for tenths in range(31)]},
    )
    """Where one of the histogram's bins begins."""
    k: int = Field(
        3,
        ge=1,
        le=MOST_INSTANCES,
        title="Neighbours k",
        json_schema_extra={"stops": [*range(1, 11)]},
    )
    """How many of the nearest instances vote."""


class Estimate(rules.Vote):
    scores: list[float]
    """gᵢ(x) = p(x | Cᵢ) P(Cᵢ) = votes / Nh. For k-NN it is the share of the votes."""
    window: tuple[float, float]
    """The bin, x ± h/2, x ± h, or x ± the distance to the furthest neighbour."""


class Stretch(Schema):
    """A part of the line with one outcome."""

    start: float
    end: float
    chosen: int | None
    empty: bool
    """With no class chosen, whether that is for want of votes. Otherwise it is a tie."""


class Result(Schema):
    count: int
    """N, the number of training instances."""
    distances: list[float]
    histogram: Estimate
    naive: Estimate
    kernel: Estimate
    neighbours: Estimate
    unanimous: int | None
    """The class that all four methods choose, if there is one."""
    curves: Array | Packed
    """Each class's score by `method`, at evenly spaced places from one bound to the other."""
    stretches: list[Stretch]
    changes: int
    """How many times the chosen class changes along the line."""


class Ballot:
    """The training instances, ready to vote at any queries by any method."""

    def __init__(self, scene: Scene, options: Options) -> None:
        self.instances, targets = scene.training_points()
        self.labels, self.options = targets.astype(np.int64), options
        self.classes = len(scene.run.dataset.classes or ())

    def hold(self, method: Method, queries: Floats) -> tuple[Floats, Floats, Floats, Floats]:
        """(queries, instances) weights, then (classes, queries) votes, posteriors and scores."""
        h, distance = self.options.width, rules.distances(queries, self.instances)
        if method == "histogram":
            weights = rules.same_bin(queries[:, 0], self.instances[:, 0], self.options.origin, h)
        elif method == "neighbours":
            weights = rules.nearest(distance, self.options.k)
        else:
            weights = (rules.box if method == "naive" else rules.gaussian)(distance / h)
        relative = rules.relative_gaussian(distance / h) if method == "kernel" else weights
        votes = rules.count_votes(weights, self.labels, self.classes)
        posteriors = rules.shares(rules.count_votes(relative, self.labels, self.classes))
        densities = votes / (max(len(self.labels), 1) * h)
        return weights, votes, posteriors, posteriors if method == "neighbours" else densities

    def estimate(self, method: Method, query: Floats) -> Estimate:
        weights, votes, posteriors, scores = self.hold(method, query[None])
        x, h, origin = query[0], self.options.width, self.options.origin
        if method == "histogram":
            start = origin + h * rules.bin_of(query, origin, h)[0]
            window = start, start + h
        else:
            furthest = np.abs(self.instances[weights[0] > 0] - x).max(initial=0)
            reach = {"naive": h / 2, "kernel": h, "neighbours": furthest}[method]
            window = x - reach, x + reach
        vote = rules.describe_vote(weights[0], votes[:, 0], posteriors[:, 0])
        return Estimate(**dict(vote), scores=scores[:, 0].tolist(), window=window)


def find_stretches(places: Floats, posteriors: Floats) -> list[Stretch]:
    chosen = choose(posteriors, rules.winning_post(posteriors))
    empty = posteriors.sum(axis=0) == 0
    firsts = np.flatnonzero((np.diff(chosen) != 0) | np.diff(empty)) + 1
    edges = [places[0], *(places[firsts - 1] + places[firsts]) / 2, places[-1]]
    return [
        Stretch(
            start=start,
            end=end,
            chosen=None if chosen[i] == UNDECIDED else chosen[i],
            empty=empty[i],
        )
        for i, start, end in zip([0, *firsts], edges, edges[1:], strict=False)
    ]


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    dataset = scene.run.dataset
    scene.require(bool(dataset.classes) and dataset.inputs.shape[1] == 1, "classes and one input")
    ballot, query = Ballot(scene, options), scene.marker()
    count = len(ballot.labels)
    scene.require(count <= MOST_INSTANCES, f"at most {MOST_INSTANCES:,} training points")
    estimates = {method: ballot.estimate(method, query) for method in get_args(Method)}
    answers = {estimate.chosen for estimate in estimates.values()}

    line = Plane(scene.run, scene.views, SAMPLES).inputs
    _, _, posteriors, curves = ballot.hold(options.method, line)
    stretches = find_stretches(line[:, 0], posteriors)
    winners = [stretch.chosen for stretch in stretches if stretch.chosen is not None]
    result = Result(
        count=count,
        distances=rules.distances(query[None], ballot.instances)[0].tolist(),
        **estimates,
        unanimous=answers.pop() if len(answers) == 1 else None,
        curves=encode(curves, scene.views.encoding, fine=True),
        stretches=stretches,
        changes=np.count_nonzero(np.diff(winners)),
    )
    return lambda: result
