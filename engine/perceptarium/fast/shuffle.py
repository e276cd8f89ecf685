"""An order of the samples that depends on (seed, epoch) alone, so a run can resume anywhere."""

from perceptarium.arrays import Integers
from perceptarium.fast.compiler import inlined

LOW_32_BITS = 0xFFFFFFFF


@inlined
def scramble(number: int) -> int:
    """A 32-bit hash: neighbouring numbers give unrelated results."""
    number &= LOW_32_BITS
    number = (number ^ (number >> 16)) * 0x21F0AAAD & LOW_32_BITS
    number = (number ^ (number >> 15)) * 0x735A2D97 & LOW_32_BITS
    return number ^ (number >> 15)


@inlined
def shuffle(rows: Integers, order: Integers, seed: int, epoch: int) -> None:
    """Fill `order` with a random permutation of `rows` (Fisher and Yates's method)."""
    key = scramble(scramble(seed + 1) + epoch)
    for i in range(len(order)):
        j = scramble(key + i * 0x9E3779B9) * (i + 1) >> 32
        order[i] = order[j]
        order[j] = rows[i]
