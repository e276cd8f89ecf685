"""Telling a table's header from the titles above it and the data below."""

from collections import Counter
from itertools import islice, zip_longest

from perceptarium.errors import InvalidInputError
from perceptarium.limits import MAX_COLUMNS
from perceptarium.tables.numbers import is_missing, is_number
from perceptarium.tables.sheet import SPARE_ROWS, Sheet


def filled(row: list[str]) -> int:
    return sum(1 for cell in row if cell.strip())


def extent(row: list[str]) -> int:
    """How many cells a row has, up to its last that is not blank."""
    return next((len(row) - back for back, cell in enumerate(reversed(row)) if cell.strip()), 0)


def is_comment(row: list[str]) -> bool:
    return row[0].lstrip().startswith(("#", "%", "//")) and not is_missing(row[0])


def find_header(sheet: Sheet, usual: int, header_row: int | None) -> tuple[int, int]:
    """The index of the header's first row, and of the first row of data."""
    rows = sheet.rows
    if header_row:
        if header_row not in sheet.lines:
            raise InvalidInputError("header_row", f"line {header_row} is blank or past the end")
        start = sheet.lines.index(header_row)
        return start, start + 1

    sample = rows[:: -(1 + len(rows) // SPARE_ROWS)][: max(1, 3 * len(rows) // 4)]
    numeric = numeric_columns(sample)
    width = Counter(map(extent, sample)).most_common(1)[0][0]

    def is_full(row: list[str]) -> bool:
        return filled(row) >= max(2, usual - 1, usual // 2 + 1)

    def is_data(row: list[str]) -> bool:
        cells = [row[j] for j in numeric if j < len(row) and not is_missing(row[j])]
        if not cells:
            return is_full(row) and not is_comment(row) and (len(row) >= width or not numeric)
        fits = all(map(is_number, cells)) or (2 * sum(map(is_number, cells)) > len(cells) > 2)
        # A title may hold a number too, as in "Year, 2024".
        shaped = len(row) >= width and (is_full(row) or is_number(row[0]) or is_missing(row[0]))
        return fits and shaped and not is_comment(row)

    top = rows[:SPARE_ROWS]
    first = next((i for i, row in enumerate(top) if is_data(row)), 0)
    if header_row == 0:
        return first, first
    if looks_like_names(rows[first], rows[first + 1 :], numeric):
        return first, first + 1
    above = [i for i in range(first) if names_fit(top[i], width)]
    if not above:
        return first, first
    # A row with a slip in it is no header if a row above has words alone.
    start = ([i for i in above if not any(map(is_number, top[i]))] or above)[-1]
    start -= start - 1 in above and are_units(top[start])
    return start, start + 1 + (start + 1 < first and are_units(top[start + 1]))


def numeric_columns(rows: list[list[str]]) -> list[int]:
    columns = islice(zip_longest(*rows, fillvalue=""), MAX_COLUMNS)
    present = [[cell for cell in cells if not is_missing(cell)] for cells in columns]
    return [j for j, cells in enumerate(present) if 2 * sum(map(is_number, cells)) > len(cells)]


def names_fit(row: list[str], width: int) -> bool:
    """Whether a row above the data could be its header. R leaves the first name out."""
    cells = without_comment_mark(row)
    count = filled(cells)
    enough = count >= max(2, width - 1) or (count >= 2 and extent(cells) == width)
    return enough and (extent(cells) >= width - 1) and (len(cells) == width or not is_comment(row))


def without_comment_mark(row: list[str]) -> list[str]:
    """NumPy starts a header with "# "."""
    if row[0].strip() == "#" and len(row) > 2:
        return row[1:]
    return [row[0].removeprefix("# "), *row[1:]]


def are_units(row: list[str]) -> bool:
    cells = [cell.strip() for cell in row]
    brief = all(len(cell) <= 6 or cell[0] in "([" for cell in cells if cell)
    return brief and not any(map(is_number, cells))


def looks_like_names(row: list[str], below: list[list[str]], numeric: list[int]) -> bool:
    """For a first row that could be data: no word of it comes again, or it counts 0, 1, 2, …"""
    cells = [cell.strip().casefold() for cell in row]
    counting = [cell for cell in cells if cell][: len(numeric)]
    later = zip_longest(*below[:SPARE_ROWS], fillvalue="")
    pairs = [
        (cell, {other.strip().casefold() for other in column})
        for cell, column in zip(cells, later, strict=False)
    ]
    if len(counting) > 2 and counting[:-1] == [str(j) for j in range(len(counting) - 1)]:
        return all(not any(map(str.isdigit, others)) for cell, others in pairs[:-1] if cell)
    return not numeric and not any(cell in others for cell, others in pairs)


def names_in(header: list[list[str]], below: list[list[str]]) -> list[str]:
    """A second row of the header gives units."""
    if not header or not below:
        return [cell for row in header for cell in row]
    row = header[0]
    if len(row) != len(below[0]) or row[0].startswith("# "):
        row = without_comment_mark(row)
    names = [cell.strip() for cell in row]
    for j, unit in enumerate(header[1][: len(names)] if len(header) > 1 else ()):
        names[j] += f" ({unit.strip(' ()[]')})" if unit.strip(" -") else ""
    one_short = len(names) + 1 == len(below[0]) == extent(below[0])
    return [""] * one_short + names
