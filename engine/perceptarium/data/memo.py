"""Work on a large table that one request can leave for the next."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from perceptarium.data.sources import Points

Value = TypeVar("Value")


class Memo:
    """The latest value under each name. Two threads may both make one, which does no harm."""

    def __init__(self) -> None:
        self.latest: dict[str, tuple[object, Any]] = {}

    def get(self, name: str, key: object, make: Callable[[], Value]) -> Value:
        """`key` is everything that the value depends on. Nobody may alter the value."""
        entry = self.latest.get(name)
        if entry is None or entry[0] != key:
            entry = self.latest[name] = key, make()
        value: Value = entry[1]
        return value


class StoredPoints(Points):
    """Points that will never be altered, so that their arrays, split and features can be kept."""

    @classmethod
    def of(cls, points: Points) -> "StoredPoints":
        return cls.model_construct(**dict(points))

    @cached_property
    def memo(self) -> Memo:
        return Memo()
