"""Cells from an XLSX workbook."""

import io
import re
import zipfile
import zlib

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from perceptarium.limits import MAX_CELLS, MAX_UNZIPPED_BYTES
from perceptarium.tables.naming import position_of
from perceptarium.tables.sheet import Sheet, filled_rows, unreadable

ROW = re.compile(rb"<(?:[\w.-]+:)?row\b")
CELL = re.compile(rb"<(?:[\w.-]+:)?c\b")
COLUMN_LETTERS = re.compile(rb"""r\s*=\s*["']([A-Za-z]{1,9})\d""")
ROW_NUMBER = re.compile(rb"""r\s*=\s*["'][A-Za-z]*(\d{3,12})""")
DAMAGED = (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


def read_workbook(content: bytes, wanted: str | None) -> Sheet:
    try:
        archive, fault = unzipped(content)
        if not fault:
            book = CalamineWorkbook.from_filelike(archive)
            titles = book.sheet_names
            hidden = [sheet.visible != SheetVisibleEnum.Visible for sheet in book.sheets_metadata]
            sheets = [book.get_sheet_by_name(title, load_merged_cells=False) for title in titles]
    except DAMAGED:
        fault = "it is not a whole XLSX workbook; save it again as XLSX or CSV"
    if fault or not titles:
        raise unreadable(fault or "the workbook has no sheets")
    largest = max(
        range(len(titles)), key=lambda i: (not hidden[i], sheets[i].height * sheets[i].width)
    )
    chosen = largest if wanted is None else position_of(wanted, titles, "sheet")
    values = sheets[chosen].to_python(skip_empty_area=False)
    rows = filled_rows(enumerate((list(map(as_text, row)) for row in values), 1))
    return Sheet(*rows, title=titles[chosen], titles=titles)


def as_text(value: object) -> str:
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value)


def unzipped(content: bytes) -> tuple[io.BytesIO, str | None]:
    """The workbook with nothing left compressed, so that no part can outgrow its stated size."""
    plain, span = io.BytesIO(), 0
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(plain, "w") as copy:
        parts = {part.filename: part for part in source.infolist()}
        if sum(part.file_size for part in parts.values()) > MAX_UNZIPPED_BYTES:
            return plain, f"a file may be at most {MAX_UNZIPPED_BYTES // 10**6} MB once unzipped"
        if "xl/workbook.xml" not in parts:
            raise zipfile.BadZipFile
        for name, part in parts.items():
            if name.endswith((".xml", ".rels")):
                xml = source.open(part).read(part.file_size)
                span += cells_spanned(xml)
                copy.writestr(name, xml)
    plain.seek(0)
    too_wide = f"a table may have at most {MAX_CELLS:,} cells; clear any that lie far from it"
    return plain, too_wide if span > 2 * MAX_CELLS else None


def cells_spanned(xml: bytes) -> int:
    """A bound on the rectangle from A1 to the furthest cell, which the reader would allocate."""
    rows = ROW.split(xml, MAX_CELLS)[1:]
    if not rows and not CELL.search(xml):
        return 0
    placed = COLUMN_LETTERS.findall(xml)
    width = max((column_number(letters) for letters in set(placed)), default=0)
    height = max(map(int, set(ROW_NUMBER.findall(xml))), default=min(len(rows), 100))
    if len(CELL.findall(xml)) > len(placed):
        # A cell that does not say where it is follows the one before.
        width += max(len(CELL.findall(row)) for row in rows or [xml])
        height += len(rows)
    return width * max(height, len(rows))


def column_number(letters: bytes) -> int:
    """A is 1, and AA is 27."""
    return sum((code - 64) * 26**place for place, code in enumerate(reversed(letters.upper())))
