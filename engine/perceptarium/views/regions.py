"""The regions of the plane that a classifier gives to each class, or to none."""

import numpy as np

from perceptarium.arrays import Floats, Integers
from perceptarium.network.evaluation import classes_of
from perceptarium.schema import Schema
from perceptarium.views.boundary import find_boundary
from perceptarium.views.grids import Plane
from perceptarium.views.packing import Array, Packed, bounded, encode
from perceptarium.views.request import Encoding

UNDECIDED = -1


class Regions(Schema):
    """Maps are indexed [row][column], as a grid's are."""

    bounds: list[tuple[float, float]]
    classes: Array | Packed
    """A map for each class, from 0 to 1: how strongly to shade it."""
    undecided: Array | Packed | None
    """One map, which is 1 where no class is chosen. It is null if there is no such place."""
    undecided_share: float
    boundary: Array | Packed
    """Segments where the choice changes, as four lists: start x, start y, end x, end y."""


def contest(scores: Floats, floor: Floats | float | None) -> Floats:
    """The scores beneath one more row, for choosing no class. Being first, it wins a tie."""
    entries = np.empty((1 + len(scores), scores.shape[1]))
    entries[0], entries[1:] = -np.inf if floor is None else floor, bounded(scores)
    return entries


def choose(scores: Floats, floor: Floats | float | None = None) -> Integers:
    """(classes, places) scores → the class with the largest, or UNDECIDED if none is over floor."""
    return classes_of(contest(scores, floor)) + UNDECIDED


def find_regions(
    plane: Plane,
    scores: Floats,
    encoding: Encoding,
    floor: Floats | float | None = None,
    shades: Floats | None = None,
) -> Regions:
    """What `choose` makes of (classes, cells) scores at `plane.inputs`.

    To leave tied votes undecided, put the floor half a vote above the runner-up.
    `shades`, such as probabilities, make the colours fade where the contest is close.
    """
    chosen = choose(scores, floor)
    undecided = chosen == UNDECIDED
    if shades is None:
        shades = (chosen == np.arange(len(scores))[:, None]).astype(float)

    def maps(values: Floats) -> Floats:
        return values.reshape(-1, *plane.shape)

    return Regions(
        bounds=plane.bounds,
        classes=encode(maps(bounded(shades) * ~undecided), encoding),
        undecided=encode(maps(undecided.astype(float)), encoding) if undecided.any() else None,
        undecided_share=float(undecided.mean()),
        boundary=encode(find_boundary(maps(contest(scores, floor)), plane.bounds), encoding, True),
    )
