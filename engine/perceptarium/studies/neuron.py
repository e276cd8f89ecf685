"""A spiking neuron over a tenth of a second, and the artificial unit that abstracts it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from perceptarium.arrays import Floats
from perceptarium.dynamics.neuron import Firing, Membrane, Millivolts, stimulate
from perceptarium.dynamics.spiking import steady_rate
from perceptarium.network.activations import ACTIVATIONS, activate
from perceptarium.scene import Scene
from perceptarium.schema import Schema

DURATION = 100  # ms
STEPS_PER_MS = 10
MOST_SYNAPSES = 3
MOST_DRIVE = 60  # mV, where the curves end
MILLIVOLTS_PER_UNIT = 5  # of the artificial unit's weighted sum
NAMES = {"step": "Step", "sigmoid": "Sigmoid", "relu": "ReLU"}

Train = Annotated[list[Annotated[float, Field(ge=0, le=DURATION)]], Field(max_length=DURATION)]


class Options(Membrane):
    weights: list[Millivolts] = Field([], max_length=MOST_SYNAPSES)
    arrivals: list[Train] = Field([], max_length=MOST_SYNAPSES)
    """For each synapse, when spikes reach it."""
    activation: Literal["step", "sigmoid", "relu"] = Field(
        "sigmoid", title="Activation g", json_schema_extra={"names": dict(NAMES)}
    )
    """The artificial unit's stand-in for the firing-rate curve."""


class Curves(Schema):
    """Against a constant drive."""

    drives: list[float]
    rates: list[float]
    """In closed form."""
    outputs: list[float]
    """Of the artificial unit."""
    simulated: list[tuple[float, float]]
    """A few drives, each with the rate that a simulation gives."""


class Result(Firing):
    steps: int
    """A step is 1 ms."""
    levels: list[float]
    """The potential at each step."""
    count: int
    """How many times the neuron fired."""
    input_rates: list[float]
    """Spikes a ms at each synapse."""
    weighted_sum: float
    """The artificial unit's a = (mean drive − θ) / 5 mV."""
    output: float
    curves: Curves


def unit_response(drives: Floats, threshold: float, activation: str) -> tuple[Floats, Floats]:
    """The artificial unit's a and y = g(a)."""
    sums = (drives - threshold) / MILLIVOLTS_PER_UNIT
    outputs = sums.copy()
    activate(ACTIVATIONS[activation], outputs)
    return sums, outputs


@lru_cache(maxsize=32)
def curves_for(threshold: float, tau: float, refractory: float, activation: str) -> Curves:
    # The rate climbs vertically out of the threshold, so the samples crowd in there.
    above = threshold + np.geomspace(1e-6, 1, 12)
    drives = np.unique([*np.linspace(0, MOST_DRIVE, 121), threshold, *above])
    cell = {"threshold": threshold, "time_constant": tau, "refractory": refractory}
    tried = range(0, MOST_DRIVE + 1, 4)
    return Curves(
        drives=drives.tolist(),
        rates=[steady_rate(drive, threshold, tau, refractory) for drive in drives],
        outputs=unit_response(drives, threshold, activation)[1].tolist(),
        simulated=[(drive, stimulate(**cell, drive=drive, duration=400).rate) for drive in tried],
    )


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    weights, arrivals = options.weights, options.arrivals
    scene.require(len(weights) == len(arrivals), "a list of arrivals for each weight")
    firing = stimulate(
        **options.model_dump(include=set(Membrane.model_fields)),
        synapses=[{"weight": w, "spikes": s} for w, s in zip(weights, arrivals, strict=True)],
        duration=DURATION,
        time_step=1 / STEPS_PER_MS,
    )
    threshold, activation = options.threshold, options.activation
    [weighted_sum], [output] = unit_response(np.array([firing.mean_drive]), threshold, activation)
    result = Result(
        **dict(firing),
        steps=DURATION,
        levels=firing.potentials[::STEPS_PER_MS],
        count=len(firing.spikes),
        input_rates=[len(train) / DURATION for train in arrivals],
        weighted_sum=weighted_sum,
        output=output,
        curves=curves_for(threshold, options.time_constant, options.refractory, activation),
    )
    return lambda: result
