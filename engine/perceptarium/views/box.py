"""What the later layers answer throughout a flat box in a hidden layer's space."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.predictor import Predictor
from perceptarium.views.boundary import find_boundary
from perceptarium.views.grids import Grid
from perceptarium.views.packing import bounded, encode
from perceptarium.views.request import Encoding

SLICES = 7
CORNERS = np.array(list(product((0, 1), repeat=3)))
EDGES = np.array([(a, a | bit) for a in range(8) for bit in (1, 2, 4) if not a & bit])


@dataclass(frozen=True)
class Box:
    """The place u in it stands for the layer's values z = centre + axes u."""

    rest: Predictor  # the layers after this one
    centre: Floats  # (units,)
    axes: Floats  # (units, dimensions)
    ranges: list[tuple[float, float]]

    def answers(self, places: Floats) -> list[Floats]:
        """(dimensions, ...) places → outputs y and scores o, each (outputs, ...)"""
        z = self.centre + places.reshape(len(places), -1).T @ self.axes.T
        outputs = self.rest.layer(self.rest.net.depth)
        values = bounded(self.rest.values(np.ascontiguousarray(z), outputs, scores=True))
        return list(values.reshape(2, len(outputs), *places.shape[1:]))

    def field(self, size: int, classifies: bool, encoding: Encoding) -> Grid:
        """A line is given a second axis, from −1 to 1, along which nothing changes."""
        bounds = [*self.ranges, (-1.0, 1.0)][:2]
        places = np.array(np.meshgrid(*(np.linspace(low, high, size) for low, high in bounds)))
        outputs, scores = self.answers(places[: len(self.ranges)])
        ends = encode(find_boundary(scores, bounds), encoding, fine=True) if classifies else None
        return Grid(bounds=bounds, outputs=encode(outputs, encoding), boundary=ends)

    def wires(self, size: int) -> Floats:
        """(6, segments): the boundary in three dimensions, traced on two stacks of slices."""
        found = []
        for across in (0, 2):
            bounds = [span for axis, span in enumerate(self.ranges) if axis != across]
            levels = np.linspace(*self.ranges[across], SLICES)
            x, y = (np.linspace(low, high, size) for low, high in bounds)
            level, up, along = np.meshgrid(levels, y, x, indexing="ij")
            _, scores = self.answers(np.array([along, up, level] if across else [level, along, up]))
            for index, height in enumerate(levels):
                ends = find_boundary(np.ascontiguousarray(scores[:, index]), bounds)
                six = np.full((2, 3, ends.shape[1]), height)
                six[:, slice(0, 2) if across else slice(1, 3)] = ends.reshape(2, 2, -1)
                found.append(six.reshape(6, -1))
        return np.hstack(found)

    def sheet(self) -> Floats:
        """(corners, 3) in order: where a lone score that is linear in u cuts the box."""
        low, high = np.array(self.ranges).T
        [score] = self.answers((low + CORNERS * (high - low)).T)[1]
        a, b = EDGES[(score[EDGES] > 0).sum(axis=1) == 1].T
        if not len(a):
            return np.empty((0, 3))
        cuts = CORNERS[a] + (score[a] / (score[a] - score[b]))[:, None] * (CORNERS[b] - CORNERS[a])
        # Seen along the axis that the sheet faces most, its corners go round their middle.
        faced = np.abs(score[[4, 2, 1]] - score[0]).argmax()
        x, y = np.delete(cuts - cuts.mean(axis=0), faced, axis=1).T
        corners: Floats = low + cuts[np.argsort(np.arctan2(y, x))] * (high - low)
        return corners
