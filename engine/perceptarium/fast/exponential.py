"""An exponential made of plain arithmetic, so that a loop over it is vectorised."""

import math

import numpy as np

from perceptarium.fast.compiler import inlined

LOG2_E = 1 / math.log(2)
# ln 2 in two parts; the first has so few digits that k times it is exact.
LN2_HEAD = 0.693359375
LN2_TAIL = -2.1219444005469057e-4
# Adding this rounds to a whole number and leaves that number in the sum's lowest bits.
ROUNDER = 1.5 * 2.0**52
PADE = tuple(math.comb(6, n) / math.perm(12, n) for n in range(7))
LARGEST_EXPONENT = 200.0


@inlined
def exp(x: float) -> float:
    p, q = exp_fraction(x)
    return p / q


@inlined
def exp_fraction(x: float) -> tuple[float, float]:
    """p and q with p / q = eˣ, right to the last digit or so for |x| ≤ 200.

    Beyond that x is held at ±200, which keeps products of the result clear of overflow and of
    the slow subnormal numbers. A caller that divides anyway gets the division by q for free.
    """
    x = LARGEST_EXPONENT if x > LARGEST_EXPONENT else x
    x = -LARGEST_EXPONENT if x < -LARGEST_EXPONENT else x
    rounded = np.float64(x * LOG2_E + ROUNDER)
    k = rounded - ROUNDER
    two_to_k = np.int64((rounded.view(np.int64) + 1023) << 52).view(np.float64)

    # eˣ = 2ᵏ eʳ with |r| ≤ ½ ln 2, and eʳ ≈ P(r) / P(−r) for Padé's polynomial P.
    c = PADE
    r = (x - k * LN2_HEAD) - k * LN2_TAIL
    r2 = r * r
    even = (c[0] + c[2] * r2) + (c[4] + c[6] * r2) * (r2 * r2)
    odd = (c[1] + c[3] * r2) + c[5] * (r2 * r2)
    return float((even + odd * r) * two_to_k), float(even - odd * r)
