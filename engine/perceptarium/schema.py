"""What every validated description has in common."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from perceptarium.limits import LARGEST_NUMBER, MAX_COLUMNS, MAX_HIDDEN_LAYERS, MAX_ROWS


class Schema(BaseModel):
    """Frozen, with no unknown fields and no NaN or infinity."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True
    )


Number = Annotated[float, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
Seed = Annotated[int, Field(ge=0, lt=2**32)]
Name = Annotated[str, Field(max_length=200)]
Row = Annotated[list[Number], Field(min_length=1, max_length=MAX_COLUMNS, fail_fast=True)]
Rows = Annotated[list[Row], Field(max_length=MAX_ROWS, fail_fast=True)]
UnitWeights = Annotated[list[Number], Field(fail_fast=True)]
LayerWeights = Annotated[list[UnitWeights], Field(min_length=1, fail_fast=True)]
Weights = Annotated[list[LayerWeights], Field(min_length=1, max_length=MAX_HIDDEN_LAYERS + 1)]


def check_equal_lengths(rows: list[list[float]]) -> None:
    for index, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"row {index} has length {len(row)}, but row 0 has length {len(rows[0])}"
            )
