"""Cells from text: CSV, TSV, space-separated columns and ARFF."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

import chardet

from perceptarium.errors import InvalidInputError
from perceptarium.limits import MAX_FILE_BYTES
from perceptarium.tables.numbers import is_number
from perceptarium.tables.options import Separator
from perceptarium.tables.sheet import SPARE_ROWS, Sheet, check_size, filled_rows, unreadable

# Of two that suit a file equally, the earlier wins.
MARKS: dict[Separator, str] = {
    "tab": "\t",
    "semicolon": ";",
    "comma": ",",
    "bar": "|",
    "tabs": "\t",
    "spaces": " ",
}
# Among mostly digits, a few accented letters are too little to tell more code pages apart.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
MOST_LINES = 2_000_000  # a spreadsheet can save a million blank ones
SAMPLE_LINES, SAMPLE_CHARACTERS = 200, 100_000
ATTRIBUTE = re.compile(
    r"""^[ \t]*@attribute[ \t]+('[^'\n]*'|"[^"\n]*"|[^\s{]+)[ \t]*(.?)""", re.I | re.M
)


def read_text(content: bytes, separator: Separator | None) -> Sheet:
    found = chardet.detect(content, max_bytes=MAX_FILE_BYTES, include_encodings=ENCODINGS)
    encoding = found["encoding"]
    if encoding is None:
        raise unreadable("it is not a table; save it as CSV, TSV, XLSX or ARFF")
    text = io.TextIOWrapper(io.BytesIO(content), encoding, errors="replace").read()
    if text.count("\n") > MOST_LINES:
        raise unreadable(f"a file may have at most {MOST_LINES:,} lines, blank ones included")
    if data := re.search(r"^[ \t]*@data[ \t]*$", text, re.I | re.M) if "@" in text else None:
        return read_arff(text[: data.start()], text[data.end() :])
    separator = separator or find_separator(text)
    return Sheet(*filled_rows(split(text, separator)), separator)


def split(text: str, separator: Separator, quote: str = '"') -> Iterator[tuple[int, list[str]]]:
    """Each row with the line that it starts on."""
    mark = MARKS[separator]
    if separator in ("tabs", "spaces"):
        text = "\n".join(line.strip() for line in text.replace("\t", mark).split("\n"))
        while 2 * mark in text:
            text = text.replace(2 * mark, mark)
    elif f"{quote} " in text:
        text = re.sub(f"{quote} +(?=[{mark}\n])", quote, text)
    # Empty cells around a table count here, hence the allowance.
    check_size(cells=text.count(mark) // 3, spare_rows=SPARE_ROWS)
    reader = csv.reader(
        io.StringIO(text), delimiter=mark, quotechar=quote, skipinitialspace=True, strict=True
    )
    line = 1
    try:
        for row in reader:
            yield line, row
            line = reader.line_num + 1
    except csv.Error:
        cause = "has a quotation mark that is not closed where its cell ends, or a huge cell"
        raise unreadable(f"line {line} {cause}") from None


def find_separator(text: str) -> Separator:
    """The one that cuts most of a sample of lines into equally many cells, each a single value."""
    lines = [line for line in text.split("\n") if line.strip(' \t,;|"')] or [text]
    spread = lines[:: 1 + len(lines) // SAMPLE_LINES]
    stride = 1 + sum(map(len, spread)) // SAMPLE_CHARACTERS
    sample = [line[:SAMPLE_CHARACTERS] for line in spread[::-stride]]

    def merit(separator: Separator) -> float:
        rows: list[list[str]] = []
        for line in sample:
            # A line may hold only a part of a quoted cell.
            with suppress(InvalidInputError):
                rows += [row for _, row in split(line, separator)]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        width = max(widths, key=lambda width: (widths[width], width), default=0)
        cells = [cell.strip() for row in rows if len(row) == width for cell in row]
        good_rows = sum(is_one_value(cell, MARKS[separator]) for cell in cells) / max(width, 1)
        # Tabs count as spaces too, but are seldom there by chance.
        return 0.7 * good_rows if separator == "spaces" and "\t" in text else good_rows

    return max(MARKS, key=merit)


def is_one_value(cell: str, mark: str) -> bool:
    if is_number(cell):
        return True
    words = cell.split()
    several_numbers = len(words) > 1 and is_number(words[0]) and is_number(words[1])
    return not several_numbers and not any(other in cell for other in "\t;,|".replace(mark, ""))


def read_arff(head: str, body: str) -> Sheet:
    """Weka's format: a line for each attribute, then comma-separated rows."""
    attributes = ATTRIBUTE.findall(head)
    if not attributes:
        raise unreadable("this ARFF file has no @attribute lines")
    if re.search(r"^[ \t]*\{", body, re.M):
        raise unreadable("sparse ARFF is not read; save it with every value written out")
    body = "\n" * head.count("\n") + re.sub(r"(?m)^[ \t]*%.*", "", body)
    quote = '"' if body.count('"') > body.count("'") else "'"
    separator: Separator = "comma" if "," in body else "spaces"
    return Sheet(
        *filled_rows(split(body.replace(f"\\{quote}", 2 * quote), separator, quote)),
        names=[name.strip("'\"") for name, _ in attributes],
        categories={index for index, (_, kind) in enumerate(attributes) if kind == "{"},
    )
