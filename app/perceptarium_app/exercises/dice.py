"""Choices that are the same on every machine and in every release.

They rest on SHA-256 alone, since Python and NumPy are both free to change their random streams.
"""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, seed: str) -> None:
        self.seed, self.throws = seed, 0

    def pick(self, options: Sequence[T]) -> T:
        self.throws += 1
        digest = hashlib.sha256(f"{self.seed}\n{self.throws}".encode()).digest()
        return options[int.from_bytes(digest[:8], "big") % len(options)]

    def several(self, options: Sequence[T], count: int) -> list[T]:
        return [self.pick(options) for _ in range(count)]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.pick(range(len(left)))) for _ in range(len(left))]
