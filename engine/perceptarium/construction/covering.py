"""A few convex pieces that cover some cells and avoid others.

It is the minimising of a logic circuit: a piece is an AND of half-planes, grown until it can grow
no more. Pieces may overlap, so they need no lines of their own between them and leave no seams.
A set of cells is an integer with a bit for each.
"""

from functools import reduce
from itertools import accumulate
from operator import and_, or_

import numpy as np

from perceptarium.arrays import Flags, Integers

HalfPlane = tuple[int, int]  # a line, and its side: ±1
Piece = tuple[HalfPlane, ...]
EVERYTHING = -1


def as_set(flags: Flags) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


class Cells:
    def __init__(self, sides: Integers) -> None:
        self.sides: list[list[int]] = sides.tolist()
        halves = [(line, side) for line in range(sides.shape[1]) for side in (1, -1)]
        self.surely = {(line, side): as_set(sides[:, line] == side) for line, side in halves}
        self.maybe = {(line, side): as_set(sides[:, line] != -side) for line, side in halves}

    def covered(self, piece: Piece) -> int:
        return reduce(and_, (self.surely[half] for half in piece), EVERYTHING)

    def touched(self, pieces: list[Piece]) -> int:
        """What they cover, and the junctions on their edges."""
        each = (reduce(and_, (self.maybe[half] for half in piece), EVERYTHING) for piece in pieces)
        return reduce(or_, each, 0)

    def grow(self, walls: list[HalfPlane], forbidden: int) -> Piece:
        """Take away each wall in turn, unless that lets a forbidden cell in."""
        sets = [self.maybe[wall] for wall in walls]
        later = list(accumulate(reversed(sets), and_, initial=EVERYTHING))[-2::-1]
        kept = []
        for wall, own, rest in zip(walls, sets, later, strict=True):
            if forbidden & rest:
                kept.append(wall)
                forbidden &= own
        return tuple(sorted(kept))

    def cover(self, wanted: int, forbidden: int) -> list[Piece]:
        """Few pieces, though not always the fewest: that problem is NP-hard."""
        cells = [cell for cell in range(len(self.sides)) if wanted >> cell & 1]
        room = {half: (held & wanted).bit_count() for half, held in self.surely.items()}
        grown = set()
        for cell in cells:
            walls = [(line, side) for line, side in enumerate(self.sides[cell]) if side]
            for order in (sorted(walls, key=room.__getitem__), walls, walls[::-1]):
                grown.add(self.grow(order, forbidden))
        holds = {piece: self.covered(piece) & wanted for piece in sorted(grown)}
        choices = [[piece for piece, held in holds.items() if held >> cell & 1] for cell in cells]

        chosen, left = [], wanted
        # A cell that few pieces can cover has the first say.
        for cell, pieces in sorted(zip(cells, choices, strict=True), key=lambda one: len(one[1])):
            if left >> cell & 1:
                gains = [(holds[piece] & left).bit_count() for piece in pieces]
                chosen.append(pieces[gains.index(max(gains))])
                left &= ~holds[chosen[-1]]
        for piece in chosen.copy():
            if reduce(or_, (holds[other] for other in chosen if other != piece), 0) == wanted:
                chosen.remove(piece)
        return sorted(chosen)
