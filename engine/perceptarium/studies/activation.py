"""An activation g with a gain k: the curve g(ka), its derivative, and its tangent at one a."""

from collections.abc import Callable

import numpy as np
from pydantic import Field

from perceptarium.arrays import Floats
from perceptarium.experiment import Activation
from perceptarium.network.activations import ACTIVATIONS, STEP, activate, multiply_by_slope
from perceptarium.scene import Scene
from perceptarium.schema import Schema

REACH = 6.0
# Samples crowd towards 0, where every activation does its bending.
SUMS = REACH * np.linspace(-1, 1, 121) ** 3
NEAR_JUMP = 0.5
NAMES = {
    "sigmoid": "Sigmoid",
    "tanh": "Tanh",
    "relu": "ReLU",
    "leaky_relu": "Leaky ReLU",
    "linear": "Linear",
    "step": "Step",
}


class Options(Schema):
    function: Activation = Field(
        "sigmoid", title="Activation g", json_schema_extra={"names": {**NAMES}}
    )
    """The function that a unit applies to its weighted sum."""
    gain: float = Field(
        1,
        ge=0.01,
        le=1000,
        title="Gain k",
        json_schema_extra={"stops": [0.25, 0.5, 1, 1.5, 2, 3, 4, 6, 8, 10, 15, 25, 50, 100]},
    )
    """Multiplies the weighted sum before g is applied."""
    a: float = Field(
        0,
        ge=-REACH,
        le=REACH,
        title="Weighted sum a",
        json_schema_extra={"stops": [tenths / 10 for tenths in range(-60, 61)]},
    )
    """Where the tangent touches the curve."""


class Result(Schema):
    value: float
    """g(ka)"""
    slope: float
    """Its derivative with respect to a. At a corner or a jump, the one from the left."""
    tangent: list[float]
    """The tangent's height at the first and the last of `sums`."""
    gap: float
    """The larger distance from the step at a = −0.5 and a = 0.5."""
    sums: list[float]
    """Values of a from −6 to 6, for the three curves below."""
    values: list[float]
    slopes: list[float]
    steps: list[float]


def curve(kind: int, gain: float, sums: Floats) -> tuple[Floats, Floats]:
    """g(ka) and k g′(ka), by the same code that training runs."""
    z, slopes = gain * sums, np.full(len(sums), float(gain))
    activate(kind, z)
    multiply_by_slope(kind, z, slopes)
    return z, slopes


def prepare(_scene: Scene, options: Options) -> Callable[[], Result]:
    kind, gain = ACTIVATIONS[options.function], options.gain
    values, slopes = curve(kind, gain, SUMS)
    (value,), (slope,) = curve(kind, gain, np.array([options.a], dtype=float))
    sides = np.array([-NEAR_JUMP, NEAR_JUMP])
    result = Result(
        value=value,
        slope=slope,
        tangent=(value + slope * (SUMS[[0, -1]] - options.a)).tolist(),
        gap=np.abs(curve(kind, gain, sides)[0] - curve(STEP, 1, sides)[0]).max(),
        sums=SUMS.tolist(),
        values=values.tolist(),
        slopes=slopes.tolist(),
        steps=curve(STEP, 1, SUMS)[0].tolist(),
    )
    return lambda: result
