"""Finding the table in a sheet: its columns, apart from titles, totals and notes."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from itertools import zip_longest
from typing import get_args

from perceptarium.tables.header import extent, filled, find_header, is_comment, names_in
from perceptarium.tables.numbers import is_missing, is_number, number_in
from perceptarium.tables.options import Decimal
from perceptarium.tables.sheet import SPARE_ROWS, Sheet, check_size, unreadable

LONGEST_NAME = 200
MOST_CELLS_ADDED = 50_000
SUMMARY = re.compile(r"(grand |sub)?(totals?|sum|mean|average)\W*", re.I)


@dataclass(frozen=True)
class Layout:
    names: list[str]  # empty where the file gives none
    columns: list[tuple[str, ...]]
    lines: list[int]
    header_row: int
    left_out: list[int]  # lines that are no part of the table


def find_layout(sheet: Sheet, header_row: int | None) -> Layout:
    rows, lines = sheet.rows, sheet.lines
    if not rows:
        raise unreadable("it is empty")
    sample = rows[:: -(1 + len(rows) // SPARE_ROWS)]
    check_size(columns=max(map(extent, sample)))
    counts = Counter(filled(row) for row in sample if not is_comment(row)) or Counter([0])
    usual = max(counts, key=lambda count: (counts[count] * (count > 1), count))
    if usual < 2:
        raise unreadable("it has only one column; a table needs an input and a target")

    if sheet.names:
        names, start, first, header_row = sheet.names, 0, 0, 0
    else:
        start, first = find_header(sheet, usual, header_row)
        names = names_in(rows[start:first], rows[first:])
        header_row = lines[start] if names else 0
    header = rows[start] if header_row else None

    end = len(rows)
    while end > first + 1 and is_footer(rows[end - 1], rows[first], usual):
        end -= 1
    end -= is_total(rows[end - 1], rows[first : end - 1])
    kept = [i for i in range(first, end) if rows[i] != header and not is_remark(rows[i], usual)]
    if not kept:
        raise unreadable("it has a header but no rows")
    width = max(extent(names), Counter(extent(rows[i]) for i in kept[:500]).most_common(1)[0][0])
    if not names and sheet.separator != "spaces":
        width = max(width, Counter(len(rows[i]) for i in kept[:500]).most_common(1)[0][0])
    for i in kept:
        if len(rows[i]) != width:
            check_length(rows[i], lines[i], width, sheet.separator in ("spaces", "tabs"))

    cells = zip_longest(*(rows[i][:width] for i in kept), fillvalue="")
    pairs = [(name, column or ("",) * len(kept)) for name, column in zip_longest(names, cells)]
    pairs = [(name or "", column) for name, column in pairs if name or any(map(str.strip, column))]
    check_size(len(kept), len(pairs), len(kept) * len(pairs))
    used = {*kept, *range(start, first)}
    return Layout(
        names=[name[:LONGEST_NAME] for name, _ in pairs],
        columns=[column for _, column in pairs],
        lines=[lines[i] for i in kept],
        header_row=header_row,
        left_out=[line for i, line in enumerate(lines) if i not in used],
    )


def check_length(row: list[str], line: int, width: int, gaps_vanish: bool) -> None:
    """A short row lacks its last cells, unless the separator hides which ones it lacks."""
    count = extent(row)
    if count > width or (count < width and gaps_vanish):
        remedy = (
            "put quotation marks around a cell that holds the separator"
            if count > width
            else "write NA for a missing value"
        )
        raise unreadable(f"line {line} has {count} cells where the table has {width}; {remedy}")


def is_remark(row: list[str], usual: int) -> bool:
    return "#" in row[0] and is_comment(row) and (filled(row) != usual or row[0][1:2] in " ")


def is_total(row: list[str], above: list[list[str]]) -> bool:
    """Whether a row with a word of its own, in any language, adds up two or more columns."""
    places = [j for j, cell in enumerate(row) if is_number(cell)]
    worth_adding = len(above) >= 3 and len(above) * len(places) <= MOST_CELLS_ADDED
    if not worth_adding or 0 in places or any(row[0] == one[0] for one in above):
        return False

    def adds_up(j: int, decimal: Decimal) -> bool:
        total = number_in(row[j], decimal)
        parts = (number_in(one[j], decimal) or 0 for one in above if j < len(one))
        return bool(total) and math.isclose(sum(parts), total or 0, rel_tol=1e-3)

    return any(sum(adds_up(j, decimal) for j in places) >= 2 for decimal in get_args(Decimal))


def is_footer(row: list[str], first: list[str], usual: int) -> bool:
    """A total, or a note with nothing of the table's shape."""
    lead = next(cell.strip() for cell in row if cell.strip())
    if SUMMARY.fullmatch(lead) and not SUMMARY.fullmatch(first[0].strip()):
        return True
    if is_number(lead) or is_missing(lead):
        return False
    under_numbers = [cell for cell, above in zip(row, first, strict=False) if is_number(above)]
    words = sum(not is_number(cell) and not is_missing(cell) for cell in under_numbers)
    return filled(row) == 1 < usual - 1 or words >= (2 if filled(row) == usual else 1)
