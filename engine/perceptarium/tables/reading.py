"""read_table(file) → what each column is, and points that are ready for an experiment."""

from collections import Counter
from os import PathLike
from pathlib import Path
from typing import Any, Literal

import numpy as np

from perceptarium.data.generators import Task
from perceptarium.data.sources import Points
from perceptarium.defaults import settings_for
from perceptarium.errors import InvalidInputError
from perceptarium.limits import MAX_FILE_BYTES
from perceptarium.schema import Schema
from perceptarium.tables.columns import Column, Kind, Reader
from perceptarium.tables.encoding import encode_inputs, encode_targets
from perceptarium.tables.layout import Layout, find_layout
from perceptarium.tables.naming import position_of
from perceptarium.tables.numbers import find_decimal
from perceptarium.tables.options import Decimal, Separator, TableOptions
from perceptarium.tables.roles import usual_targets, usual_task, why_no_input
from perceptarium.tables.sheet import Sheet, unreadable
from perceptarium.tables.text import read_text
from perceptarium.tables.workbook import read_workbook

SAMPLE_ROWS, SAMPLE_CHARACTERS = 20, 80
Role = Literal["input", "target", "ignored"]


class ColumnReport(Schema):
    name: str
    role: Role
    kind: Kind
    missing: int
    """Rows that have no value in this column."""
    distinct: int
    note: str | None
    """Why it is ignored, or what was done to read it."""
    sample: list[str]
    """Its first cells, as the file has them."""


class Table(Schema):
    """How a file was read, and its points."""

    columns: list[ColumnReport]
    task: Task
    classes: list[str] | None = None
    rows: int = 0
    """How many are used."""
    dropped_rows: int = 0
    """Rows that lack a value in an input or a target."""
    header_row: int
    """The line that holds the names, or 0."""
    sample_lines: list[int]
    """The lines that the columns' samples come from."""
    skipped_lines: list[int]
    """Titles, comments, totals and notes: lines that are no part of the table."""
    separator: Separator | None
    decimal: Decimal | None
    sheet: str | None
    sheets: list[str]
    problem: str | None = None
    """In a preview, why the table cannot be used as it is."""
    problem_option: str | None = None
    """The option that settles the problem, or `file` if none does."""
    data: Points | None = None
    settings: dict[str, Any] | None = None
    """The default experiment for this table, all but its `data`."""


def read_table(file: bytes | str | PathLike[str], **options: Any) -> Table:
    """Read CSV, TSV, space-separated text, XLSX or ARFF, from a path or from its bytes.

    The options are the fields of `TableOptions`; `target` and `input` may be single columns.
    """
    if not isinstance(file, bytes):
        with Path(file).open("rb") as opened:
            file = opened.read(MAX_FILE_BYTES + 1)
    return answer_table(file, table_options(options))


def table_options(options: dict[str, Any]) -> TableOptions:
    for field in {"target", "input"} & {key for key, value in options.items() if value is not None}:
        given = options[field]
        options[field] = list(map(str, given if isinstance(given, list | tuple) else [given]))
    return TableOptions(**options)


def answer_table(content: bytes, options: TableOptions) -> Table:
    sheet = read_sheet(content, options)
    layout = find_layout(sheet, options.header_row)
    decimal, doubt = find_decimal(layout.columns, sheet.separator == "semicolon")
    if options.decimal:
        decimal, doubt = options.decimal, None
    reader = Reader(layout.lines, decimal, options.match_case)
    columns = [
        reader.read(name, bool(layout.names[j]), layout.columns[j], j in sheet.categories)
        for j, name in enumerate(unique_names(layout))
    ]
    targets, inputs, reasons = choose_roles(columns, options)
    task = options.task or usual_task([columns[j] for j in targets])
    roles: dict[int, Role] = dict.fromkeys(inputs, "input")
    roles.update(dict.fromkeys(targets, "target"))
    table = Table(
        columns=[
            report(column, roles.get(j, "ignored"), reasons[j], layout.columns[j])
            for j, column in enumerate(columns)
        ],
        task=task,
        header_row=layout.header_row,
        sample_lines=layout.lines[:SAMPLE_ROWS],
        skipped_lines=layout.left_out,
        separator=sheet.separator,
        decimal=None if doubt else decimal,
        sheet=sheet.title,
        sheets=sheet.titles,
    )
    try:
        if doubt:
            raise InvalidInputError(
                "decimal",
                f"{doubt} could have three decimals or a mark for thousands; "
                "say whether the decimal mark is a point or a comma",
            )
        found = points_of(
            [columns[j] for j in inputs], [columns[j] for j in targets], task, options.preview
        )
    except InvalidInputError as error:
        if not options.preview:
            raise
        found = {"problem": error.cause, "problem_option": error.field}
    return table.model_copy(update=found)


def read_cells(content: bytes, **options: Any) -> list[list[str]]:
    """The rows that are not blank, as text, with nothing made of their meaning."""
    return read_sheet(content, TableOptions(**options)).rows


def read_sheet(content: bytes, options: TableOptions) -> Sheet:
    if len(content) > MAX_FILE_BYTES:
        raise unreadable(f"a file may be at most {MAX_FILE_BYTES // 10**6} MB")
    if content.startswith(b"PK\x03\x04"):
        return read_workbook(content, options.sheet)
    return read_text(content, options.separator)


def unique_names(layout: Layout) -> list[str]:
    names = [name or f"column {j + 1}" for j, name in enumerate(layout.names)]
    counts = Counter(names)
    return [n if counts[n] == 1 else f"{n[:180]} (column {j + 1})" for j, n in enumerate(names)]


def choose_roles(
    columns: list[Column], options: TableOptions
) -> tuple[list[int], list[int], list[str | None]]:
    """The targets' and the inputs' places, and for each column why it is no input by default."""
    names, places = [column.name for column in columns], range(len(columns))
    inputs = sorted({position_of(wanted, names, "input") for wanted in options.input or ()})
    targets = list(dict.fromkeys(position_of(one, names, "target") for one in options.target or ()))
    if both := set(inputs) & set(targets):
        raise InvalidInputError("input", f"{names[both.pop()]} cannot be both input and target")
    if len(inputs) == len(columns):
        raise InvalidInputError("input", "no column is left to be the target")
    targets = targets or usual_targets(columns, [j for j in places if j not in inputs])
    reasons = [why_no_input(column, columns) for column in columns]
    return targets, inputs or [j for j in places if j not in targets and not reasons[j]], reasons


def report(column: Column, role: Role, reason: str | None, cells: tuple[str, ...]) -> ColumnReport:
    return ColumnReport(
        name=column.name,
        role=role,
        kind=column.kind,
        missing=int(column.missing.sum()),
        distinct=len(column.distinct),
        note=reason if role == "ignored" else column.note,
        sample=[cell.strip()[:SAMPLE_CHARACTERS] for cell in cells[:SAMPLE_ROWS]],
    )


def points_of(
    inputs: list[Column], targets: list[Column], task: Task, preview: bool
) -> dict[str, Any]:
    """The fields of a `Table` that depend on the chosen columns being usable."""
    if not inputs:
        raise InvalidInputError("input", "no column looks like an input; choose at least one")
    for column in inputs + targets:
        if column.fault:
            raise unreadable(f"{column.fault}; correct it, or leave that column out")
    kept = ~np.any([column.missing for column in inputs + targets], axis=0)
    if not kept.any():
        worst = max(inputs + targets, key=lambda column: column.missing.sum())
        raise unreadable(f"every row lacks a value, most often in column {worst.name}")
    rows, names = encode_inputs(inputs, kept)
    values, classes = encode_targets(targets, kept, task)
    found = {"classes": classes, "rows": len(rows), "dropped_rows": len(kept) - len(rows)}
    if preview:
        return found
    # Every number has been checked as an array, which is far quicker than one by one.
    data = Points.model_construct(
        inputs=rows.tolist(),
        targets=values.tolist(),
        classes=classes,
        input_names=names,
        target_names=[column.name for column in targets],
        kind="points",
    )
    return found | {"data": data, "settings": settings_for(data, task)}
