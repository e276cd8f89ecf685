"""Classifying by a vote of the instances themselves. The methods differ only in who votes.

Each method returns (queries, instances) weights: how much each instance counts at each query.
"""

from typing import Literal

import numpy as np

from perceptarium.arrays import Floats, Integers
from perceptarium.schema import Schema

# Typed decimals are not exact in binary, but 4.4 and 5.6 must be equally far from 5, as on paper.
SLACK = 1e-9


class Vote(Schema):
    """How the instances vote at one query."""

    weights: list[float]
    """How much each training instance counts."""
    votes: list[float]
    """The weights summed for each class."""
    total: float
    posteriors: list[float] | None
    """Each class's share of the total, or null if no instance votes."""
    leaders: list[int]
    """The classes with the most votes."""
    outcome: Literal["decided", "tie", "empty"]
    chosen: int | None


def distances(queries: Floats, instances: Floats) -> Floats:
    """(queries, dimension) and (instances, dimension) → (queries, instances)"""
    squared = np.zeros((len(queries), len(instances)))
    for query, instance in zip(queries.T, instances.T, strict=True):
        squared += (query[:, None] - instance) ** 2
    return np.sqrt(squared)


def bin_of(x: Floats, origin: float, h: float) -> Floats:
    """Bin m runs from origin + mh up to, but not including, origin + (m + 1)h."""
    return np.floor((x - origin) / h + SLACK)


def same_bin(queries: Floats, instances: Floats, origin: float, h: float) -> Floats:
    shared: Floats = np.equal.outer(bin_of(queries, origin, h), bin_of(instances, origin, h)) * 1.0
    return shared


def box(u: Floats) -> Floats:
    """The naive estimator's w(u): 1 if |u| < ½."""
    return (np.abs(u) < 0.5 - SLACK).astype(float)


def gaussian(u: Floats) -> Floats:
    """K(u) = exp(−u²/2) / √(2π)"""
    kernel: Floats = np.exp(-(u**2) / 2) / np.sqrt(2 * np.pi)
    return kernel


def relative_gaussian(u: Floats) -> Floats:
    """K(u) over the nearest instance's: the same shares, even where K itself underflows to 0."""
    kernel: Floats = np.exp(((u**2).min(axis=1, keepdims=True, initial=np.inf) - u**2) / 2)
    return kernel


def nearest(distance: Floats, k: int) -> Floats:
    """The k nearest vote, as does any that is as near as the k-th, so order never matters."""
    if k >= distance.shape[1]:
        return np.ones_like(distance)
    radius = np.partition(distance, k - 1, axis=1)[:, k - 1 : k]
    return (distance <= radius * (1 + SLACK)).astype(float)


def count_votes(weights: Floats, labels: Integers, classes: int) -> Floats:
    """Σₜ weightᵗ rᵢᵗ, as (classes, queries)."""
    return (weights @ np.eye(classes)[labels]).T


def shares(votes: Floats) -> Floats:
    """P(Cᵢ | x), or 0 where no instance votes."""
    total = votes.sum(axis=0)
    return votes / np.where(total > 0, total, 1)


def winning_post(votes: Floats) -> Floats:
    """What a class must exceed to be chosen: the runner-up's votes."""
    runner_up: Floats = np.sort(votes, axis=0)[-2]
    return runner_up * (1 + SLACK)


def describe_vote(weights: Floats, votes: Floats, posteriors: Floats) -> Vote:
    """For one query: a weight for each instance, and votes and a posterior for each class."""
    best = posteriors.max()
    leaders = np.flatnonzero(posteriors * (1 + SLACK) >= best).tolist() if best else []
    return Vote(
        weights=weights.tolist(),
        votes=votes.tolist(),
        total=votes.sum(),
        posteriors=posteriors.tolist() if leaders else None,
        leaders=leaders,
        outcome="empty" if not leaders else "tie" if leaders[1:] else "decided",
        chosen=leaders[0] if len(leaders) == 1 else None,
    )
