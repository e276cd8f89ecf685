"""Basis functions φ(x), each named by its formula: x1, x1^2, x1*x2, sin(x2)."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.errors import InvalidInputError
from perceptarium.limits import LARGEST_FEATURE, MAX_COLUMNS, MAX_DEGREE

WAVES = {"sin": np.sin, "cos": np.cos}
WAVE = re.compile(r"(sin|cos)\(x([1-9][0-9]*)\)")
POWER = re.compile(r"x([1-9][0-9]*)(?:\^([1-9][0-9]?))?")


class Term(NamedTuple):
    """The product of some inputs (counted from 0, in order), perhaps put through a wave."""

    factors: tuple[int, ...]
    wave: str = ""
    context: int = 0  # if set, it is this hidden unit's previous value instead, counted from 1

    @property
    def name(self) -> str:
        if self.context:
            return f"c{self.context}"
        powers = Counter(self.factors).items()
        product = "*".join(f"x{j + 1}" + (f"^{n}" if n > 1 else "") for j, n in powers)
        return f"{self.wave}({product})" if self.wave else product


@lru_cache(maxsize=MAX_COLUMNS)
def parse(name: str) -> Term:
    text = name.replace(" ", "").lower()
    if wave := WAVE.fullmatch(text):
        return Term((int(wave[2]) - 1,), wave[1])
    factors: list[int] = []
    for part in text.split("*"):
        power = POWER.fullmatch(part)
        if not power:
            raise ValueError(f"{name!r} is not a term like x1, x2^2, x1*x2, sin(x1) or cos(x2)")
        factors += [int(power[1]) - 1] * int(power[2] or 1)
    if len(factors) > MAX_DEGREE:
        raise ValueError(f"{name!r} is above the highest degree, {MAX_DEGREE}")
    return Term(tuple(sorted(factors)))


def choose_terms(names: Iterable[str] | None, degree: int, dimension: int) -> list[Term]:
    """The named terms, or else the inputs, then every product of 2 to `degree` inputs."""
    terms = [Term((j,)) for j in range(dimension)] if names is None else list(map(parse, names))
    for term in terms:
        if term.factors[-1] >= dimension:
            cause = f"{term.name} needs input {term.factors[-1] + 1}, but the data has {dimension}"
            raise InvalidInputError("experiment.features.terms", cause)
    most = len(terms) + math.comb(dimension + degree, degree) - dimension - 1
    if most > MAX_COLUMNS:
        cause = f"this makes {most:,} features, and the limit is {MAX_COLUMNS:,}"
        raise InvalidInputError("experiment.features.degree", cause)
    for size in range(2, degree + 1):
        terms += map(Term, combinations_with_replacement(range(dimension), size))
    return list(dict.fromkeys(terms))


def with_context(terms: list[Term], units: int) -> list[Term]:
    """A recurrent network's features. Its context is 0 until it is run through a sequence."""
    if len(terms) + units > MAX_COLUMNS:
        cause = f"features and context units may be at most {MAX_COLUMNS:,} together"
        raise InvalidInputError("experiment.features", cause)
    return terms + [Term((0,), context=h + 1) for h in range(units)]


def expand(terms: list[Term], inputs: Floats) -> Floats:
    """(points, dimension) → (points, terms)"""
    features = inputs.take([term.factors[0] for term in terms], axis=1)
    with np.errstate(over="ignore", invalid="ignore"):
        for column, term in zip(features.T, terms, strict=True):
            for j in term.factors[1:]:
                column[:] *= inputs[:, j]
            if term.wave:
                column[:] = WAVES[term.wave](column)
            if term.context:
                column[:] = 0
    if not np.abs(features).max(initial=0) <= LARGEST_FEATURE:
        cause = f"a feature exceeds {LARGEST_FEATURE:g}; lower the degree or use smaller inputs"
        raise InvalidInputError("experiment.features", cause)
    return features
