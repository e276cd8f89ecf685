"""Carrying learnt weights over to a network of another shape."""

import numpy as np

from perceptarium.arrays import Floats


def carry_over(old: list[Floats], fresh: list[Floats], sources: list[int | None]) -> list[Floats]:
    """Weights in the shape of `fresh` that keep as much as they can of `old`.

    `sources` gives each feature's place among the old features. A new feature or unit starts
    with outgoing weights of zero, so adding it leaves the outputs as they were. When the depth
    changes, the layers after the change start afresh.
    """
    new = [layer.copy() for layer in fresh]
    kept = len(new) if len(old) == len(new) else min(len(old), len(new)) - 1
    for index in range(kept):
        rows = old[index]
        if index == len(new) - 1:
            rows = for_outputs(rows, len(new[index]))
        rows = rows[: len(new[index])]
        columns = [0] + [None if j is None else 1 + j for j in sources]
        if any(j is not None for j in sources):
            for column, source in enumerate(columns):
                new[index][: len(rows), column] = 0 if source is None else rows[:, source]
        sources = [h if h < len(rows) else None for h in range(len(new[index]))]
    return new


def for_outputs(rows: Floats, count: int) -> Floats:
    """One score o for two classes is the pair of scores (−o/2, o/2), and the other way round."""
    if len(rows) == 1 and count > 1:
        return np.vstack([-rows / 2, rows / 2])
    if len(rows) > 1 and count == 1:
        return rows[1:2] - rows[:1]
    return rows
