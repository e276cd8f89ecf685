"""The perceptron's next online update, w ← w + η (r − y) x, looked at before it is made."""

import math
from collections.abc import Callable

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.linear.perceptron import learn_one, require_one_unit, respond, sample, weights_of
from perceptarium.run import Run
from perceptarium.scene import Scene
from perceptarium.schema import Schema


class Options(Schema):
    """There are none."""


class Arrows(Schema):
    """The update lies in the plane of x and w. Each vector is (along x, across x) in it."""

    x: list[float]
    w: list[float]
    new_w: list[float]


class Result(Schema):
    """Every vector has its bias part first, so x starts with x₀ = 1."""

    point: int
    """The row of the data that comes next."""
    x: list[float]
    r: int
    y: int
    w: list[float]
    change: list[float]
    new_w: list[float]
    score: float
    new_score: float
    squared_length: float
    """‖x‖²; the score changes by η (r − y) times this."""
    angle: float | None
    """θ between w and x, in degrees. Null when w is 0."""
    new_angle: float | None
    right_after: bool
    """Whether the new weights get this point right."""
    arrows: Arrows


def in_plane(w: Floats, x: Floats) -> list[float]:
    direction = x / np.linalg.norm(x)
    along = float(w @ direction)
    return [along, float(np.linalg.norm(w - along * direction))]


def angle(along: float, across: float) -> float | None:
    return math.degrees(math.atan2(across, along)) if along or across else None


def prepare(scene: Scene, _options: Options) -> Callable[[], Result]:
    require_one_unit(scene)
    run = scene.run
    scene.require(run.rule.batch_size == 1, "online learning, with a batch size of 1")

    def find() -> Result:
        ahead = Run(run.experiment, run.state())
        point = learn_one(scene, ahead)
        x, r = sample(run, point), int(run.dataset.labels[point])
        w, new_w = weights_of(run), weights_of(ahead)
        (score, y), (new_score, new_y) = respond(run, point), respond(ahead, point)
        arrows = Arrows(x=[math.hypot(*x), 0], w=in_plane(w, x), new_w=in_plane(new_w, x))
        return Result(
            point=point,
            x=x.tolist(),
            r=r,
            y=y,
            w=w.tolist(),
            change=(new_w - w).tolist(),
            new_w=new_w.tolist(),
            score=score,
            new_score=new_score,
            squared_length=float(x @ x),
            angle=angle(*arrows.w),
            new_angle=angle(*arrows.new_w),
            right_after=new_y == r,
            arrows=arrows,
        )

    return find
