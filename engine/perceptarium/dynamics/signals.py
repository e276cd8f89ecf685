"""propagate(weights, start): name a graph of units, and follow a signal through it."""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field, ValidationInfo, field_validator

from perceptarium.dynamics.graphs import Topology, on_cycles, run_until_repeat, topology_of
from perceptarium.limits import MAX_GRAPH_STEPS, MAX_GRAPH_UNITS
from perceptarium.schema import Number, Schema

Fate = Literal["passes", "settles", "oscillates", "undecided"]
ForEachUnit = Annotated[list[Number], Field(max_length=MAX_GRAPH_UNITS, fail_fast=True)]


class PropagationRequest(Schema):
    weights: list[ForEachUnit] = Field(min_length=1, max_length=MAX_GRAPH_UNITS, fail_fast=True)
    """Row i holds the weights into unit i from each unit. 0 is no connection."""
    start: list[Literal[0, 1]] = Field(max_length=MAX_GRAPH_UNITS, fail_fast=True)
    """Which units are on at step 0."""
    biases: ForEachUnit | None = None
    """0 by default."""

    @field_validator("weights")
    @classmethod
    def check_square(cls, weights: list[list[float]]) -> list[list[float]]:
        for index, row in enumerate(weights):
            if len(row) != len(weights):
                raise ValueError(f"row {index} needs {len(weights)} numbers, one for each unit")
        return weights

    @field_validator("start", "biases")
    @classmethod
    def check_length(cls, values: list[float] | None, info: ValidationInfo) -> list[float] | None:
        weights = info.data.get("weights")
        if weights and values is not None and len(values) != len(weights):
            raise ValueError(f"it needs {len(weights)} numbers, one for each unit")
        return values


class Propagation(Schema):
    topology: Topology
    on_cycles: list[tuple[int, int]]
    """The connections that are part of a cycle, each as [from, to]."""
    states: list[list[int]]
    """Which units are on at each step, up to the first state that has been seen before."""
    fate: Fate
    """`passes`: every unit ends off. `settles`: some stay on. `undecided`: nothing repeated."""
    period: int | None
    """The steps between repeats; 1 at rest."""


def propagate(weights: Any, start: Any, biases: Any = None) -> Propagation:
    """Update every unit at once, step after step, until a state comes round again."""
    return answer_propagation(PropagationRequest(weights=weights, start=start, biases=biases))


def answer_propagation(request: PropagationRequest) -> Propagation:
    weights = np.array(request.weights)
    biases = np.array(request.biases or [0.0] * len(weights))
    states = np.zeros((MAX_GRAPH_STEPS + 1, len(weights)))
    states[0] = request.start
    last, period = run_until_repeat(weights, biases, states)
    fate: Fate = "oscillates" if period else "undecided"
    if period == 1:
        fate = "settles" if states[last].any() else "passes"
    return Propagation(
        topology=topology_of(weights),
        on_cycles=np.argwhere(on_cycles(weights).T).tolist(),
        states=states[: last + 1].astype(int).tolist(),
        fate=fate,
        period=period or None,
    )
