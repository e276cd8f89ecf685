"""Where each first-layer unit's weighted sum is 0: a line, or a curve with basis functions."""

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.network.layers import unit_rows
from perceptarium.run import Run
from perceptarium.schema import Schema
from perceptarium.views.boundary import find_boundary
from perceptarium.views.grids import Plane
from perceptarium.views.packing import Array, Packed, bounded, encode
from perceptarium.views.parts import made_of
from perceptarium.views.request import Views

MOST_TAGGED = 16
GOLDEN_ANGLE = 2.4


class Tag(Schema):
    unit: int
    place: tuple[float, float]
    """On the unit's line."""
    uphill: tuple[float, float]
    """The way in which its sum rises, with length 1 when the plot is drawn as a square."""


class Lines(Schema):
    """With one input, the lines are upright and run from 0 to 1."""

    segments: Array | Packed
    """As a grid's boundary, one unit after another."""
    counts: list[int]
    """How many of the segments are each unit's."""
    tags: list[Tag]
    """Where to label the lines, if there are few enough."""


class LinePainter:
    def __init__(self, run: Run, views: Views) -> None:
        self.run, self.encoding = run, views.encoding
        straight = all(name[1:].isdigit() for name in run.feature_names)
        curved_size = 48 if run.predictor.sizes[1] <= MOST_TAGGED else 20
        self.size = 2 if straight else curved_size
        self.plane = Plane(run, views, self.size)
        self.bounds = [*self.plane.bounds, (0.0, 1.0)][:2]

    def paint(self) -> Lines:
        net, size = self.run.net, self.size
        first = made_of(self.run.predictor, unit_rows(net, net.weights)[:1], answers=False)
        sums = bounded(first.values(self.plane.features, first.layer(1)))
        maps = sums.reshape(len(sums), -1, size) * np.ones((size, 1))
        lines = [find_boundary(one[None], self.bounds) for one in maps]
        tagged = enumerate(lines if len(lines) <= MOST_TAGGED else [])
        return Lines(
            segments=encode(np.hstack(lines), self.encoding, fine=True),
            counts=[line.shape[1] for line in lines],
            tags=[self.tag(unit, line, maps[unit]) for unit, line in tagged if line.size],
        )

    def tag(self, unit: int, line: Floats, sums: Floats) -> Tag:
        """As near as the line comes to a spot of the unit's own, which spreads the tags out."""
        low, high = np.array(self.bounds).T
        starts, ends = (line.reshape(2, 2, -1).transpose(0, 2, 1) - low) / (high - low)
        angle = GOLDEN_ANGLE * (1 + unit)
        spot, ways = 0.5 + 0.4 * np.array([np.cos(angle), np.sin(angle)]), ends - starts
        along = ((spot - starts) * ways).sum(axis=1) / np.maximum((ways**2).sum(axis=1), 1e-12)
        places = starts + along.clip(0.06, 0.94)[:, None] * ways
        place = places[((places - spot) ** 2).sum(axis=1).argmin()]
        column, row = np.clip(place * (self.size - 1), 0, self.size - 2).astype(int)
        cell = sums[row : row + 2, column : column + 2]
        rise = np.array([(cell[:, 1] - cell[:, 0]).sum(), (cell[1] - cell[0]).sum()])
        return Tag(
            unit=unit,
            place=(low + place * (high - low)).tolist(),
            uphill=(rise / (np.hypot(*rise) or 1)).tolist(),
        )
