"""The built-in data sets. Each function returns noiseless (inputs, targets)."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

import numpy as np
from numpy.random import Generator

from perceptarium.arrays import Floats

Task = Literal["classification", "regression"]
Sample = tuple[Floats, Floats]


def polar(radius: Floats | float, angle: Floats) -> Floats:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def in_turn(count: int, classes: int) -> Floats:
    return np.arange(count, dtype=float) % classes


def gate(truth: tuple[int, ...], _random: Generator, count: int, _classes: int) -> Sample:
    corner = np.arange(count) % 4
    inputs = np.column_stack([corner // 2, corner % 2]).astype(float)
    return inputs, np.array(truth, dtype=float)[corner]


def blobs(radius: float, size: float, random: Generator, count: int, classes: int) -> Sample:
    """Discs spaced evenly round a circle, and shrunk where they would touch."""
    r = in_turn(count, classes)
    centres = polar(radius, 1.25 * np.pi + 2 * np.pi * r / classes)
    size = min(size, 0.8 * radius * np.sin(np.pi / classes))
    offsets = polar(size * np.sqrt(random.random(count)), random.uniform(0, 2 * np.pi, count))
    return centres + offsets, r


def circles(random: Generator, count: int, _classes: int) -> Sample:
    r = in_turn(count, 2)
    radius = np.where(r == 1, 2.2 * np.sqrt(random.random(count)), random.uniform(3.6, 5, count))
    return polar(radius, random.uniform(0, 2 * np.pi, count)), r


def moons(random: Generator, count: int, _classes: int) -> Sample:
    r = in_turn(count, 2)
    upper = polar(3.2, random.uniform(0, np.pi, count)) - [1.6, 0.7]
    return upper * (1 - 2 * r)[:, None], r


def board(squares: int, side: float, random: Generator, count: int, _classes: int) -> Sample:
    """Squares of alternating class, with a narrow gap between neighbours."""
    square = np.column_stack(np.divmod(np.arange(count) % squares**2, squares))
    inputs = side * (square - squares / 2 + random.uniform(0.1, 0.9, (count, 2)))
    return inputs, (square.sum(axis=1) % 2).astype(float)


def spirals(turns: float, random: Generator, count: int, classes: int) -> Sample:
    r = in_turn(count, classes)
    along = (np.arange(count) + random.random(count)) / count
    return polar(0.4 + 4.8 * along, 2 * np.pi * (turns * along + r / classes)), r


def sine(random: Generator, count: int, _classes: int) -> Sample:
    x = random.uniform(-0.5, 0.5, (count, 1))
    return x, np.sin(6 * x[:, 0])


def line(random: Generator, count: int, _classes: int) -> Sample:
    x = random.uniform(-1, 1, (count, 1))
    return x, 0.8 * x[:, 0] + 0.3


def surface(random: Generator, count: int, _classes: int) -> Sample:
    """A hill and a hollow."""
    x = random.uniform(-5.5, 5.5, (count, 2))
    hill, hollow = (np.exp(-((x - centre) ** 2).sum(axis=1) / 10) for centre in (2, -2))
    return x, hill - hollow


def nothing(_random: Generator, _count: int, _classes: int) -> Sample:
    return np.empty((0, 2)), np.empty(0)


@dataclass(frozen=True)
class Recipe:
    draw: Callable[[Generator, int, int], Sample]
    count: int
    noise: float
    classes: int = 2
    task: Task | None = "classification"  # None suits either task
    any_classes: bool = False


GENERATORS = {
    "and": Recipe(partial(gate, (0, 0, 0, 1)), count=4, noise=0),
    "or": Recipe(partial(gate, (0, 1, 1, 1)), count=4, noise=0),
    "xor": Recipe(partial(gate, (0, 1, 1, 0)), count=4, noise=0),
    "separable": Recipe(partial(blobs, 3, 2.3), count=100, noise=0),
    "overlapping": Recipe(partial(blobs, 2, 0), count=250, noise=1.4),
    "blobs": Recipe(partial(blobs, 3.6, 1.7), count=250, noise=0.2, classes=4, any_classes=True),
    "circles": Recipe(circles, count=250, noise=0.15),
    "moons": Recipe(moons, count=250, noise=0.35),
    "quadrants": Recipe(partial(board, 2, 5.5), count=250, noise=0),
    "checkerboard": Recipe(partial(board, 4, np.pi), count=600, noise=0),
    "spiral": Recipe(partial(spirals, 1.75), count=400, noise=0.05),
    "three_spirals": Recipe(partial(spirals, 1.1), count=450, noise=0.05, classes=3),
    "sine": Recipe(sine, count=100, noise=0.1, task="regression"),
    "line": Recipe(line, count=50, noise=0.1, task="regression"),
    "surface": Recipe(surface, count=400, noise=0.03, task="regression"),
    "empty": Recipe(nothing, count=0, noise=0, task=None),
}


def generate(recipe: Recipe, count: int, noise: float, classes: int, seed: int) -> Sample:
    """Gaussian noise goes on the targets in regression, and on the inputs otherwise."""
    random = np.random.default_rng(seed)
    inputs, targets = recipe.draw(random, count, classes)
    if recipe.task == "regression":
        return inputs, targets + random.normal(0, noise, targets.shape)
    return inputs + random.normal(0, noise, inputs.shape), targets


def drift_of(inputs: Floats) -> Floats:
    """What a drift of 1 adds to each target: a tilt and a lift that end where they began."""
    phase = np.linspace(0, 2 * np.pi, len(inputs), endpoint=False)
    shift: Floats = (np.cos(phase) - 1) * inputs[:, 0] - np.sin(phase) ** 3 / 2
    return shift
