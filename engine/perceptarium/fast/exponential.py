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
TAYLOR = tuple(1 / math.factorial(n) for n in range(14))
LARGEST_EXPONENT = 200.0


@inlined
def exp(x: float) -> float:
    """eˣ = 2ᵏ eʳ with |r| ≤ ½ ln 2, right to the last digit or so for |x| ≤ 200.

    Beyond that x is held at ±200, which keeps products of the result clear of overflow and of
    the slow subnormal numbers.
    """
    x = LARGEST_EXPONENT if x > LARGEST_EXPONENT else x
    x = -LARGEST_EXPONENT if x < -LARGEST_EXPONENT else x
    rounded = np.float64(x * LOG2_E + ROUNDER)
    k = rounded - ROUNDER
    two_to_k = np.int64((rounded.view(np.int64) + 1023) << 52).view(np.float64)

    # The series is summed in independent groups, which the processor works on side by side.
    c = TAYLOR
    r = (x - k * LN2_HEAD) - k * LN2_TAIL
    r2 = r * r
    r4 = r2 * r2
    low = (c[0] + c[1] * r) + (c[2] + c[3] * r) * r2
    middle = (c[4] + c[5] * r) + (c[6] + c[7] * r) * r2
    high = (c[8] + c[9] * r) + (c[10] + c[11] * r) * r2 + (c[12] + c[13] * r) * r4
    return float(((low + middle * r4) + high * (r4 * r4)) * two_to_k)
