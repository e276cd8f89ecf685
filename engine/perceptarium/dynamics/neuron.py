"""stimulate(): what a leaky integrate-and-fire neuron does with spikes and a steady drive."""

import math
from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field, model_validator

from perceptarium.arrays import Floats
from perceptarium.dynamics.spiking import integrate_and_fire, steady_rate
from perceptarium.limits import MAX_MILLIVOLTS, MAX_SPIKES, MAX_SYNAPSES, MAX_TIME_STEPS
from perceptarium.schema import Schema

Millivolts = Annotated[float, Field(ge=-MAX_MILLIVOLTS, le=MAX_MILLIVOLTS)]
Times = Annotated[list[Annotated[float, Field(ge=0)]], Field(max_length=MAX_SPIKES, fail_fast=True)]


class Membrane(Schema):
    drive: float = Field(
        0,
        ge=-MAX_MILLIVOLTS,
        le=MAX_MILLIVOLTS,
        title="Drive I, mV",
        json_schema_extra={"stops": [*range(0, 12, 2), *range(12, 30), *range(30, 61, 2)]},
    )
    """A steady input current, given as the potential at which it would hold the neuron."""
    threshold: float = Field(15, ge=0.001, le=MAX_MILLIVOLTS, title="Threshold θ, mV")
    """The neuron fires when its potential is more than this above rest."""
    time_constant: float = Field(
        10,
        ge=0.1,
        le=1000,
        title="Leak time τ, ms",
        json_schema_extra={"stops": [2, 5, 10, 15, 20, 30, 50]},
    )
    """In this time the potential leaks to 37% of what it was."""
    refractory: float = Field(
        2,
        ge=0,
        le=1000,
        title="Recovery, ms",
        json_schema_extra={"stops": [0, 1, 2, 3, 5, 8, 12]},
    )
    """The refractory period: for this long after firing, the neuron ignores its input."""


class Synapse(Schema):
    weight: Millivolts
    """How far each spike moves the potential: up if it excites, down if it inhibits."""
    spikes: Times = Field([])
    """When spikes arrive, in ms. Those after the end have no effect."""


class StimulusRequest(Membrane):
    synapses: list[Synapse] = Field([], max_length=MAX_SYNAPSES, fail_fast=True)
    duration: float = Field(100, gt=0)
    """In ms."""
    time_step: float = Field(0.1, ge=0.001, le=10)
    """In ms. Spikes, in and out, fall on these steps."""

    @model_validator(mode="after")
    def check_steps(self) -> Self:
        if self.duration > MAX_TIME_STEPS * self.time_step:
            raise ValueError(f"duration may be at most {MAX_TIME_STEPS:,} times time_step")
        return self


class Firing(Schema):
    potentials: list[float]
    """In mV above rest, at each time step from 0."""
    spikes: list[float]
    """When the neuron fired, in ms."""
    rate: float
    """Spikes a second, from the mean time between them; 0 with fewer than two."""
    mean_drive: float
    """I + τ Σ wⱼxⱼ, where xⱼ is the mean rate at which spikes reach synapse j."""
    steady_rate: float
    """The closed-form rate under a constant drive of that size."""


def stimulate(**settings: Any) -> Firing:
    """Simulate one neuron, from rest. The settings are those of `StimulusRequest`."""
    return answer_stimulus(StimulusRequest(**settings))


def jumps_of(request: StimulusRequest) -> Floats:
    """How far the spikes that arrive in each time step move the potential."""
    jumps = np.zeros(round(request.duration / request.time_step) + 1)
    for synapse in request.synapses:
        times = np.array(synapse.spikes)
        steps = np.rint(times[times <= request.duration] / request.time_step)
        np.add.at(jumps, steps.astype(int), synapse.weight)
    return jumps


def answer_stimulus(request: StimulusRequest) -> Firing:
    dt, tau, threshold = request.time_step, request.time_constant, float(request.threshold)
    jumps = jumps_of(request)
    potentials, fired = np.empty(len(jumps)), np.empty(len(jumps), dtype=bool)
    kept, silent_steps = math.exp(-dt / tau), round(request.refractory / dt)
    drive = float(request.drive)
    integrate_and_fire(jumps, drive, threshold, kept, silent_steps, potentials, fired)
    spikes = (np.flatnonzero(fired) * dt).round(9)
    mean_drive = drive + tau * jumps.sum() / max(request.duration, dt)
    return Firing(
        potentials=potentials.tolist(),
        spikes=spikes.tolist(),
        rate=1000 / np.diff(spikes).mean() if len(spikes) > 1 else 0,
        mean_drive=mean_drive,
        steady_rate=steady_rate(mean_drive, threshold, tau, request.refractory),
    )
