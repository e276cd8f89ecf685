"""The choices that a reader of a table can be told, in place of making them itself."""

from typing import Literal

from pydantic import Field

from perceptarium.data.generators import Task
from perceptarium.limits import MAX_COLUMNS, MAX_UNITS
from perceptarium.schema import Name, Schema

Separator = Literal["tab", "semicolon", "comma", "bar", "tabs", "spaces"]
Decimal = Literal["point", "comma"]


class TableOptions(Schema):
    """Whatever is left out is worked out from the file."""

    filename: str = Field("", max_length=1000)
    """It may be given, but the kind of file is told from its contents."""
    target: list[Name] | None = Field(None, min_length=1, max_length=MAX_UNITS)
    """The column to predict, by name or by position from 1. Repeat it for several."""
    input: list[Name] | None = Field(None, min_length=1, max_length=MAX_COLUMNS)
    """A column to learn from, named in the same way. Repeat it for each."""
    task: Task | None = None
    header_row: int | None = Field(None, ge=0)
    """The line that holds the columns' names, counted from 1; 0 if none does."""
    sheet: Name | None = None
    """A workbook's sheet, by name or position. By default, the one with the most cells."""
    separator: Separator | None = None
    """`tabs` and `spaces` take a run of them as one."""
    decimal: Decimal | None = None
    """The decimal mark, for a file whose numbers could be read either way."""
    match_case: bool = False
    """Keep values that differ only in letter case apart."""
    preview: bool = False
    """Leave out `data`, and give a fault in the chosen columns as `problem`, not as a refusal."""
