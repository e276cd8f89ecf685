"""recall(patterns, probe): store patterns in a Hopfield network, and let it run from a probe."""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from perceptarium.arrays import Floats
from perceptarium.dynamics.hopfield import Descent, Ending, Rule, Updating, descend, store
from perceptarium.limits import MAX_HOPFIELD_UNITS, MAX_PATTERNS
from perceptarium.schema import Schema, Seed, check_equal_lengths

Kind = Literal["stored", "inverted", "mixture", "other"]


def check_signs(values: list[float]) -> list[float]:
    if not set(values) <= {-1, 1}:
        place = next(i for i, value in enumerate(values) if abs(value) != 1)
        raise ValueError(
            f"every value must be -1 or 1, but found {values[place]:g} at index {place}"
        )
    return values


Sign = Annotated[float, Field(strict=True, json_schema_extra={"enum": [-1, 1]})]
Pattern = Annotated[
    list[Sign],
    Field(min_length=1, max_length=MAX_HOPFIELD_UNITS, fail_fast=True),
    AfterValidator(check_signs),
]


class RecallRequest(Schema):
    patterns: list[Pattern] = Field(min_length=1, max_length=MAX_PATTERNS, fail_fast=True)
    """What to store: equally long lists of −1 and 1."""
    probe: Pattern
    """The state to start from."""
    rule: Rule = "hebbian"
    updating: Updating = "asynchronous"
    seed: Seed = 0
    """Decides the order of asynchronous updates."""

    @field_validator("patterns")
    @classmethod
    def check_patterns(cls, patterns: list[list[float]]) -> list[list[float]]:
        check_equal_lengths(patterns)
        return patterns

    @field_validator("probe")
    @classmethod
    def check_probe(cls, probe: list[float], info: ValidationInfo) -> list[float]:
        units = len(info.data.get("patterns", [probe])[0])
        if len(probe) != units:
            raise ValueError(f"its length is {len(probe)}, but each pattern has length {units}")
        return probe


class Recall(Schema):
    final: list[int]
    energies: list[float]
    """The probe's energy, then the energy after each step of `flips`."""
    flips: list[list[int]]
    """The units that changed in each step: one if asynchronous, any number if synchronous."""
    ending: Ending
    overlaps: list[float]
    """The final state against each pattern: 1 is the same, and −1 its inverse."""
    nearest: int | None
    """The pattern with the largest overlap, of either sign."""
    kind: Kind
    """What the final state is. A mixture is the majority vote of three patterns or inverses."""


def recall(patterns: Any, probe: Any, **settings: Any) -> Recall:
    """Run from `probe` until no unit changes. The settings are those of `RecallRequest`."""
    return answer_recall(RecallRequest(patterns=patterns, probe=probe, **settings))


def answer_recall(request: RecallRequest) -> Recall:
    patterns, probe = np.array(request.patterns), np.array(request.probe)
    weights = store(patterns, request.rule)
    return describe(patterns, descend(weights, probe, request.updating, request.seed))


def describe(patterns: Floats, descent: Descent) -> Recall:
    overlaps = patterns @ descent.final / len(descent.final)
    # Where a pattern and its inverse are both stored, the pattern itself comes first.
    ranked = np.lexsort((-overlaps, -np.abs(overlaps)))
    return Recall(
        final=descent.final.astype(int).tolist(),
        energies=descent.energies,
        flips=descent.flips,
        ending=descent.ending,
        overlaps=overlaps.tolist(),
        nearest=int(ranked[0]) if len(ranked) else None,
        kind=kind_of(descent.final, patterns[ranked[:3]], overlaps[ranked[:3]]),
    )


def kind_of(state: Floats, nearest: Floats, overlaps: Floats) -> Kind:
    if len(overlaps) and abs(overlaps[0]) == 1:
        return "stored" if overlaps[0] > 0 else "inverted"
    vote = np.sign(np.sign(overlaps) @ nearest)
    return "mixture" if np.array_equal(vote, state) else "other"
