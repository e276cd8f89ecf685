"""Numbers in LaTeX, and the tables that stand in for a calculator."""

import math
from collections.abc import Iterable, Sequence

from perceptarium_app.exercises.problem import Table

STEP = "$g(a) = 1$ if $a > 0$, and $0$ otherwise"


def plain(x: float) -> str:
    """To three decimals, with no trailing zeros. Halves round away from 0, as on paper."""
    return f"{round(x * (1 + 1e-12), 3) + 0.0:g}"


def n(x: float) -> str:
    """The braces keep a minus sign close to its number."""
    return f"{{{plain(x)}}}"


def factor(x: float) -> str:
    return f"({n(x)})" if x < 0 else n(x)


def product(*numbers: float) -> str:
    return r" \cdot ".join(map(factor, numbers))


def vector(numbers: Iterable[float]) -> str:
    return f"({', '.join(map(n, numbers))})"


def weighted(w: Sequence[float], x: Sequence[float]) -> str:
    """w₀ + w₁·x₁ + …, with the numbers in place."""
    return " + ".join([n(w[0]), *(product(*pair) for pair in zip(w[1:], x, strict=True))])


def row(heading: str, numbers: Iterable[float]) -> list[str]:
    return [heading, *(plain(x).replace("-", "−") for x in numbers)]


def score(w: Sequence[float], x: Sequence[float]) -> float:
    """For written working and for slips. Keys come from the engine."""
    return w[0] + sum(w_j * x_j for w_j, x_j in zip(w[1:], x, strict=True))


def sigmoid(a: float) -> float:
    return 1 / (1 + math.exp(-a))


SUMS = [-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2]
SIGMOID_TABLE: Table = [
    row("$a$", SUMS[4:]),
    row(r"$\sigma(a)$", (sigmoid(a) for a in SUMS[4:])),
    row(r"$\sigma({-a})$", (sigmoid(-a) for a in SUMS[4:])),
]
