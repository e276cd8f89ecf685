"""Arrays, lists and data frames as columns, read in the way that a file's columns are."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from perceptarium.errors import InvalidInputError
from perceptarium.limits import LARGEST_NUMBER
from perceptarium.tables.columns import Column, Reader
from perceptarium.tables.layout import LONGEST_NAME
from perceptarium.tables.numbers import find_decimal


class Cells(NamedTuple):
    """One column as the user gave it."""

    name: str  # empty if it has none
    values: NDArray[Any]
    categories: bool = False

    def texts(self) -> list[str]:
        texts = map(str, self.values.tolist())
        pairs = zip(self.values, texts, strict=True)
        return ["" if value is None or text == "NaT" else text for value, text in pairs]

    def read(self, name: str, match_case: bool) -> Column:
        if self.values.dtype.kind in "biuf" and not self.categories:
            numbers = self.values.astype(np.float64)
            huge = np.abs(numbers) > LARGEST_NUMBER
            fault = f"column {name} has a number beyond ±1e30" if huge.any() else None
            numbers[huge] = np.nan
            return Column(name, bool(self.name), "number", numbers, [], fault=fault)
        texts = self.texts()
        decimal, _ = find_decimal([texts], european=False)
        reader = Reader(list(range(1, len(texts) + 1)), decimal, match_case)
        return reader.read(name, bool(self.name), texts, self.categories)


def as_array(given: Any) -> NDArray[Any]:
    if hasattr(given, "__array__"):
        array = np.asarray(given)
    else:
        # As objects, numbers stay numbers among words.
        array = np.array(list(given), dtype=object)
        if all(isinstance(cell, int | float | np.number | np.bool_) for cell in array.flat):
            array = np.array(array.tolist())
    return array.astype(str) if array.dtype.kind in "MS" else array


def labelled(name: Any, values: Any) -> Cells:
    categories = str(getattr(values, "dtype", "")).lower().startswith("categor")
    text = name[:LONGEST_NAME] if isinstance(name, str) else ""
    return Cells(text, as_array(values), categories)


def cells_of(data: Any, field: str) -> list[Cells]:
    """Data frames are known by their habits, so that no library of them is imported."""
    if isinstance(data, list) and data and all(isinstance(row, dict) for row in data):
        names = dict.fromkeys(name for row in data for name in row)
        data = {name: [row.get(name) for row in data] for name in names}
    if isinstance(data, dict):
        single = (str, int, float, type(None))
        found = [labelled(k, [v] if isinstance(v, single) else v) for k, v in data.items()]
    elif hasattr(data, "columns"):
        pairs = data.items() if hasattr(data, "items") else ((k, data[k]) for k in data.columns)
        found = [labelled(*pair) for pair in pairs]
    else:
        whole = labelled(getattr(data, "name", ""), [data] if np.isscalar(data) else data)
        found = [Cells("", part) for part in whole.values.T] if whole.values.ndim == 2 else [whole]
    if len({cells.values.shape for cells in found}) != 1 or any(map(is_nested, found)):
        raise InvalidInputError(field, "give a table: rows of equal length, with a value a cell")
    return found


def is_nested(cells: Cells) -> bool:
    values = cells.values
    return values.ndim != 1 or any(isinstance(v, list | tuple | np.ndarray) for v in values[:1])
