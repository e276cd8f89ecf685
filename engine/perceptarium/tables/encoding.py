"""From chosen columns to an experiment's points."""

import numpy as np

from perceptarium.arrays import Flags, Floats
from perceptarium.data.generators import Task
from perceptarium.errors import InvalidInputError
from perceptarium.limits import MAX_CELLS, MAX_CLASSES, MAX_COLUMNS
from perceptarium.tables.columns import Column
from perceptarium.tables.layout import LONGEST_NAME
from perceptarium.tables.roles import is_one_hot


def encode_inputs(columns: list[Column], kept: Flags) -> tuple[Floats, list[str]]:
    """Numbers stay as they are; text becomes a column of 0 and 1 for each of its values."""
    levels = [None if c.kind == "number" else np.unique(c.values[kept]) for c in columns]
    width = sum(1 if found is None else len(found) for found in levels)
    if width > MAX_COLUMNS or width * kept.sum() > MAX_CELLS:
        raise InvalidInputError(
            "input",
            f"with a column for each value of the text inputs there are {width:,}; a table may "
            f"have at most {MAX_COLUMNS:,} columns and {MAX_CELLS:,} cells",
        )
    parts, names = [], []
    for column, found in zip(columns, levels, strict=True):
        values = column.values[kept, None]
        parts.append(values if found is None else values == found)
        if found is None:
            names.append(column.name)
        else:
            names += [f"{column.name} = {column.label(level)}"[:LONGEST_NAME] for level in found]
    return np.hstack(parts, dtype=np.float64), names


def encode_targets(
    columns: list[Column], kept: Flags, task: Task
) -> tuple[Floats, list[str] | None]:
    """The targets, and the classes' names."""
    table, first = np.column_stack([column.values[kept] for column in columns]), columns[0]
    if task == "regression":
        for column in columns:
            if column.kind != "number":
                cause = f"regression predicts numbers, and {column.name} holds {column.kind}"
                raise InvalidInputError("task", cause)
        return table[:, 0] if len(columns) == 1 else table, None
    if len(columns) == 1:
        found, labels = np.unique(table[:, 0], return_inverse=True)
        names = [first.label(value)[:LONGEST_NAME] for value in found[: MAX_CLASSES + 1]]
        count = len(found)
    elif is_one_hot(columns):
        labels, names, count = table.argmax(axis=1), [c.name for c in columns], len(columns)
    else:
        cause = "classification has one target column, or several that mark one class in each row"
        raise InvalidInputError("target", cause)
    if not 2 <= count <= MAX_CLASSES:
        remedy = "regression or " if first.kind == "number" and count > 1 else ""
        raise InvalidInputError(
            "target",
            f"{first.name} has {count:,} different value(s), and there can be 2 to {MAX_CLASSES} "
            f"classes; choose {remedy}another target",
        )
    return labels.astype(np.float64), names
