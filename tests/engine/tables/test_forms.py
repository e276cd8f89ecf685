"""The same table, however it was saved, gives the same data."""

import csv
import io
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptarium import read_table
from tests.engine.tables.files import PLANT_INPUTS, PLANTS, read, roles, workbook

STYLES = st.fixed_dictionaries(
    {
        "separator": st.sampled_from(",;\t| "),
        "decimal": st.sampled_from(".,"),
        "line_end": st.sampled_from(["\n", "\r\n", "\r"]),
        "quoting": st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
        "above": st.sampled_from([[], [["Trial 3"], []], [["Year", 2024], ["# by the river"]]]),
        "below": st.sampled_from([[], [["", "", "", ""]] * 300, [[], ["Source: our notes"]]]),
        "gaps": st.booleans(),
    }
)


def saved(rows, separator, decimal, line_end, quoting, above, below, gaps):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator=line_end, quoting=quoting)
    for row in [*above, *rows, *below]:
        writer.writerow([str(cell).replace(".", decimal) for cell in row])
        text.write(line_end * gaps)
    return text.getvalue()


@settings(max_examples=300)
@given(STYLES, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"]))
def test_a_table_reads_the_same_in_every_style(style, encoding):
    data = read_table(saved(PLANTS, **style).encode(encoding)).data
    assert data.input_names == ["Höhe", "leaf width", "soil = clay", "soil = sand"]
    assert (data.inputs, data.targets) == (PLANT_INPUTS, [0, 1, 0, 1])
    assert data.classes == ["süß", "wild type"]


@settings(max_examples=200)
@given(STYLES, st.lists(st.tuples(*[st.integers(-999, 999)] * 3), min_size=3, max_size=9))
def test_numbers_with_no_header_come_back_as_they_were_written(style, whole):
    rows = [[(2 * n + 1) / 4 for n in row] for row in whole]
    options = {"input": [1, 2], "target": 3, "task": "regression"}
    data = read(saved(rows, **style), **options).data
    assert [[*x, r] for x, r in zip(data.inputs, data.targets, strict=True)] == rows


@pytest.mark.parametrize(
    "text",
    [
        "a,b,c\n1,2.5,0\n3,4,1\n",
        "  a,  b , c\n  1, 2.5 , 0\n  3, 4 , 1",
        "a   b\tc\n 1  2.5\t\t0\n3 4 1 \n",
        "a\t\tb\tc\n1\t2.5\t\t0\n3\t4\t1\n",
        "sep=;\na;b;c\n1;2,5;0\n3;4;1\n",
        "# a b c\n1 2.5 0\n# a pause\n3 4 1\n",
        ",,,\n,a,b,c,\n,1,2.5,0,\n,3,4,1,\n",
        ",a,b,c\n0,1,2.5,0\n1,3,4,1\n",
        '"a" "b" "c"\n"1" 1 2.5 0\n"2" 3 4 1\n',
        "a,b,c\n1,2.5,0\na,b,c\n3,4,1\nTotal,6.5,1\n",
        "a,b,c\n1.0e0,+2.50,0.000\n3.,4,1.000\n",
        "@RELATION r\n% note\n@attribute 'a' real\n@attribute b real\n@attribute c {0,1}\n@DATA\n"
        "1,2.5,'0'\n% note\n3,4,'1'\n",
    ],
)
def test_layouts(text):
    data = read(text).data
    assert (data.input_names, data.inputs) == (["a", "b"], [[1, 2.5], [3, 4]])
    assert (data.targets, data.classes) == ([0, 1], ["0", "1"])


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1,234.5", "2,000"], [1234.5, 2000]),
        (["1.234,5", "2.000"], [1234.5, 2000]),
        (["1 234,5", "0,125"], [1234.5, 0.125]),
        (["$45,168", "$1,200"], [45168, 1200]),
        (["−2", "(3.5)"], [-2, -3.5]),
        (["$1,234,567", "40 %"], [1234567, 40]),
    ],
)
def test_spellings_of_numbers(cells, expected):
    table = read(f"x;kind\n{cells[0]};a\n{cells[1]};b\n")
    assert table.data.inputs == [[x] for x in expected]


def test_lines_left_out_are_reported():
    table = read("Trial 3\n\nx,y\ncm,kg\n1,2.5\n2,3.5\nTotal,6\n")
    assert (table.header_row, table.skipped_lines, table.sample_lines) == (3, [1, 7], [5, 6])
    assert roles(table) == {"x (cm)": "input", "y (kg)": "target"}


def test_a_total_is_known_by_its_sums_in_any_language():
    rows = "Tag;a;b\nMo;1,5;2\nDi;2;3,5\nMi;4;1\n"
    assert read(rows + "Summe;7,5;6,5\n").skipped_lines == [5]
    assert read(rows + "Do;7,5;2\n").skipped_lines == []


def test_letter_case_makes_no_new_class_unless_asked_and_is_reported():
    text = "x,kind\n1,Yes\n2,no\n3,YES \n4,Yes\n"
    table = read(text)
    assert (table.classes, table.data.targets) == (["no", "Yes"], [1, 0, 1, 1])
    assert table.columns[1].note == "“YES” is read as “Yes”"
    assert len(read(text, match_case=True).classes) == 3


def test_a_table_of_words_has_a_header_only_if_its_first_row_is_unlike_the_rest():
    rows = "sunny,hot,no\nrain,mild,yes\nsunny,mild,yes\nrain,hot,no\n"
    assert (read(rows).rows, read("sky,heat,play\n" + rows).rows) == (4, 4)


def test_columns_that_pandas_has_numbered_are_a_header():
    assert read("0,1,2\n0.5,1.5,0\n2.5,0.1,1\n").rows == 2
    assert read("0,1,2\n1,1,0\n2,0,1\n").rows == 3


def test_a_workbook_gives_its_fullest_sheet_or_the_one_named():
    dated = [
        ["day", *PLANTS[0]],
        *([date(2024, 5, i), *row] for i, row in enumerate(PLANTS[1:], 1)),
    ]
    file = workbook(About=[["x", "y"], [1, True], [2, False]], Plants=[["Trial 3"], [], *dated])
    table = read_table(file)
    assert (table.sheet, table.sheets, table.header_row) == ("Plants", ["About", "Plants"], 3)
    assert table.data.inputs == PLANT_INPUTS
    assert read_table(file, sheet="about").classes == ["False", "True"]


def test_a_path_is_read(tmp_path):
    (tmp_path / "t.csv").write_text("1,0\n2,1\n")
    assert read_table(tmp_path / "t.csv").data.inputs == [[1], [2]]
