"""Whether a hyperplane separates two classes, with the evidence either way.

Write z = (1, x) for class 1 and z = −(1, x) for class 0. Either some w has w·z > 0 for every
point, or some shares λ ≥ 0 have Σλz = 0, which is a place in both classes' convex hulls. One
linear program finds whichever exists. Floating point tries first, and its answer is checked;
whole numbers settle the small problems and the close calls.
"""

import math
import time
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from perceptarium.arrays import Flags, Floats, Integers
from perceptarium.linear.simplex import maximise_sum

EPSILON = float(np.finfo(float).eps)
FEW_NUMBERS = 64  # whole numbers are quick for a table of this size
BATCH = 200  # points that join the floating-point program at a time
MAGNIFY = 1e4  # the solver's tolerances are absolute, so a larger program sees smaller gaps


class Verdict(NamedTuple):
    """Exactly one of these is given."""

    weights: Floats | None = None  # bias first
    overlap: Floats | None = None  # a place in both hulls


def separate(x: Floats, positive: Flags, deadline: float = math.inf) -> Verdict:
    """x is (points, dimension). Raises TimeoutError once the clock passes the deadline."""
    if positive.all() or not positive.any():
        return Verdict(weights=np.append(1.0 if positive.any() else -1.0, np.zeros(x.shape[1])))
    with np.errstate(all="ignore"):
        if x.size <= FEW_NUMBERS:
            return solve_exactly(x, positive, np.arange(len(x)), deadline)
        w, shares = solve_roughly(x, positive, deadline)
        weights = with_bias(x, positive, w / np.abs(w).max())
        if (clearance(x, positive, weights) > 0).all():
            return Verdict(weights=weights)
        used = np.flatnonzero(shares > 0)
        if x[used].size > FEW_NUMBERS and hulls_meet(x[used], positive[used], shares[used]):
            return Verdict(overlap=np.average(x, axis=0, weights=shares))
        one_of_each = [positive.argmin(), positive.argmax()]
        return solve_exactly(x, positive, np.union1d(used, one_of_each), deadline)


def signed(x: Floats, positive: Flags) -> Floats:
    """Each point's z."""
    augmented = np.column_stack([np.ones(len(x)), x])
    return np.where(positive[:, None], augmented, -augmented)


def standardised(x: Floats) -> tuple[Floats, Floats]:
    """The inputs moved and scaled to lie within ±1, which changes no verdict, and the scales."""
    centred = x - np.median(x, axis=0)
    scale = np.abs(centred).max(axis=0)
    scale[scale == 0] = 1
    return centred / scale, scale


def with_bias(x: Floats, positive: Flags, w: Floats) -> Floats:
    """w with the bias that puts the boundary midway between the classes."""
    low, high = (x @ w)[~positive].max(), (x @ w)[positive].min()
    middle = (low + high) / 2
    # Neighbouring floats have no middle, but a score of exactly 0 is class 0.
    return np.append(-(middle if middle < high else low), w) + 0.0


def clearance(x: Floats, positive: Flags, weights: Floats) -> Floats:
    """Each w·z, less the most that rounding could have added to it."""
    z = signed(x, positive)
    rounding = (np.count_nonzero(weights) + 2) * EPSILON * (np.abs(z) @ np.abs(weights))
    room: Floats = z @ weights - rounding
    return room


def solve_roughly(x: Floats, positive: Flags, deadline: float) -> tuple[Floats, Floats]:
    """Maximise the least w·z, with every weight bounded. Returns w, without its bias, and λ.

    Few points decide the answer, so the program starts with some and adds those it gets wrong.
    """
    from scipy.optimize import linprog

    inputs, scale = standardised(x)
    z = signed(inputs, positive)
    size = z.shape[1]
    w, shares = np.zeros(size), np.zeros(len(z))
    chosen = np.unique(np.linspace(0, len(z) - 1, BATCH + 2 * size).astype(np.int64))
    while (seconds := deadline - time.monotonic()) > 0:
        found = linprog(
            np.append(np.zeros(size), -MAGNIFY),
            A_ub=np.column_stack([-z[chosen], np.ones(len(chosen))]),
            b_ub=np.zeros(len(chosen)),
            bounds=[(-MAGNIFY, MAGNIFY)] * size + [(None, None)],
            options={
                "time_limit": seconds,
                "presolve": False,
                "primal_feasibility_tolerance": 1e-9,
                "dual_feasibility_tolerance": 1e-9,
            },
        )
        if not found.success:
            return w[1:] / scale, shares
        w, least = np.array(found.x)[:-1], np.array(found.x)[-1]
        shares[chosen] = np.maximum(0, -found["ineqlin"].marginals)
        scores = z @ w
        scores[chosen] = np.inf
        wrong = np.flatnonzero(scores < least / 2)
        if least <= MAGNIFY * size * EPSILON or not len(wrong):
            return w[1:] / scale, shares
        chosen = np.append(chosen, wrong[np.argsort(scores[wrong])[: BATCH + size]])
    raise TimeoutError


def hulls_meet(x: Floats, positive: Flags, shares: Floats) -> bool:
    """Whether these shares, once polished, make Σλz vanish to within rounding."""
    z = signed(standardised(x)[0], positive).T
    shares = shares / shares.sum()
    system = np.vstack([z, np.ones(len(x))])
    shares = np.maximum(0, shares - np.linalg.lstsq(system, np.append(z @ shares, 0))[0])
    return bool(np.abs(z @ shares).max() <= 4 * EPSILON * shares.sum())


def solve_exactly(x: Floats, positive: Flags, chosen: Integers, deadline: float) -> Verdict:
    """Solve for the chosen points, and add any that the answer leaves in doubt."""
    while True:
        weights, shares = exact_program(signed(x[chosen], positive[chosen]), deadline)
        meeting = Verdict(overlap=np.average(x[chosen], axis=0, weights=shares))
        if weights is None:
            return meeting
        room = clearance(x, positive, weights)
        known = {(positive[t], x[t].tobytes()) for t in chosen}
        doubtful = (t for t in np.argsort(room) if room[t] <= 0)
        new = next((t for t in doubtful if (positive[t], x[t].tobytes()) not in known), None)
        if new is None:
            break
        chosen = np.append(chosen, new)
    weights = with_bias(x, positive, weights[1:])
    # A gap so thin that rounding the weights closes it is of no use to any perceptron.
    works = ((x @ weights[1:] + weights[0] > 0) == positive).all()
    return Verdict(weights=weights) if works else meeting


def exact_program(z: Floats, deadline: float) -> tuple[Floats | None, list[float]]:
    """The smallest weights with every w·z ≥ 1, if there are any, and the shares λ.

    Numbers are read as the decimals that they print as, so 0.1, 0.2 and 0.3 are evenly spaced.
    """
    columns = [[Fraction(repr(number)) for number in column] for column in z.T.tolist()]
    units = [math.lcm(*(number.denominator for number in column)) for column in columns]
    rows = [[int(n * unit) for n in column] for column, unit in zip(columns, units, strict=True)]
    limits = [max(map(abs, row)) for row in rows]
    mirrored = [[-number for number in row] for row in rows]
    # The dual program: Σλ grows without limit, while Σλz stays bounded, only if Σλz can be 0.
    amounts, dual = maximise_sum(rows + mirrored, limits + limits, deadline)
    total = sum(amounts)
    shares = [amount / total for amount in amounts]
    if dual is None:
        return None, shares
    w = [(dual[j] - dual[len(rows) + j]) * unit for j, unit in enumerate(units)]
    sizes = [abs(weight) for weight in w[1:] if weight]
    # The largest weight becomes 1, unless that would round the smallest to 0.
    divisor = min(max(sizes), min(sizes) * 10**200)
    return np.array([weight / divisor for weight in w]), shares
