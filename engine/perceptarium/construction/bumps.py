"""A curve as a row of bumps, each the difference of two sigmoids."""

from dataclasses import dataclass

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.experiment import Model

# A sigmoid is only half-way up at its own edge. The two outermost are moved out until their
# weighted sum at the end of the interval is this, where σ is 0.998.
CLEARANCE = 6


@dataclass(frozen=True)
class Bumps:
    """y = Σ height_i [σ(k(x − edge_i)) − σ(k(x − edge_i+1))]"""

    edges: Floats  # (pairs + 1,)
    heights: Floats  # (pairs,)
    k: float

    def model(self) -> Model:
        """Hidden units 2i and 2i + 1 switch bump i on and off."""
        switches = np.repeat(self.edges, 2)[1:-1]
        w = np.column_stack([-self.k * switches, np.full(len(switches), self.k)])
        v = np.append(0, np.outer(self.heights, [1, -1]))
        return Model(activation="sigmoid", weights=[(w + 0.0).tolist(), [(v + 0.0).tolist()]])


def fit_bumps(x: Floats, r: Floats, pairs: int, sharpness: float) -> Bumps:
    """Equal strips from x[0] to x[-1], each as high as the curve is at its middle."""
    edges = np.linspace(x[0], x[-1], pairs + 1)
    heights = np.interp((edges[:-1] + edges[1:]) / 2, x, r)
    k = float(sharpness * pairs / (x[-1] - x[0]))
    edges[[0, -1]] += [-CLEARANCE / k, CLEARANCE / k]
    return Bumps(edges, heights, k)
