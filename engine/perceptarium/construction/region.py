"""The threshold network for a drawn region: half-planes, ANDs of them, and an OR of those."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from perceptarium.arrays import Flags, Floats, Integers
from perceptarium.construction.arrangement import Arrangement, Drawing, arrange
from perceptarium.construction.covering import Cells, Piece, as_set


@dataclass(frozen=True)
class RegionNetwork:
    lines: Floats  # (lines, 3), bias first
    pieces: Integers  # (pieces, lines): 1 if the line's unit must be on, −1 if off, else 0
    cut: Flags  # (pieces,): taken away from the region
    cells: Flags  # (cells, lines): the first layer's answer in each
    inside: Flags  # (cells,)

    def weights(self) -> list[Floats]:
        """A lone piece's AND is itself the output."""
        ands = np.column_stack([0.5 - (self.pieces > 0).sum(axis=1), self.pieces])
        if len(ands) == 1:
            return [self.lines, ands]
        # One cut piece must outvote all the others together.
        votes = np.where(self.cut, -np.count_nonzero(~self.cut), 1)
        return [self.lines, ands, np.array([[-0.5, *votes]])]

    @cached_property
    def shortcut(self) -> list[float] | None:
        """An output unit that makes the region straight from the lines, if one can."""
        from scipy.optimize import linprog

        # The least Σ|w| with every cell's score ½ or more from 0, where w = p − q and p, q ≥ 0.
        z = np.column_stack([np.ones(len(self.cells)), self.cells])
        wrong = np.where(self.inside[:, None], -z, z)
        found = linprog(
            np.ones(2 * z.shape[1]), A_ub=np.hstack([wrong, -wrong]), b_ub=np.full(len(z), -0.5)
        )
        if found.x is None:
            return None
        p, q = np.split(found.x, 2)
        return [round(float(weight), 6) + 0.0 for weight in p - q]


def dents(plane: Arrangement) -> Flags:
    """The cells of each solid outline, and all that its own lines cannot fence off from it."""
    filled = np.zeros(len(plane.sides), dtype=bool)
    for within in plane.within.T:
        own = plane.sides[within & plane.inside]
        if len(own):
            fences = (own == own[0]).all(axis=0)
            filled |= (plane.sides[:, fences] == own[0, fences]).all(axis=1)
    return filled


def choose_pieces(plane: Arrangement) -> tuple[list[Piece], list[Piece]]:
    """Pieces to join, and pieces to cut away: no cuts, or the holes, or the dents as well."""
    cells, inside, outside = Cells(plane.sides), as_set(plane.inside), as_set(~plane.inside)
    holes, plans = np.asarray(plane.within.any(axis=1)), []
    for overlap in dict.fromkeys([0, as_set(holes), as_set(dents(plane))]):
        joined = cells.cover(inside, outside & ~overlap)
        plans.append((joined, cells.cover(cells.touched(joined) & outside, inside)))
    return min(plans, key=lambda plan: len(plan[0]) + len(plan[1]))


@lru_cache(maxsize=64)
def build_region(drawing: Drawing) -> RegionNetwork | None:
    """None if the drawing encloses nothing."""
    plane = arrange(drawing)
    if plane is None:
        return None
    joined, cut = choose_pieces(plane)
    pieces = np.zeros((len(joined) + len(cut), len(plane.lines)), dtype=np.int64)
    for row, piece in zip(pieces, joined + cut, strict=True):
        for line, side in piece:
            row[line] = side
    # Turn each line to face the pieces that use it, so that most weights are +1.
    facing = np.where(pieces.sum(axis=0) < 0, -1, 1)
    is_cell = plane.sides.all(axis=1)
    return RegionNetwork(
        lines=plane.lines * facing[:, None] + 0.0,
        pieces=pieces * facing,
        cut=np.arange(len(pieces)) >= len(joined),
        cells=plane.sides[is_cell] == facing,
        inside=plane.inside[is_cell],
    )
