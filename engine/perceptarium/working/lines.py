"""What a listing is made of. Symbols are plain text, with `_{…}` below and `^{…}` above."""

from typing import Literal

import numpy as np
from pydantic import Field

from perceptarium.arrays import Floats, Integers
from perceptarium.schema import Schema

Kind = Literal["sample", "forward", "error", "back", "change", "apply", "rate", "chain"]
Place = tuple[int, int, int]  # layer, unit and column, where column 0 is the bias


class Equation(Schema):
    """One formula, worked for each of its line's places, or once if it is the same for all."""

    formula: str
    pattern: str
    """The formula with # for each number. [#] is the sum of the terms that are not written out."""
    names: list[str]
    numbers: list[list[float]]
    values: list[float]
    digits: int = 3
    """How many significant digits it takes to follow the arithmetic."""


class Line(Schema):
    kind: Kind
    rule: str
    note: str
    places: list[Place]
    """The units or weights that it is worked for. A unit's column is 0."""
    indices: list[str] = Field([])
    """What the formulas' indices stand for at each place, such as "h = 1, j = 2"."""
    equations: list[Equation]
    """The last one gives the line's result."""


def equation(
    names: list[str], formula: str, pattern: str, values: Floats | float, *numbers: Floats | float
) -> Equation:
    """Each of `numbers` fills one # of the pattern, and is broadcast over the values."""
    table = np.empty((len(numbers), *np.shape(values)))
    for slot, number in enumerate(numbers):
        table[slot] = number
    return Equation(
        formula=formula,
        pattern=pattern,
        names=names,
        numbers=table.reshape(len(numbers), len(names)).T.tolist(),
        values=np.ravel(values).tolist(),
    )


def products(left: Floats, right: Floats, listed: Integers) -> tuple[str, list[Floats]]:
    """The pattern and numbers of Σ_k left[:, k] right[k], with the unlisted terms as one."""
    terms = ["# × #"] * len(listed)
    numbers = [factor for k in listed for factor in (left[:, k], right[k])]
    if len(listed) < len(right):
        terms.append("[#]")
        numbers.append(np.delete(left, listed, axis=1) @ np.delete(right, listed))
    return " + ".join(terms), numbers
