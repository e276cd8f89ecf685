"""The Hopfield network: units of ±1, symmetric weights, and an energy that recall runs down."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from perceptarium.arrays import Floats, Integers
from perceptarium.fast.compiler import compiled
from perceptarium.fast.shuffle import shuffle
from perceptarium.limits import MAX_SWEEPS

Rule = Literal["hebbian", "pseudo_inverse"]
Updating = Literal["asynchronous", "synchronous"]
Ending = Literal["settled", "cycling", "unfinished"]

# A weighted sum this small is a zero that rounding has missed, and leaves its unit as it is.
TIE = 1e-7


@dataclass(frozen=True)
class Descent:
    final: Floats
    flips: list[list[int]]  # the units that changed in each step
    energies: list[float]  # at the start, and after each step
    ending: Ending


def store(patterns: Floats, rule: Rule) -> Floats:
    """(patterns, units) → (units, units) weights. No unit is connected to itself."""
    if rule == "hebbian":
        # wᵢⱼ = Σ xᵢxⱼ / N
        weights = patterns.T @ patterns
        weights /= patterns.shape[1]
    else:
        # W = X⁺X projects onto the span of the patterns, which is BᵀB for an orthonormal basis B.
        sizes, directions = np.linalg.eigh(patterns @ patterns.T)
        kept = sizes > 1e-12 * sizes.max(initial=0)
        basis = (directions[:, kept] / np.sqrt(sizes[kept])).T @ patterns
        weights = basis.T @ basis
    np.fill_diagonal(weights, 0)
    return weights


def energy(state: Floats, sums: Floats) -> float:
    """E = −½ Σ wᵢⱼsᵢsⱼ, given each unit's weighted sum hᵢ = Σ wᵢⱼsⱼ."""
    return 0.0 - float(state @ sums) / 2


def corrupt(pattern: Floats, share: float, random: np.random.Generator) -> Floats:
    """A copy with that share of its units flipped. A larger share adds to the same flips."""
    flipped = random.permutation(len(pattern)) < round(share * len(pattern))
    return np.where(flipped, -pattern, pattern)


@compiled
def sweep(
    weights: Floats,
    state: Floats,
    sums: Floats,
    units: Integers,
    order: Integers,
    seed: int,
    number: int,
    flipped: Integers,
    falls: Floats,
) -> int:
    """Set sᵢ = sign(hᵢ) for each unit in a random order, and return how many flipped."""
    shuffle(units, order, seed, number)
    count = 0
    for i in order:
        if state[i] * sums[i] < -TIE:
            state[i] = -state[i]
            flipped[count], falls[count] = i, 2 * abs(sums[i])
            count += 1
            change = 2 * state[i]
            for j in range(len(state)):
                sums[j] += change * weights[i, j]
    return count


def one_at_a_time(weights: Floats, probe: Floats, seed: int) -> Descent:
    """Every flip lowers the energy by 2|hᵢ|, so the flips must come to an end."""
    state, sums = probe.copy(), weights @ probe
    units = np.arange(len(state))
    order, flipped, falls = units.copy(), units.copy(), np.empty(len(state))
    flips: list[list[int]] = []
    energies = [energy(state, sums)]
    for number in range(MAX_SWEEPS):
        count = sweep(weights, state, sums, units, order, seed, number, flipped, falls)
        if not count:
            return Descent(state, flips, energies, "settled")
        flips += flipped[:count, None].tolist()
        energies += (energies[-1] - falls[:count].cumsum()).tolist()
    return Descent(state, flips, energies, "unfinished")


def all_at_once(weights: Floats, probe: Floats) -> Descent:
    """With symmetric weights this ends at rest, or swapping between two states."""
    state, sums = probe.copy(), weights @ probe
    flips: list[list[int]] = []
    energies = [energy(state, sums)]
    for _ in range(MAX_SWEEPS):
        flipped = np.flatnonzero(state * sums < -TIE)
        if not len(flipped):
            return Descent(state, flips, energies, "settled")
        state[flipped] *= -1
        sums = weights @ state
        flips.append(flipped.tolist())
        energies.append(energy(state, sums))
        if len(flips) > 1 and flips[-1] == flips[-2]:
            return Descent(state, flips, energies, "cycling")
    return Descent(state, flips, energies, "unfinished")


def descend(weights: Floats, probe: Floats, updating: Updating, seed: int) -> Descent:
    if updating == "synchronous":
        return all_at_once(weights, probe)
    return one_at_a_time(weights, probe, seed)


def is_stable(weights: Floats, patterns: Floats) -> list[bool]:
    """For each pattern, whether no unit would flip."""
    return [bool(row.min() >= -TIE) for row in patterns * (patterns @ weights)]
