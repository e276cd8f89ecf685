"""The flat slice through the input space that a plot shows."""

from typing import Literal

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.data.dataset import Dataset
from perceptarium.data.scaling import Scaling
from perceptarium.errors import InvalidInputError
from perceptarium.schema import Schema
from perceptarium.views.packing import Array
from perceptarium.views.principal import leading, scatter
from perceptarium.views.request import Views


class Slice(Schema):
    """The place u on the plot stands for the input x = origin + Σ uₖ directionsₖ."""

    origin: Array
    """The training means, with 0 for any input that is plotted as it is."""
    directions: Array
    readers: Array
    """Any input x, on the slice or off it, is drawn at uₖ = readersₖ · (x − origin)."""
    variance: list[float] | None = None
    """For principal components, the share of the standardised inputs' variance along each."""

    def places(self, inputs: Floats) -> Floats:
        """(points, dimension) → (points, axes)"""
        places: Floats = (inputs - self.origin) @ self.readers.T
        return places


def slice_of(dataset: Dataset, axes: tuple[int, int] | Literal["principal"]) -> Slice:
    dimension = dataset.inputs.shape[1]
    if dimension == 1:
        return along_inputs(dataset, [0])
    if axes == "principal":
        return dataset.memo.get("principal", None, lambda: along_components(dataset))
    if max(axes) >= dimension or axes[0] == axes[1]:
        cause = f"choose two different inputs, counted from 0 to {dimension - 1}"
        raise InvalidInputError("views.axes", cause)
    return along_inputs(dataset, list(axes))


def slice_shown(dataset: Dataset, views: Views) -> Slice | None:
    """The slice, if there is a grid and it is not simply over all the inputs."""
    sliced = dataset.inputs.shape[1] > 2 or views.axes == "principal"
    return slice_of(dataset, views.axes) if views.grid and sliced else None


def standard(dataset: Dataset) -> Scaling:
    return dataset.memo.get("standard", None, lambda: Scaling.fit(dataset.inputs[~dataset.test]))


def along_inputs(dataset: Dataset, axes: list[int]) -> Slice:
    dimension = dataset.inputs.shape[1]
    origin = np.array(standard(dataset).mean) if dimension > 2 else np.zeros(dimension)
    origin[axes] = 0
    directions = np.equal.outer(axes, np.arange(dimension)).astype(float)
    return Slice(origin=origin, directions=directions, readers=directions)


def along_components(dataset: Dataset) -> Slice:
    """The inputs are standardised first, or the one with the smallest unit would decide alone."""
    scaling = standard(dataset)
    scaled = scaling.apply(dataset.inputs[~dataset.test])
    shares = scatter(scaled.T) if len(scaled) else np.zeros((len(scaling.mean),) * 2)
    axes = leading(shares, 2).T
    # An eigenvector's sign is arbitrary, so its largest part is made positive.
    axes = axes * np.sign(axes[[0, 1], np.abs(axes).argmax(axis=1)])[:, None]
    return Slice(
        origin=np.array(scaling.mean),
        directions=axes * scaling.scale,
        readers=axes / scaling.scale,
        variance=np.diag(axes @ shares @ axes.T).clip(0, 1).tolist(),
    )
