"""What a study is given to look at."""

from dataclasses import dataclass

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.errors import InvalidInputError
from perceptarium.network.layers import unit_rows
from perceptarium.run import Run
from perceptarium.views.request import Views


@dataclass(frozen=True)
class Scene:
    study: str  # the name of the one that is looking
    run: Run
    views: Views  # for its bounds and encoding
    marked: list[float] | None

    def require(self, holds: bool, what: str) -> None:
        """Refuse the request unless it has what the study needs."""
        if not holds:
            raise InvalidInputError(f"studies.{self.study}", f"this study needs {what}")

    def marker(self) -> Floats:
        """The input that the user has picked out, or else the origin."""
        dimension = self.run.dataset.inputs.shape[1]
        if self.marked is None:
            return np.zeros(dimension)
        if len(self.marked) != dimension:
            raise InvalidInputError("marker", f"it needs {dimension} number(s), one for each input")
        return np.array(self.marked)

    def weights(self) -> list[Floats]:
        """For each layer, a row for each unit, bias first. They change as the run goes on."""
        return unit_rows(self.run.net, self.run.net.weights)

    def training_points(self) -> tuple[Floats, Floats]:
        """(points, dimension) inputs and (points,) first targets, in the user's units."""
        dataset = self.run.dataset
        return dataset.inputs[~dataset.test], dataset.targets[~dataset.test, 0]
