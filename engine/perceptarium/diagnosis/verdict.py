"""What a diagnosis consists of."""

from typing import Any, Literal

from perceptarium.schema import Schema

Cause = Literal[
    "diverges",
    "oscillates",
    "crawls",
    "saturates",
    "dead_relus",
    "symmetric_start",
    "tiny_start",
    "too_simple",
    "overfits",
    "badly_scaled",
]


class Fix(Schema):
    """A change to the experiment, which a program can apply."""

    label: str
    patch: dict[str, dict[str, Any]]
    """Fields to merge into the experiment, key by key."""
    restart: bool
    """Whether to drop the state. Otherwise training goes on from it."""


class Diagnosis(Schema):
    cause: Cause
    title: str
    evidence: str
    fix: Fix


def if_curable(cause: Cause, title: str, evidence: str, fix: Fix | None) -> Diagnosis | None:
    """A symptom that no fix mends has some other cause."""
    return Diagnosis(cause=cause, title=title, evidence=evidence, fix=fix) if fix else None


def figure(number: float) -> str:
    """Two significant digits, for a sentence."""
    if not abs(number) < 1e300:
        return "over 1e300"
    rounded = float(f"{number:.2g}")
    text = f"{rounded:,.0f}" if 100 <= abs(rounded) < 1e6 else f"{rounded:g}"
    return text.replace("e+0", "e").replace("e+", "e").replace("e-0", "e-").replace("-", "−")
