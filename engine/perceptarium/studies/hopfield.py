"""A Hopfield network that stores small pictures, and its recall from a damaged drawing."""

from collections.abc import Callable
from functools import cache
from typing import Annotated

import numpy as np
from pydantic import BeforeValidator, Field, StringConstraints

from perceptarium.arrays import Floats
from perceptarium.dynamics.capacity import Capacity, capacity
from perceptarium.dynamics.hopfield import Rule, Updating, corrupt, descend, is_stable, store
from perceptarium.dynamics.recall import Recall, describe
from perceptarium.scene import Scene
from perceptarium.schema import Schema, Seed
from perceptarium.views.packing import Array, Packed, encode

SIDE = 10
UNITS = SIDE * SIDE
LARGER_NETWORK = 400
EXTRA_LAPS = 5  # of a cycle, so that it can be seen to repeat
LOADS = [0.02, 0.05, 0.08, 0.1, 0.12, 0.14, 0.16, 0.18, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6]
RULES = {"hebbian": "Hebbian", "pseudo_inverse": "Pseudo-inverse"}
UPDATINGS = {"asynchronous": "One at a time", "synchronous": "All at once"}

Picture = Annotated[
    str,
    StringConstraints(pattern=rf"^[#.]{{{UNITS}}}$"),
    BeforeValidator(lambda text: "".join(text.split()) if isinstance(text, str) else text),
]


class Options(Schema):
    """A picture is ten rows of ten characters: # for 1 and a full stop for −1."""

    patterns: list[Picture] = Field([], max_length=8)
    extra: int = Field(
        0,
        ge=0,
        le=60,
        title="Random patterns",
        json_schema_extra={"stops": [*range(20), *range(20, 61, 2)]},
    )
    """How many random patterns are stored besides the pictures."""
    drawing: Picture = "." * UNITS
    noise: float = Field(
        0,
        ge=0,
        le=1,
        title="Noise",
        json_schema_extra={"stops": [step / 20 for step in range(21)]},
    )
    """The share of the drawing's pixels that is flipped before recall begins."""
    erased: bool = Field(False, title="Erase the lower half")
    """Sets the lower half of the drawing to −1 before recall begins."""
    rule: Rule = Field("hebbian", title="Storage rule", json_schema_extra={"names": dict(RULES)})
    """Hebb's rule adds the patterns up; the pseudo-inverse allows for what they have in common."""
    updating: Updating = Field(
        "asynchronous", title="Units update", json_schema_extra={"names": dict(UPDATINGS)}
    )
    """Asynchronously, in a random order, or synchronously."""
    seed: Seed = Field(0, title="Seed")
    """Decides the noise, the random patterns and the order of updates."""
    curves: bool = False
    """Also measure recall against load."""


class Result(Recall):
    probe: list[int]
    """The drawing, once erased and flipped."""
    steps: int
    stored: int
    """How many different patterns are stored."""
    load: float
    stable: list[bool]
    """For each picture, whether the network would stay in it."""
    stable_count: int
    damage: int | None
    """In how many pixels the probe differs from the pattern that is nearest at the end."""
    kept: float
    """The overlap between the final state and the drawing."""
    mixture: str | None
    """The majority vote of the first three pictures."""
    weights: Array | Packed
    """(1, units, units)"""
    curves: dict[str, Capacity] | None
    """By the number of units."""


def signs(pictures: list[str]) -> Floats:
    pixels = [[1.0 if mark == "#" else -1.0 for mark in picture] for picture in pictures]
    return np.array(pixels).reshape(-1, UNITS)


def vote(pictures: Floats) -> str:
    return "".join("#" if total > 0 else "." for total in pictures.sum(axis=0))


@cache
def curves_for(rule: Rule) -> dict[str, Capacity]:
    sizes = (UNITS, LARGER_NETWORK)
    return {str(units): capacity(units=units, loads=LOADS, rule=rule) for units in sizes}


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    for_noise, for_patterns = np.random.default_rng(options.seed).spawn(2)
    pictures, [drawing] = signs(options.patterns), signs([options.drawing])
    patterns = np.vstack([pictures, for_patterns.choice([-1.0, 1.0], (options.extra, UNITS))])
    weights = store(patterns, options.rule)
    probe = corrupt(drawing, options.noise, for_noise)
    if options.erased:
        probe[UNITS // 2 :] = -1
    recall = describe(patterns, descend(weights, probe, options.updating, options.seed))
    if recall.ending == "cycling":
        recall.flips.extend(recall.flips[-2:] * EXTRA_LAPS)
        recall.energies.extend(recall.energies[-2:] * EXTRA_LAPS)
    stable, stored = is_stable(weights, pictures), len(set(options.patterns)) + options.extra
    result = Result(
        **dict(recall),
        probe=probe.astype(int).tolist(),
        steps=len(recall.flips),
        stored=stored,
        load=stored / UNITS,
        stable=stable,
        stable_count=sum(stable),
        damage=None if recall.nearest is None else (probe != patterns[recall.nearest]).sum(),
        kept=drawing @ recall.final / UNITS,
        mixture=vote(pictures[:3]) if len(pictures) >= 3 else None,
        weights=encode(weights[None], scene.views.encoding, fine=True),
        curves=curves_for(options.rule) if options.curves else None,
    )
    return lambda: result
