"""Four ways for linear discriminants to choose among K classes."""

from itertools import combinations
from typing import Literal

import numpy as np

from perceptarium.arrays import Floats, Integers
from perceptarium.linear.logistic_fit import fit_logistic

Rule = Literal["thresholds", "largest", "pairwise", "softmax"]


def pairs_of(classes: int) -> list[tuple[int, int]]:
    return list(combinations(range(classes), 2))


def fit_one_against_rest(inputs: Floats, labels: Integers, classes: int) -> Floats:
    return np.vstack([fit_logistic(inputs, 1 * (labels == i)) for i in range(classes)])


def fit_pairs(inputs: Floats, labels: Integers, classes: int) -> Floats:
    """g_ij is positive for class i and negative for class j, and sees no other class's points."""
    rows = []
    for i, j in pairs_of(classes):
        seen = (labels == i) | (labels == j)
        rows.append(fit_logistic(inputs[seen], 1 * (labels[seen] == i)))
    return np.vstack(rows)


def claims(rule: Rule, g: Floats, classes: int) -> tuple[Floats, float | None]:
    """Each class's claim to each place, and the floor, if any, that a winning claim must pass."""
    if rule == "thresholds":
        # Choose C_i if g_i > 0 and no other is. A score of exactly 0 does not fire.
        silence = np.where(g == 0, np.finfo(float).tiny, -g)
        others = [np.delete(silence, i, axis=0).min(axis=0) for i in range(classes)]
        return np.minimum(g, others), 0.0
    if rule == "pairwise":
        # Choose C_i if g_ij > 0 for all j ≠ i, where g_ji = −g_ij.
        worst = np.full((classes, g.shape[1]), np.inf)
        for (i, j), g_ij in zip(pairs_of(classes), g, strict=True):
            worst[i], worst[j] = np.minimum(worst[i], g_ij), np.minimum(worst[j], -g_ij)
        return worst, 0.0
    # Softmax keeps the scores in order, so it too chooses the largest.
    return g, None
