"""The symbols of a layer, and which of its units are written out."""

from functools import cached_property

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.run import Run
from perceptarium.working.lines import Place


class Layer:
    """Hidden units z have weights w and errors δ. Outputs y have weights v and errors e."""

    def __init__(self, run: Run, below: "Layer | None", first: int, width: int) -> None:
        self.number: int = below.number + 1 if below else 0
        self.below = below or self
        depth, self.size = run.net.depth, run.predictor.sizes[self.number]
        self.is_output = self.number == depth
        first = min(first, (self.size - 1) // width * width)
        self.units = np.arange(first, min(self.size, first + width))
        self.places: list[Place] = [(self.number, unit, 0) for unit in self.units.tolist()]

        plain = all(name == f"x{j}" for j, name in enumerate(run.feature_names, 1))
        self.value = "y" if self.is_output else "z" if below else "x" if plain else "φ"
        self.weight = "v" if self.is_output and depth > 1 else "w"
        self.error = "e" if self.is_output else "δ"
        self.mark = f"^{{({self.number})}}" if depth > 2 and 0 < self.number < depth else ""
        # A lone output needs no index, and the outputs of a classifier take their class's.
        lone = self.is_output and self.size == 1
        start = 0 if self.is_output and run.dataset.classes else 1
        self.index = "" if lone else "i" if self.is_output else "h" if below else "j"
        self.labels = ["" if lone else str(unit + start) for unit in self.units.tolist()]
        self.source = "h" if self.weight == "v" else "j"

    def symbol(self, letter: str, index: str | None = None) -> str:
        index = self.index if index is None else index
        return letter + self.mark + (f"_{{{index}}}" if index else "")

    def names(self, letter: str) -> list[str]:
        return [self.symbol(letter, label) for label in self.labels]

    @property
    def any_weight(self) -> str:
        return self.symbol(self.weight, self.index + self.source)

    @property
    def any_input(self) -> str:
        return self.below.symbol(self.below.value, self.source)

    @cached_property
    def columns(self) -> list[int]:
        return [0, *(self.below.units + 1).tolist()]

    @cached_property
    def weight_places(self) -> list[Place]:
        return [(layer, unit, column) for layer, unit, _ in self.places for column in self.columns]

    @cached_property
    def weight_names(self) -> list[str]:
        comma = "," if self.index and max(self.size, self.below.size) > 9 else ""
        indices = (f"{label}{comma}{column}" for label in self.labels for column in self.columns)
        return [self.symbol(self.weight, index) for index in indices]

    @cached_property
    def indices(self) -> list[str]:
        return [label and f"{self.index} = {label}" for label in self.labels]

    @cached_property
    def weight_indices(self) -> list[str]:
        units = (index and f"{index}, " for index in self.indices)
        return [f"{unit}{self.source} = {column}" for unit in units for column in self.columns]

    def listed(self, per_weight: list[Floats]) -> Floats:
        """This layer's listed rows and columns of something that every weight has."""
        return per_weight[self.number][self.units[0] : self.units[-1] + 1, self.columns]


def layers_of(run: Run, first: list[int], width: int) -> list[Layer]:
    layers: list[Layer] = []
    for number in range(run.net.depth + 1):
        start = first[number] if number < len(first) else 0
        layers.append(Layer(run, layers[-1] if layers else None, start, width))
    return layers
