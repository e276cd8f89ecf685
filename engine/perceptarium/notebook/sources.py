"""From a user's table to an experiment's points, and the same steps again for new rows."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

import numpy as np
from numpy.typing import NDArray

from perceptarium.arrays import Floats
from perceptarium.data.generators import Task
from perceptarium.data.sources import Points
from perceptarium.errors import InvalidInputError
from perceptarium.notebook.cells import Cells, cells_of
from perceptarium.tables.columns import Reader
from perceptarium.tables.layout import LONGEST_NAME
from perceptarium.tables.options import TableOptions
from perceptarium.tables.reading import Table, choose_roles, points_of
from perceptarium.tables.roles import usual_task
from perceptarium.tables.sheet import check_size

Input = tuple[str, list[str] | None]  # a column's name, and its values if it is one-hot


@dataclass(frozen=True)
class Source:
    """How a table became points."""

    inputs: list[Input]
    labels: NDArray[Any] | None = None  # what the user calls each class
    ignored: dict[str, str] = field(default_factory=dict)
    dropped_rows: int = 0
    match_case: bool = False

    def encode(self, rows: Any) -> Floats:
        """New rows as the network's inputs, with NaN where a value is missing."""
        pairs = zip(self.inputs, self.pick(cells_of(rows, "rows")), strict=True)
        return np.column_stack([self.encode_column(*wanted, cells) for wanted, cells in pairs])

    def pick(self, given: list[Cells]) -> list[Cells]:
        """By name, or in order if either side has no names."""
        names = [name for name, _ in self.inputs]
        by_name = {cells.name: cells for cells in given if cells.name}
        if all(name in by_name for name in names):
            return [by_name[name] for name in names]
        if not by_name or names == [f"x{j + 1}" for j in range(len(names))]:
            if len(given) == len(names):
                return given
            if len(given) == 1 and len(given[0].values) == len(names):  # one row, on its own
                return [Cells("", value) for value in given[0].values[:, None]]
        raise InvalidInputError("rows", f"give a column for each input: {', '.join(names[:20])}")

    def encode_column(self, name: str, levels: list[str] | None, cells: Cells) -> Floats:
        if levels is None:
            column = cells._replace(categories=False).read(name, self.match_case)
            if column.fault or column.kind != "number":
                raise InvalidInputError("rows", column.fault or f"{name} must hold numbers")
            return column.values
        # Read together with the known values, a new spelling of one gets the same code.
        texts = [*levels, *cells.texts()]
        column = Reader([], "point", self.match_case).read(name, True, texts, categories=True)
        known, codes = np.split(column.values, [len(levels)])
        marks: Floats = np.where(np.isnan(codes)[:, None], np.nan, codes[:, None] == known)
        for code in codes[marks.sum(axis=1) == 0][:1]:
            cause = f"{name} was never “{column.label(code)[:40]}” in training"
            raise InvalidInputError("rows", f"{cause}; it was {', '.join(levels[:20])}")
        return marks


def inputs_of(columns: list[tuple[str, str]], points: Points) -> list[Input]:
    """Given each input's name and kind. A one-hot column is named like `soil = clay`."""
    names, found = list(points.input_names or ()), []
    for name, kind in columns:
        start = f"{name} = "[:LONGEST_NAME]
        own = list(takewhile(lambda other: other.startswith(start), names))  # noqa: B023
        levels = None if kind == "number" else [other.removeprefix(start) for other in own]
        found.append((name, levels))
        del names[: len(levels) if levels else 1]
    return found


def from_table(table: Table) -> tuple[Points, Task, Source]:
    if table.data is None:
        raise InvalidInputError("data", table.problem or "a preview has no points")
    inputs = [(c.name, str(c.kind)) for c in table.columns if c.role == "input"]
    ignored = {c.name: c.note or "not chosen" for c in table.columns if c.role == "ignored"}
    labels = np.array(table.classes, dtype=object) if table.classes else None
    if labels is not None and all(c.kind == "number" for c in table.columns if c.role == "target"):
        labels = as_numbers(labels)
    names = table.data.input_names or []
    match_case = len({name.casefold() for name in names}) < len(names)
    source = Source(inputs_of(inputs, table.data), labels, ignored, table.dropped_rows, match_case)
    return table.data, table.task, source


def as_numbers(names: NDArray[Any]) -> NDArray[Any]:
    try:
        numbers = names.astype(float)
    except ValueError:  # the names of several one-hot columns
        return names
    return (
        numbers.astype(int) if (numbers % 1 == 0).all() and abs(numbers).max() < 1e15 else numbers
    )


def from_memory(data: Any, targets: Any, options: TableOptions) -> tuple[Points, Task, Source]:
    given = cells_of(data, "data")
    names = [cells.name or f"x{j + 1}" for j, cells in enumerate(given)]
    if targets is not None:
        extra, count = cells_of(targets, "targets"), len(given)
        if len(extra[0].values) != len(given[0].values):
            cause = f"there are {len(extra[0].values):,} for {len(given[0].values):,} rows"
            raise InvalidInputError("targets", cause)
        if {cells.name for cells in extra} & {cells.name for cells in given} - {""}:
            raise InvalidInputError("targets", "that column is among the inputs too; use target=")
        names += [c.name or ("y" if len(extra) == 1 else f"y{i + 1}") for i, c in enumerate(extra)]
        # A bare array has no row numbers or identifiers: all of it is meant.
        bare = None if any(cells.name for cells in given) else names[:count]
        given += extra
        options = options.model_copy(
            update={"target": names[count:], "input": options.input or bare}
        )
    if len(set(names)) < len(names):
        raise InvalidInputError("data", f"two columns are called {max(names, key=names.count)}")
    if not len(given[0].values):
        raise InvalidInputError("data", "it has no rows")
    check_size(rows=len(given[0].values))

    columns = [cells.read(n, options.match_case) for cells, n in zip(given, names, strict=True)]
    wanted, used, reasons = choose_roles(columns, options)
    task = options.task or usual_task([columns[j] for j in wanted])
    found = points_of([columns[j] for j in used], [columns[j] for j in wanted], task, False)
    points: Points = found["data"]
    labels = np.array(points.classes, dtype=object) if points.classes else None
    if labels is not None and len(wanted) == 1:
        kept = ~np.any([columns[j].missing for j in used + wanted], axis=0)
        labels = own_labels(given[wanted[0]].values[kept], np.array(points.targets))
        if labels.dtype == bool:
            points = points.model_copy(update={"classes": ["False", "True"]})
    inputs = inputs_of([(names[j], columns[j].kind) for j in used], points)
    unused = sorted(set(range(len(names))) - {*used, *wanted})
    ignored = {names[j]: reasons[j] or "not chosen" for j in unused}
    return points, task, Source(inputs, labels, ignored, found["dropped_rows"], options.match_case)


def own_labels(values: NDArray[Any], classes: Floats) -> NDArray[Any]:
    """For each class, the commonest of the user's values for it."""
    groups = (Counter(values[classes == k].tolist()) for k in np.unique(classes))
    return np.array([group.most_common(1)[0][0] for group in groups], dtype=values.dtype)
