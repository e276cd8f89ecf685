"""The cells into which a drawing's edges, extended to whole lines, cut the plane.

A layer of threshold units can tell two points apart only if they lie in different cells. Corners
are whole numbers of hundredths, so which side of a line a cell is on is decided exactly.
"""

import math
from dataclasses import dataclass

import numpy as np

from perceptarium.arrays import Flags, Floats, Integers

PER_UNIT = 100
REACH = 100  # corners within this keep every product below 2⁶³

Corners = tuple[tuple[int, int], ...]
Drawing = tuple[tuple[Corners, bool], ...]  # each outline, and whether it is a hole


@dataclass(frozen=True)
class Arrangement:
    """Rows are cells, and then junctions: places off the border where three or more lines meet.

    At a junction the units can answer as they do in no cell, which would leave a pinhole.
    """

    lines: Floats  # (lines, 3), bias first: only those that carry some of the region's border
    sides: Integers  # (rows, lines): ±1, or 0 for a line through a junction
    inside: Flags  # (rows,)
    within: Flags  # (rows, solid outlines): in that outline, whatever has been cut from it


def edges_of(corners: Corners) -> Integers:
    """(edges, 3): the (w₀, w₁, w₂) that is positive to the left of each edge."""
    points = np.array([(1, x, y) for x, y in corners], dtype=np.int64)
    return np.cross(points, np.roll(points, -1, axis=0))


def distinct_lines(drawing: Drawing) -> Integers:
    lines: dict[tuple[int, int, int], None] = {}
    for corners, _ in drawing:
        for w0, w1, w2 in edges_of(corners).tolist():
            if w1 or w2:
                divisor = math.gcd(w0, w1, w2) * (1 if (w1, w2) > (0, 0) else -1)
                lines[w0 // divisor, w1 // divisor, w2 // divisor] = None
    return np.array(list(lines), dtype=np.int64).reshape(-1, 3)


class Probes:
    """A point in every cell: from each crossing, a hair along one line and far less off it."""

    def __init__(self, lines: Integers) -> None:
        crossings = np.cross(lines[:, None], lines[None])  # (w, wx, wy); w = 0 if parallel
        self.line, other = np.nonzero(crossings[..., 0])
        crossings = crossings[self.line, other]
        self.crossings = crossings * np.sign(crossings[:, :1])
        self.normals = lines[self.line, 1:]

    def at_crossings(self, lines: Integers) -> Integers:
        return np.asarray(np.sign(self.crossings @ lines.T).astype(np.int8))

    def sides(self, lines: Integers) -> Integers:
        """(2 ways off the line, 2 ways along it, crossings, lines) of ±1."""
        at = self.at_crossings(lines)
        along = np.sign((self.normals[:, ::-1] * [-1, 1]) @ lines[:, 1:].T).astype(np.int8)
        off = np.sign(self.normals @ lines[:, 1:].T).astype(np.int8)
        # The first of the three that is not zero decides.
        return np.sign([[4 * at + 2 * a * along + o * off for a in (1, -1)] for o in (1, -1)])

    def enclosed_by(self, corners: Corners) -> Flags:
        """Whether a ray to the right crosses the outline an odd number of times."""
        above = self.sides(np.array([(-y, 0, 1) for _, y in corners])) > 0
        on_left = self.sides(edges_of(corners)) > 0
        crosses = (above != np.roll(above, -1, axis=-1)) & (on_left == above)
        return np.asarray(np.logical_xor.reduce(crosses, axis=-1))


def first_of_each(sides: Integers) -> Integers:
    """The indices of the distinct rows, in a fixed order."""
    return np.array(list({row.tobytes(): i for i, row in enumerate(sides)}.values()), dtype=int)


def arrange(drawing: Drawing) -> Arrangement | None:
    """Each outline is laid over those before it. None if nothing is enclosed."""
    lines = distinct_lines(drawing)
    probes = Probes(lines)
    inside, solids = np.zeros((2, 2, len(probes.line)), dtype=bool), []
    for corners, hole in drawing:
        enclosed = probes.enclosed_by(corners)
        inside[enclosed] = not hole
        solids += [] if hole else [enclosed.ravel()]
    if not inside.any():
        return None

    lines = lines[np.unique(probes.line[(inside[0] != inside[1]).any(axis=0)])]
    sides = probes.sides(lines).reshape(-1, len(lines))
    rows = first_of_each(sides)
    cells, filled, within = sides[rows], inside.ravel()[rows], np.array(solids).T[rows]

    meetings = probes.at_crossings(lines)
    meetings = meetings[(meetings == 0).sum(axis=1) >= 3]
    meetings = meetings[first_of_each(meetings)]
    around = meetings.astype(float) @ cells.T == np.abs(meetings).sum(axis=1, keepdims=True)
    off_border = (around @ filled) != (around @ ~filled)
    around = around[off_border]

    weights = lines / [PER_UNIT, 1, 1]
    return Arrangement(
        lines=weights / np.abs(weights[:, 1:]).max(axis=1, keepdims=True),
        sides=np.vstack([cells, meetings[off_border]]),
        inside=np.concatenate([filled, around @ filled]),
        within=np.vstack([within, around @ within]),
    )
