"""Carrying learnt weights over to a network of another shape."""

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.limits import LARGEST_NUMBER


def carry_over(
    old: list[Floats], fresh: list[Floats], sources: list[int | None], classifies: bool
) -> list[Floats]:
    """Weights in the shape of `fresh` that keep as much as they can of `old`.

    `sources` gives each feature's place among the old features. A new feature or unit starts
    with outgoing weights of zero, so adding it leaves the outputs as they were. When the depth
    changes, the layers after the change start afresh.
    """
    new = [layer.copy() for layer in fresh]
    kept = len(new) if len(old) == len(new) else min(len(old), len(new)) - 1
    for index in range(kept):
        rows = old[index]
        if classifies and index == len(new) - 1:
            rows = for_classes(rows, len(new[index]))
        rows = rows[: len(new[index])]
        columns = [0] + [None if j is None else 1 + j for j in sources]
        if any(j is not None for j in sources):
            for column, source in enumerate(columns):
                new[index][: len(rows), column] = 0 if source is None else rows[:, source]
        sources = [h if h < len(rows) else None for h in range(len(new[index]))]
    return [layer.clip(-LARGEST_NUMBER, LARGEST_NUMBER) for layer in new]


def for_classes(rows: Floats, count: int) -> Floats:
    """At least `count` output units, which choose between the old classes as `rows` did.

    One score o for two classes is the pair of scores (−o/2, o/2), and the other way round.
    A new class starts well below the mean of the old scores, so that it takes under 1% of the
    probability anywhere until it is trained.
    """
    if count == 1:
        return rows if len(rows) == 1 else rows[1:2] - rows[:1]
    if len(rows) == 1:
        rows = np.vstack([-rows / 2, rows / 2])
    newcomer = rows.mean(axis=0)
    newcomer[0] -= 4
    return np.vstack([rows, *[newcomer] * (count - len(rows))])
