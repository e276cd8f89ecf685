"""A small graph of threshold units: its name, its cycles, and what becomes of a signal."""

from collections.abc import Callable
from string import ascii_uppercase
from typing import Annotated

import numpy as np
from pydantic import Field, StringConstraints

from perceptarium.dynamics.signals import Propagation, propagate
from perceptarium.scene import Scene
from perceptarium.schema import Schema

LETTERS = ascii_uppercase[:8]
LEAST_STEPS_OF_A_RHYTHM = 12

Unit = Annotated[str, StringConstraints(pattern="^[A-H]$")]
Connection = Annotated[str, StringConstraints(pattern="^[A-H][+-][A-H]$")]


class Options(Schema):
    units: int = Field(
        6, ge=2, le=len(LETTERS), title="Units", json_schema_extra={"stops": [*range(2, 9)]}
    )
    """They are named A, B, C and so on. What is said of any others is ignored."""
    connections: list[Connection] = Field([], max_length=len(LETTERS) ** 2)
    """A+B is a weight of 1 from A to B, and A-B a weight of −1."""
    start: list[Unit] = Field(["A"], max_length=len(LETTERS))
    """The units that are on at step 0."""


class Result(Propagation):
    """The `states` of an oscillation go on for long enough to show it repeating."""

    steps: int
    connections: int
    cyclic: bool
    active: list[int]
    """How many units are on at each step."""
    reached: list[bool]
    """For each unit, whether the signal turns it on at some step after 0."""


def prepare(_scene: Scene, options: Options) -> Callable[[], Result]:
    weights = np.zeros((len(LETTERS), len(LETTERS)))
    for connection in options.connections:
        source, target = (LETTERS.index(letter) for letter in connection[::2])
        weights[target, source] = 1 if "+" in connection else -1
    weights = weights[: options.units, : options.units]
    run = propagate(
        weights.tolist(), [int(unit in options.start) for unit in LETTERS[: options.units]]
    )
    states = list(run.states)
    if run.period and run.fate == "oscillates":
        for _ in range(max(run.period, LEAST_STEPS_OF_A_RHYTHM + 1 - len(states))):
            states.append(states[-run.period])
    result = Result(
        **dict(run) | {"states": states},
        steps=len(states) - 1,
        connections=np.count_nonzero(weights),
        cyclic=bool(run.on_cycles),
        active=[sum(state) for state in states],
        reached=np.any(states[1:], axis=0).tolist(),
    )
    return lambda: result
