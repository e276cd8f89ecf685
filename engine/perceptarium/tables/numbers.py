"""Numbers as people write them: 1.5, 1,5, 1,234.5, 1 234,5, −2, (2), $3 and 40%."""

import re
from collections.abc import Sequence
from itertools import islice
from unicodedata import normalize

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.tables.options import Decimal

MISSING = {"", "?", "na", "n/a", "n.a.", "nan", "<na>", "null", "#n/a", "#div/0!", "#value!"}
# Among words these may be values, as in the labels + and −.
MISSING_NUMBER = MISSING | {"-", "--", "–", "—", ".", "none", "missing"}
# Most cells that are missing, in a form that can be replaced without looking at each in Python.
AS_NAN = {spell(word): "nan" for word in MISSING_NUMBER for spell in (str.lower, str.upper)}

CELLS_TO_JUDGE = 20_000
ORNAMENTS = str.maketrans("−–’", "--'", "$€£¥%")
SPELLINGS = {
    name: re.compile(
        rf"[+-]?(?:(?:[1-9]\d{{0,2}}(?:[{group} ']\d{{3}})+|\d+)(?:[{mark}]\d*)?|[{mark}]\d+)"
        r"(?:[eE][+-]?\d+)?",
        re.ASCII,
    )
    for name, mark, group in (("point", ".", ","), ("comma", ",", "."))
}
DIGITS = {"point": str.maketrans("", "", ", '"), "comma": str.maketrans(",", ".", ". '")}


def number_in(cell: str, decimal: Decimal) -> float | None:
    bare = normalize("NFKC", cell).translate(ORNAMENTS).strip()
    if bare.startswith("(") and bare.endswith(")"):
        bare = f"-{bare[1:-1]}"
    return float(bare.translate(DIGITS[decimal])) if SPELLINGS[decimal].fullmatch(bare) else None


def is_number(cell: str) -> bool:
    return number_in(cell, "point") is not None or number_in(cell, "comma") is not None


def is_missing(cell: str) -> bool:
    return cell.strip().casefold() in MISSING_NUMBER


def plain_numbers(cells: Sequence[str], decimal: Decimal) -> Floats | None:
    """A quick way through a column of bare numbers. None if any needs a closer look."""
    joined = "\0".join(cells)
    if "_" in joined:  # Python would read 1_2 as 12
        return None
    if decimal == "comma":
        if "." in joined:
            return None
        cells = joined.replace(",", ".").split("\0")
    try:
        return np.fromiter(map(float, map(AS_NAN.get, cells, cells)), np.float64)
    except ValueError:
        return None


def find_decimal(columns: Sequence[Sequence[str]], european: bool) -> tuple[Decimal, str | None]:
    """The decimal mark, and a number such as 1,234 if nothing shows which way to read it.

    Where the file looks `european`, 1.234 is as doubtful.
    """
    votes: dict[Decimal, int] = {"point": 0, "comma": 0}
    doubtful = None
    if not european and not any("," in "".join(cells) for cells in columns):
        return "point", None
    for cells in columns:
        marked = (cell for cell in cells if "," in cell or "." in cell)
        for cell in islice(marked, 1 + CELLS_TO_JUDGE // len(columns)):
            point, comma = number_in(cell, "point"), number_in(cell, "comma")
            if cell.lstrip().startswith(("$", "£")) and point is not None:
                votes["point"] += 1
            elif (point is None) != (comma is None):
                votes["point" if comma is None else "comma"] += 1
            elif point != comma and (european or "," in cell):
                doubtful = cell.strip()
    return max(votes, key=votes.__getitem__), None if any(votes.values()) else doubtful
