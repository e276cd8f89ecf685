"""Small tables, and ways to save them."""

import io

import xlsxwriter

from perceptarium import read_table

PLANTS = [
    ["Höhe", "leaf width", "soil", "kind"],
    [1.5, 20, "clay", "süß"],
    [-0.25, 31, "sand", "wild type"],
    [12.75, 18, "clay", "süß"],
    [3, 25, "sand", "wild type"],
]
PLANT_INPUTS = [[1.5, 20, 1, 0], [-0.25, 31, 0, 1], [12.75, 18, 1, 0], [3, 25, 0, 1]]


def read(text, **options):
    return read_table(text.encode(), **options)


def roles(table):
    return {column.name: column.role for column in table.columns}


def workbook(**sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "yyyy-mm-dd"}) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for index, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                sheet.write_row(index, 0, row)
    return file.getvalue()
