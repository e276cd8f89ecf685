"""Whether a line separates the training points: the margin if so, and the overlap if not."""

import math
import time
from collections.abc import Callable

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.errors import InvalidInputError
from perceptarium.linear.hulls import bridge, convex_hull
from perceptarium.linear.perceptron import require_one_unit
from perceptarium.linear.separating import separate
from perceptarium.run import Run
from perceptarium.scene import Scene
from perceptarium.schema import Schema

MOST_UPDATES = 100_000
MOST_SECONDS = 5


class Options(Schema):
    """There are none."""


class Margin(Schema):
    """The line with the most room on both sides, and what it promises about training."""

    weights: list[float]
    """Bias first, and scaled so that ‖(w₁, w₂)‖ = 1."""
    width: float
    """ρ, the distance from the line to the nearest point."""
    sides: list[list[float]]
    """The weights of the two lines at that distance."""
    bridge: list[list[float]]
    """The nearest places of the two hulls, class 0's first."""
    gamma: float
    """The margin once the bias counts as a weight: ρ / √(1 + w₀²)."""
    radius: float
    """R, the largest ‖x‖, with x₀ = 1."""
    bound: float
    """(R / γ)²: from zero weights, the online rule makes no more corrections than this."""
    corrections: int
    """How many it does make, in the experiment's order."""
    converged: bool
    """False if the count was stopped, after 100,000 updates."""


class Result(Schema):
    separable: bool
    hulls: list[list[list[float]]]
    """The corners of each class's convex hull, anticlockwise."""
    overlap: list[float] | None
    """If no line exists, a place inside both hulls."""
    margin: Margin | None
    """Null with no line, with one class, or with a gap too thin to measure."""


def measure_margin(scene: Scene, hulls: list[Floats]) -> Margin | None:
    ends = bridge(*hulls)
    w = (ends[1] - ends[0]) / np.hypot(*(ends[1] - ends[0]))
    low, high = (hulls[0] @ w).max(), (hulls[1] @ w).min()
    bias, width = -(low + high) / 2, (high - low) / 2
    radius = np.sqrt(1 + (np.vstack(hulls) ** 2).sum(axis=1).max())
    gamma = width / math.hypot(1, bias)
    bound = (radius / gamma) ** 2
    if not (width > 0 and math.isfinite(bound)):
        return None
    from_zero = {"model": {"weights": [[[0, 0, 0]]]}, "training": {"batch_size": 1}}
    run = Run(scene.run.experiment.patched(from_zero), None)
    run.advance(MOST_UPDATES)
    return Margin(
        weights=[bias, *w],
        width=width,
        sides=[[-low, *w], [-high, *w]],
        bridge=ends.tolist(),
        gamma=gamma,
        radius=radius,
        bound=bound,
        corrections=run.progress.corrections,
        converged=run.status == "converged",
    )


def prepare(scene: Scene, _options: Options) -> Callable[[], Result]:
    require_one_unit(scene)
    x, r = scene.training_points()
    plain = x.shape[1] == 2 and scene.run.feature_names == ["x1", "x2"]
    unscaled = scene.run.predictor.feature_scaling is None
    scene.require(plain and unscaled, "two inputs, with no other features and no scaling")
    try:
        weights, overlap = separate(x, r == 1, time.monotonic() + MOST_SECONDS)
    except TimeoutError:
        cause = f"no verdict was reached in {MOST_SECONDS} seconds; use fewer points"
        raise InvalidInputError(f"studies.{scene.study}", cause) from None
    hulls = [convex_hull(x[r == k]) for k in (0, 1)]
    has_gap = weights is not None and all(map(len, hulls))
    result = Result(
        separable=weights is not None,
        hulls=[hull.tolist() for hull in hulls],
        overlap=None if overlap is None else overlap.tolist(),
        margin=measure_margin(scene, hulls) if has_gap else None,
    )
    return lambda: result
