"""The decision boundary as line segments, by marching squares over a grid of scores.

Scores vary smoothly where probabilities jump, so even a coarse grid gives a smooth line.
"""

import numpy as np

from perceptarium.arrays import Floats, Integers
from perceptarium.fast.compiler import compiled, inlined
from perceptarium.network.evaluation import classes_of


def find_boundary(scores: Floats, bounds: list[tuple[float, float]]) -> Floats:
    """(outputs, size, size) scores → (4, segments): the x, y of each start, then of each end."""
    labels = classes_of(scores.reshape(len(scores), -1)).reshape(scores.shape[1:])
    changes = np.count_nonzero(labels[1:] != labels[:-1])
    changes += np.count_nonzero(labels[:, 1:] != labels[:, :-1])
    segments = np.empty((2 * changes, 4))
    count = trace(scores, labels, np.empty((4, 2)), segments)
    low, high = np.array(bounds + bounds).T
    in_units: Floats = low + segments[:count] * ((high - low) / (len(labels) - 1))
    return in_units.T


@inlined
def lead(scores: Floats, a: int, b: int, row: int, column: int) -> float:
    """How far class a is ahead of class b, up to a sign that is the same everywhere."""
    if len(scores) == 1:
        return float(scores[0, row, column])
    return float(scores[a, row, column] - scores[b, row, column])


@compiled
def trace(scores: Floats, labels: Integers, crossings: Floats, segments: Floats) -> int:
    """Fill `segments` in grid coordinates, and return how many there are."""
    count = 0
    for row in range(len(labels) - 1):
        for column in range(len(labels) - 1):
            a, b = labels[row, column], labels[row, column + 1]
            if a == b == labels[row + 1, column] == labels[row + 1, column + 1]:
                continue
            found, centre_x, centre_y = 0, 0.0, 0.0
            i, j = row, column
            for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                a, b = labels[i, j], labels[i + down, j + right]
                if a != b:
                    here, there = lead(scores, a, b, i, j), lead(scores, a, b, i + down, j + right)
                    along = here / (here - there)
                    x, y = j + along * right, i + along * down
                    crossings[found, 0], crossings[found, 1] = x, y
                    found, centre_x, centre_y = found + 1, centre_x + x, centre_y + y
                i, j = i + down, j + right
            # Two crossings are joined to each other; more meet in the middle.
            for k in range(1 if found == 2 else found):
                segments[count, 0], segments[count, 1] = crossings[k, 0], crossings[k, 1]
                segments[count, 2] = crossings[1, 0] if found == 2 else centre_x / found
                segments[count, 3] = crossings[1, 1] if found == 2 else centre_y / found
                count += 1
    return count
