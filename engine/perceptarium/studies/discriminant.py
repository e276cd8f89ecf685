"""The linear discriminant g(x) = w·x + w₀: its geometry, and its score for the marked input."""

from collections.abc import Callable

import numpy as np

from perceptarium.scene import Scene
from perceptarium.schema import Schema


class Options(Schema):
    """There are none."""


class Result(Schema):
    """A figure is null where it does not exist, as a vertical line's slope does not."""

    bias: float
    weights: list[float]
    norm: float
    """‖w‖, without the bias."""
    offset: float | None
    """The boundary's distance from the origin, along w: −w₀ / ‖w‖."""
    slope: float | None
    """With two inputs, −w₁ / w₂."""
    intercept: float | None
    """Where the boundary meets the x₂ axis: −w₀ / w₂."""
    crossing: float | None
    """Where the boundary meets the x₁ axis: −w₀ / w₁."""
    terms: list[float]
    """Each wⱼxⱼ for the marked input."""
    score: float
    distance: float | None
    """The marked input's signed distance from the boundary: g(x) / ‖w‖."""
    foot: list[float] | None
    """The point of the boundary nearest to the marked input."""
    centre: list[float] | None
    """The point of the boundary nearest to the origin."""


def ratio(top: float, bottom: float) -> float | None:
    return top / bottom + 0.0 if abs(bottom) > 1e-100 else None


def prepare(scene: Scene, _options: Options) -> Callable[[], Result]:
    predictor = scene.run.predictor
    scene.require(predictor.sizes[1:] == [1], "one output and no hidden layers")
    x = predictor.features(scene.marker()[None])[0]

    def find() -> Result:
        bias, *weights = scene.weights()[0][0].tolist()
        w = np.array(weights)
        norm, score = float(np.linalg.norm(w)), float(w @ x + bias)
        offset, distance = ratio(-bias, norm), ratio(score, norm)
        flat = len(w) == 2
        return Result(
            bias=bias,
            weights=weights,
            norm=norm,
            offset=offset,
            slope=ratio(-w[0], w[1]) if flat else None,
            intercept=ratio(-bias, w[1]) if flat else None,
            crossing=ratio(-bias, w[0]),
            terms=(w * x).tolist(),
            score=score,
            distance=distance,
            foot=None if distance is None else (x - distance * w / norm).tolist(),
            centre=None if offset is None else (offset * w / norm).tolist(),
        )

    return find
