"""Where a run stands. With its experiment, a state is all that is needed to go on."""

from typing import Annotated, Literal

from pydantic import Field

from perceptarium.data.scaling import Scaling
from perceptarium.limits import MAX_COLUMNS, MAX_COUNTER
from perceptarium.schema import Name, Schema, Weights

Count = Annotated[int, Field(ge=0, le=MAX_COUNTER)]


class Memory(Schema):
    """What momentum or Adam remembers."""

    optimizer: Literal["sgd", "adam"]
    steps: Count
    values: str
    """Base64 of little-endian float64: the last Δw for sgd; m and then v for adam."""


class Rate(Schema):
    """Where the adaptive learning rate stands."""

    initial: float = Field(gt=0)
    """The experiment's rate. When that is changed, adapting starts again from it."""
    current: float = Field(ge=0)
    error: float
    """The training error at the last check."""


class State(Schema):
    """Send this back to go on. Only `weights` is required, and it may be edited."""

    epoch: Count = 0
    """Finished passes over the training points."""
    updates: Count = 0
    position: Count = 0
    """Training points already used in the present epoch."""
    weights: Weights
    """For each layer, a row for each unit, bias first. They act on the scaled features."""
    corrections: Count = 0
    """How many times a perceptron has been corrected on a point."""
    last_correction: Count = 0
    """The epoch, counted from 1, of the latest correction."""
    features: list[Name] | None = Field(None, max_length=MAX_COLUMNS)
    """The terms that the first layer's weights belong to."""
    feature_scaling: Scaling | None = None
    """Fitted on the training points at the start and then kept, even if the points change."""
    target_scaling: Scaling | None = None
    memory: Memory | None = None
    rate: Rate | None = None
