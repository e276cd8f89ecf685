"""Checks: statements about a frame, in a small fixed vocabulary. Goals are made of them."""

import math
from collections.abc import Callable
from typing import Any, Self

from pydantic import BaseModel, Field, ValidationError, field_validator, model_validator

from perceptarium.schema import Name, Number, Schema

Expected = bool | Number | Name | list[Number] | list[Name]


class Check(Schema):
    """Holds if every condition that is given holds."""

    of: Name
    """A dotted path, such as metrics.train_accuracy or studies.discriminant.weights.0."""
    equals: Expected | None = None
    within: float = Field(1e-9, ge=0)
    """How far a number may be from `equals`."""
    at_least: Number | None = None
    at_most: Number | None = None
    exists: bool | None = None
    """Whether the value is anything but null."""

    @field_validator("equals", mode="wrap")
    @classmethod
    def check_equals(cls, given: Any, validate: Callable[[Any], Any]) -> Any:
        """One plain fault, in place of one for each type that it might have been."""
        try:
            return validate(given)
        except ValidationError:
            kinds = "true, false, a number within ±1e30, a name, or a list of numbers or of names"
            raise ValueError(f"equals must be {kinds}") from None

    @model_validator(mode="after")
    def check_conditions(self) -> Self:
        if (self.equals, self.at_least, self.at_most, self.exists) == (None,) * 4:
            raise ValueError("give at least one of equals, at_least, at_most and exists")
        if self.at_least is not None and self.at_most is not None and self.at_least > self.at_most:
            raise ValueError("at_least is above at_most, so the check could never hold")
        return self

    def holds(self, value: Any) -> bool:
        if self.exists is not None and self.exists != (value is not None):
            return False
        if self.equals is not None and not matches(value, self.equals, self.within):
            return False
        if self.at_least is None and self.at_most is None:
            return True
        low = -math.inf if self.at_least is None else self.at_least
        high = math.inf if self.at_most is None else self.at_most
        return is_number(value) and low <= value <= high


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def matches(value: Any, expected: Any, within: float) -> bool:
    if isinstance(expected, list):
        same_length = isinstance(value, list | tuple) and len(value) == len(expected)
        return same_length and all(map(matches, value, expected, [within] * len(expected)))
    if isinstance(expected, float):
        return is_number(value) and abs(value - expected) <= within
    return isinstance(value, type(expected)) and value == expected


def look_up(facts: Any, path: str) -> Any:
    """The value at a dotted path. It is None below a null or past the end of a list."""
    for key in path.split("."):
        if facts is None:
            return None
        if isinstance(facts, list | tuple) and key.isascii() and key.isdigit():
            facts = facts[int(key)] if int(key) < len(facts) else None
            continue
        fields = dict(facts) if isinstance(facts, BaseModel | dict) else {}
        if key not in fields:
            known = f"; choose from {', '.join(fields)}" if fields else ""
            raise LookupError(f"{path} has no part called {key}{known}")
        facts = fields[key]
    return facts
