"""Standard scaling: (value − mean) / scale, column by column."""

from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from perceptarium.arrays import Floats
from perceptarium.limits import LARGEST_FEATURE, MAX_COLUMNS
from perceptarium.schema import Schema

Mean = Annotated[float, Field(ge=-2 * LARGEST_FEATURE, le=2 * LARGEST_FEATURE)]
Scale = Annotated[float, Field(ge=1 / LARGEST_FEATURE, le=2 * LARGEST_FEATURE)]


class Scaling(Schema):
    """A column is scaled as (value − mean) / scale."""

    mean: list[Mean] = Field(max_length=MAX_COLUMNS)
    scale: list[Scale] = Field(max_length=MAX_COLUMNS)

    @model_validator(mode="after")
    def check_lengths_agree(self) -> Self:
        if len(self.mean) != len(self.scale):
            raise ValueError("mean and scale must have the same length")
        return self

    @classmethod
    def fit(cls, columns: Floats) -> Self:
        """Mean 0 and standard deviation 1. A column that does not vary is only shifted."""
        if not len(columns):
            return cls(mean=[0] * columns.shape[1], scale=[1] * columns.shape[1])
        mean, deviation = columns.mean(axis=0), columns.std(axis=0)
        varies = (np.ptp(columns, axis=0) > 0) & (deviation >= 1 / LARGEST_FEATURE)
        return cls(mean=mean.tolist(), scale=np.where(varies, deviation, 1).tolist())

    def apply(self, columns: Floats) -> Floats:
        scaled: Floats = (columns - self.mean) / self.scale
        return scaled

    def undo(self, values: Floats, column: int) -> Floats:
        with np.errstate(over="ignore"):
            return values * self.scale[column] + self.mean[column]
