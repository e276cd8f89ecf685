"""Which inputs say most about the targets, and so make the best axes for a plot."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.data.generators import Task
from perceptarium.data.sources import Points

ENOUGH_ROWS = 5000
FEW_VALUES = 4
Rows = Sequence[Any] | Floats


def by_relevance(inputs: Rows, targets: Rows, task: Task) -> list[int]:
    """By squared correlation with the targets. Inputs with few values make poor axes."""
    if not len(inputs):
        return list(range(np.shape(inputs)[-1]))
    rows = np.random.default_rng(0).permutation(len(inputs))[:ENOUGH_ROWS].tolist()
    x = np.array([inputs[i] for i in rows], dtype=float)
    r = np.array([targets[i] for i in rows], dtype=float).reshape(len(x), -1)
    if task == "classification":
        r = (r[:, :1] == np.unique(r)).astype(float)
    x_scaled, r_scaled = ((a - a.mean(axis=0)) / (a.std(axis=0) + 1e-100) for a in (x, r))
    strength = ((x_scaled.T @ r_scaled) ** 2).sum(axis=1)
    values = np.array([len(np.unique(column)) for column in x.T])
    order: list[int] = np.lexsort((-strength, values <= FEW_VALUES, values <= 2)).tolist()
    return order


def usual_axes(points: Points, task: Task) -> tuple[int, int] | None:
    """The two inputs to plot, counted from 0, or None if there are not more than two."""
    order = by_relevance(points.inputs, points.targets, task)
    return (min(order[:2]), max(order[:2])) if len(order) > 2 else None
