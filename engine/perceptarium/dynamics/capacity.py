"""capacity(): how well a Hopfield network recalls random patterns as more of them are stored."""

from typing import Annotated, Any

import numpy as np
from pydantic import Field

from perceptarium.dynamics.hopfield import Rule, corrupt, one_at_a_time, store
from perceptarium.limits import MAX_CAPACITY_UNITS, MAX_LOADS, MAX_TRIALS
from perceptarium.schema import Schema, Seed

RECALLED = 0.95  # the least overlap that counts
Load = Annotated[float, Field(gt=0, le=1)]


class CapacityRequest(Schema):
    units: int = Field(400, ge=2, le=MAX_CAPACITY_UNITS)
    loads: list[Load] = Field([0.05, 0.1, 0.15, 0.2, 0.25], min_length=1, max_length=MAX_LOADS)
    """Patterns a unit."""
    rule: Rule = "hebbian"
    noise: float = Field(0.1, ge=0, le=1)
    """The share of a pattern's units that is flipped to make a probe."""
    trials: int = Field(20, ge=1, le=MAX_TRIALS)
    """Probes at each load."""
    seed: Seed = 0


class Capacity(Schema):
    """Each list has an entry for each load."""

    loads: list[float]
    """As stored, with a whole number of patterns."""
    overlaps: list[float]
    """The mean overlap between where a probe ends and the pattern that it was made from."""
    recalled: list[float]
    """The share of probes that end with an overlap of 0.95 or more."""


def capacity(**settings: Any) -> Capacity:
    """Recall against load. The settings are those of `CapacityRequest`."""
    return answer_capacity(CapacityRequest(**settings))


def answer_capacity(request: CapacityRequest) -> Capacity:
    random = np.random.default_rng(request.seed)
    counts = [max(1, round(load * request.units)) for load in request.loads]
    patterns = random.choice([-1.0, 1.0], (max(counts), request.units))
    overlaps = np.empty((len(counts), request.trials))
    for row, count in enumerate(counts):
        weights = store(patterns[:count], request.rule)
        for trial in range(request.trials):
            pattern = patterns[trial % count]
            final = one_at_a_time(weights, corrupt(pattern, request.noise, random), trial).final
            overlaps[row, trial] = pattern @ final / request.units
    return Capacity(
        loads=[count / request.units for count in counts],
        overlaps=overlaps.mean(axis=1).tolist(),
        recalled=(overlaps >= RECALLED).mean(axis=1).tolist(),
    )
