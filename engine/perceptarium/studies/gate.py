"""A logic gate as inequalities: one for each row of its truth table."""

from collections.abc import Callable
from functools import cache
from itertools import product

import numpy as np

from perceptarium.linear.perceptron import require_one_unit, respond, sample
from perceptarium.linear.separating import separate
from perceptarium.scene import Scene
from perceptarium.schema import Schema

# In the order of their truth tables, read as binary numbers.
NAMES = {
    1: ["FALSE", "x", "NOT", "TRUE"],
    2: [
        *("FALSE", "AND", "x₁ > x₂", "x₁", "x₁ < x₂", "x₂", "XOR", "OR"),
        *("NOR", "XNOR", "NOT x₂", "x₁ ≥ x₂", "NOT x₁", "x₁ ≤ x₂", "NAND", "TRUE"),
    ],
}


class Options(Schema):
    """There are none."""


class Gate(Schema):
    name: str
    targets: list[int]
    separable: bool


class Inequality(Schema):
    """w·x > 0 if r is 1, and w·x ≤ 0 if r is 0."""

    x: list[float]
    """Starts with x₀ = 1."""
    r: int
    score: float
    holds: bool


class Result(Gate):
    inequalities: list[Inequality]
    holding: int
    contradiction: list[float] | None
    """If no weights exist, the sum of the x with r = 1, which is also that of those with r = 0."""
    contested_score: float | None
    """That sum's score, which would have to be both above 0 and at most 0."""
    gates: list[Gate]
    """Every gate with this many inputs."""
    separable_gates: int


def bits(count: int) -> list[list[int]]:
    return [list(row) for row in product((0, 1), repeat=count)]


@cache
def every_gate(inputs: int) -> list[Gate]:
    corners = np.array(bits(inputs), dtype=float)
    return [
        Gate(name=name, targets=r, separable=separate(corners, np.array(r) == 1).overlap is None)
        for name, r in zip(NAMES[inputs], bits(len(corners)), strict=True)
    ]


def prepare(scene: Scene, _options: Options) -> Callable[[], Result]:
    require_one_unit(scene)
    run, labels = scene.run, scene.run.dataset.labels
    table = run.examples.inputs.tolist()
    scene.require(table in (bits(1), bits(2)), "the unscaled inputs 0, 1 or 00, 01, 10, 11 in turn")
    gates = every_gate(len(table[0]))
    gate = next(gate for gate in gates if gate.targets == labels.tolist())
    x = np.array([sample(run, point) for point in range(len(table))])

    def inequality(point: int) -> Inequality:
        (score, y), r = respond(run, point), gate.targets[point]
        return Inequality(x=x[point].tolist(), r=r, score=score, holds=y == r)

    def find() -> Result:
        rows = [inequality(point) for point in range(len(table))]
        return Result(
            **dict(gate),
            inequalities=rows,
            holding=sum(row.holds for row in rows),
            contradiction=None if gate.separable else x[labels == 1].sum(axis=0).tolist(),
            contested_score=None if gate.separable else sum(row.score for row in rows if row.r),
            gates=gates,
            separable_gates=sum(gate.separable for gate in gates),
        )

    return find
