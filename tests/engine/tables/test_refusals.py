"""A file that is ambiguous, damaged or too large gets a message that names the cause."""

import io
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptarium import Experiment, InvalidInputError, read_table
from tests.engine.tables.files import PLANTS, read, workbook

TYPO = "x,z,kind\n1.5,1,a\n2.5,4,b\n3..5,2,a\n4.5,7,b\n"


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (" \n\n", {}, "it is empty"),
        ("x\n1\n2\n", {}, "only one column"),
        ("x,y\n", {}, "a header but no rows"),
        ("x;kind\n1,234;a\n2,500;b\n", {}, "2,500 could have three decimals"),
        ("x;kind\n1.234;a\n2.500;b\n", {}, "2.500 could have three decimals"),
        ("x,z,kind\nabout 1,2,a\n3,4,b\n5,6,a\n7,8,b\n", {}, "line 2 has “about 1”"),
        (TYPO, {}, "line 4 has “3..5” in column x"),
        ("x,y\n1,0\n1e99,1\n", {}, "line 3 has a number beyond"),
        ("x,y\n1,0\n2,1\n3,5,1\n4,0\n", {}, "line 4 has 3 cells where the table has 2"),
        ("1 2 0\n3 1\n4 5 1\n6 7 0\n", {}, "line 2 has 2 cells where the table has 3"),
        ('x,y\n1,a\n2,"b\n3,a\n', {}, "line 3 has a quotation mark"),
        ("x,y\n1,a\n2,a\n", {"target": "y"}, "y has 1 different value"),
        ("x,y\n1,a\n2,b\n", {"target": "z"}, "none called z; choose from x, y"),
        ("x,y\n1,a\n2,b\n", {"task": "regression"}, "y holds text"),
        ("x,y\n1,a\n2,b\n", {"target": 1, "input": 1}, "both input and target"),
        ("x,y\n1,a\n2,b\n", {"header_row": 9}, "line 9 is blank or past the end"),
        ("@attribute a real\n@data\n{0 1}\n", {}, "sparse ARFF"),
        pytest.param("1,0\n" * 100_001, {}, "at most 100,000 rows", id="rows"),
        pytest.param(("1," * 1000 + "0\n") * 3, {}, "at most 1,000 columns", id="columns"),
        pytest.param("1," * 1000 + "," * 20_000_000, {}, "at most 5,000,000 cells", id="cells"),
        pytest.param("1" * 25_000_001, {}, "at most 25 MB", id="bytes"),
    ],
)
def test_the_cause_is_named(text, options, cause):
    with pytest.raises(InvalidInputError, match=cause):
        read(text, **options)


def test_an_option_settles_what_is_ambiguous():
    text = "x;kind\n1,234;a\n2,500;b\n"
    assert read(text, decimal="comma").data.inputs == [[1.234], [2.5]]
    assert read(text, decimal="point").data.inputs == [[1234], [2500]]
    assert read(TYPO, input="z").rows == 4


def test_a_preview_shows_the_columns_beside_the_problem():
    table = read(TYPO, preview=True)
    assert "line 4" in table.problem
    assert (table.columns[0].sample, table.data) == (["1.5", "2.5", "3..5", "4.5"], None)


def test_the_largest_table_of_rows_is_read():
    assert read("x,y\n" + "1.5,0\n2.5,1\n" * 50_000).rows == 100_000


def test_files_of_other_kinds_and_cut_off_workbooks_are_refused():
    with pytest.raises(InvalidInputError, match="not a table"):
        read_table(bytes(range(256)) * 4)
    with pytest.raises(InvalidInputError, match="not a whole XLSX"):
        read_table(workbook(Plants=PLANTS)[:-40])


def test_a_workbook_that_would_fill_the_memory_is_refused():
    far_apart = workbook(Plants={0: ["x"] * 900, 1_000_000: [1]})
    with pytest.raises(InvalidInputError, match="at most 5,000,000 cells"):
        read_table(far_apart)
    bomb = io.BytesIO(workbook(Plants=PLANTS))
    with zipfile.ZipFile(bomb, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/more.xml", bytes(200_000_001))
    with pytest.raises(InvalidInputError, match="200 MB once unzipped"):
        read_table(bomb.getvalue())


PIECES = [*"01,,;;\t \n\n\n\"'.-#\0é", "1.5", "2,5", "NA", "id", "y1", "inf", "Total", "@data"]


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(PIECES), max_size=40), st.sampled_from([None, None, 0, 1, 2]))
def test_any_text_gives_valid_points_or_a_refusal(pieces, header_row):
    with suppress(InvalidInputError):
        table = read("".join(pieces), header_row=header_row)
        experiment = Experiment.model_validate(table.model_dump(include={"data", "task"}))
        assert len(experiment.data.inputs) == table.rows > 0
