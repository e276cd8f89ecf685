"""The built-in series. Each gives inputs x and targets r, a row for each sequence."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.data.generators import Task

PATTERN = (1, 0, 1, 1)  # oldest first
PERIOD = 20


def delayed(x: Floats, lag: int) -> Floats:
    """Each sequence as it was `lag` steps before. Before its start a sequence is 0."""
    return np.pad(x, ((0, 0), (lag, 0)))[:, : x.shape[1]]


def wave(count: int, _random: np.random.Generator) -> Floats:
    return np.sin(2 * np.pi * np.arange(count) / PERIOD)


def two_waves(count: int, random: np.random.Generator) -> Floats:
    return 0.6 * wave(count, random) + 0.4 * np.sin(2 * np.pi * np.arange(count) / 7)


def chaos(count: int, random: np.random.Generator) -> Floats:
    """x ← 1 − 1.9 x², the logistic map: simple, but any error grows by about 70% a step."""
    x = np.full(count, random.uniform(-0.9, 0.9))
    for t in range(1, count):
        x[t] = 1 - 1.9 * x[t - 1] ** 2
    return x


def bits(count: int, random: np.random.Generator) -> Floats:
    return (random.random(count) < 0.5).astype(np.float64)


def pattern_ends(x: Floats, _lag: int) -> Floats:
    matches = [delayed(x, lag) == bit for lag, bit in enumerate(reversed(PATTERN))]
    return np.array(np.all(matches, axis=0), dtype=np.float64)


def running_parity(x: Floats, _lag: int) -> Floats:
    return np.cumsum(x, axis=1) % 2


class Signal(NamedTuple):
    title: str
    values: Callable[[int, np.random.Generator], Floats]
    targets: Callable[[Floats, int], Floats] | None = None  # None asks for the next value
    steps: int = 200
    length: int | None = None  # None is one unbroken sequence

    @property
    def task(self) -> Task:
        return "classification" if self.targets else "regression"


SIGNALS = {
    "wave": Signal("Wave", wave),
    "two_waves": Signal("Two waves", two_waves),
    "chaos": Signal("Chaos", chaos),
    "pattern": Signal("Pattern 1011", bits, pattern_ends, steps=1000),
    "echo": Signal("Delayed echo", bits, delayed, steps=1000),
    "parity": Signal("Running parity", bits, running_parity, steps=4000, length=10),
}
