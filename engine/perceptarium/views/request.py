"""Which pictures each frame should hold."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from perceptarium.limits import MAX_COLUMNS, MAX_GRID_SIZE, MAX_HIDDEN_LAYERS, MAX_ROWS
from perceptarium.schema import Number, Schema

Encoding = Literal["json", "packed"]
Index = Annotated[int, Field(ge=0, lt=MAX_COLUMNS)]
Bounds = Annotated[list[tuple[Number, Number]], Field(min_length=1, max_length=2)]


class GridView(Schema):
    """The outputs over the input plane, or along the line when there is one input."""

    size: int = Field(64, ge=2, le=MAX_GRID_SIZE)
    """Samples along each side, the bounds included."""
    unit: tuple[Index, Index] | None = None
    """Also draw this (layer, index) unit at full size. Layer 0 is the features."""


class HiddenView(Schema):
    """Each hidden unit's output over the same plane or line."""

    size: int = Field(16, ge=2, le=MAX_GRID_SIZE)
    all_layers: bool = False
    """Put the features before the hidden layers, and the outputs after them."""
    first: list[Index] = Field([], max_length=MAX_HIDDEN_LAYERS + 2)
    """The first unit to draw in each layer drawn; 0 where none is given."""
    count: int = Field(MAX_COLUMNS, ge=1, le=MAX_COLUMNS)
    """The most units to draw in each layer."""


class Views(Schema):
    """Weights and metrics are always there; everything here is optional."""

    grid: GridView | None = None
    hidden: HiddenView | None = None
    bounds: Bounds | None = None
    """[low, high] for each plotted input. By default, the data's range with a margin."""
    axes: tuple[Index, Index] | Literal["principal"] = (0, 1)
    """Which two inputs to plot when there are more. The rest are held at their training means.
    Or the first two principal components of the standardised training inputs."""
    points: bool = False
    """The class predicted for every point, and the confusion matrices."""
    stride: int = Field(1, ge=1, le=MAX_ROWS)
    """List the predictions of every so-manyth point only. The matrices still count them all."""
    state: bool = False
    """A state in every frame, so that the run can go on from any of them."""
    data: bool = False
    """The data as points, with its split, once in the answer."""
    split: bool = False
    """Which points are held out, once in the answer, for a client that has the points."""
    encoding: Encoding = "json"
    """`json` gives nested lists of numbers; `packed` gives base64 bytes."""

    @field_validator("bounds")
    @classmethod
    def check_order(cls, bounds: Bounds | None) -> Bounds | None:
        if bounds and any(low >= high for low, high in bounds):
            raise ValueError("each low bound must be below its high bound")
        return bounds
