"""A file's cells as text, before anything is known of their meaning."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from perceptarium.errors import InvalidInputError
from perceptarium.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS
from perceptarium.tables.options import Separator

# Room for titles, a header and notes around a table of the largest size.
SPARE_ROWS = 200


@dataclass(frozen=True)
class Sheet:
    rows: list[list[str]]  # only those with something in them
    lines: list[int]  # where each row starts in the file, counted from 1
    separator: Separator | None = None
    names: list[str] | None = None  # the columns' names, if the format states them
    categories: set[int] = field(default_factory=set)  # columns stated to be no quantities
    title: str | None = None
    titles: list[str] = field(default_factory=list)  # of all the workbook's sheets


def unreadable(cause: str) -> InvalidInputError:
    return InvalidInputError("file", cause)


def check_size(rows: int = 0, columns: int = 0, cells: int = 0, spare_rows: int = 0) -> None:
    for count, limit, spare, what in (
        (rows, MAX_ROWS, spare_rows, "rows"),
        (columns, MAX_COLUMNS, 0, "columns"),
        (cells, MAX_CELLS, spare_rows * MAX_COLUMNS, "cells"),
    ):
        if count > limit + spare:
            raise unreadable(f"a table may have at most {limit:,} {what}")


def filled_rows(numbered: Iterable[tuple[int, list[str]]]) -> tuple[list[list[str]], list[int]]:
    """The rows that are not blank and their line numbers, stopping as soon as they are too many."""
    rows, lines = [], []
    for line, row in numbered:
        if any(map(str.strip, row)):
            rows.append(row)
            lines.append(line)
            if len(rows) > MAX_ROWS:
                check_size(rows=len(rows), spare_rows=SPARE_ROWS)
    return rows, lines
