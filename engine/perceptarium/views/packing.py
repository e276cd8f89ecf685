"""Arrays on their way out: plain numbers, or packed into a few bytes each."""

import base64
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import GetPydanticSchema, WithJsonSchema
from pydantic_core import core_schema

from perceptarium.arrays import Floats
from perceptarium.limits import LARGEST_FEATURE
from perceptarium.schema import Schema
from perceptarium.views.request import Encoding

Array = Annotated[
    np.ndarray[Any, Any],
    GetPydanticSchema(
        lambda _type, _handler: core_schema.is_instance_schema(
            np.ndarray,
            serialization=core_schema.plain_serializer_function_ser_schema(
                np.ndarray.tolist, when_used="json"
            ),
        )
    ),
    WithJsonSchema({"type": "array", "items": {}, "description": "Nested lists of numbers."}),
]


class Packed(Schema):
    """Slice i of the array is low[i] + (high[i] − low[i]) × level / the type's largest level."""

    shape: list[int]
    type: Literal["uint8", "uint16"]
    low: list[float]
    high: list[float]
    levels: str
    """Base64 of little-endian unsigned integers, last index fastest."""


def bounded(values: Floats) -> Floats:
    """A network on the edge of diverging can overflow; a picture of it must not."""
    if np.abs(values).max(initial=0) <= LARGEST_FEATURE:
        return values
    return np.nan_to_num(values).clip(-LARGEST_FEATURE, LARGEST_FEATURE)


def encode(values: Floats, encoding: Encoding, fine: bool = False) -> Floats | Packed:
    """A byte is enough for a shade of colour; `fine` spends two, for a position."""
    if encoding == "json":
        return values
    kind: Literal["uint8", "uint16"] = "uint16" if fine else "uint8"
    slices = values.reshape(len(values), values.size // max(len(values), 1))
    low = high = np.zeros(len(values))
    if values.size:
        low, high = slices.min(axis=1), slices.max(axis=1)
    per_level = np.maximum(high - low, 1 / LARGEST_FEATURE) / np.iinfo(kind).max
    levels = ((slices - low[:, None]) / per_level[:, None] + 0.5).astype("<u2" if fine else "u1")
    return Packed(
        shape=list(values.shape),
        type=kind,
        low=low.tolist(),
        high=high.tolist(),
        levels=base64.b64encode(levels.tobytes()).decode(),
    )
