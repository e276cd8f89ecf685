import doctest
from pathlib import Path

from perceptarium import Table, TableOptions
from perceptarium.tables.reading import ColumnReport

PAGE = Path(__file__).parents[3] / "docs" / "tables.md"


def test_the_example_prints_what_is_shown():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert failed == 0 < attempted


def test_every_option_and_field_is_named():
    text = PAGE.read_text(encoding="utf-8")
    names = [name for model in (TableOptions, Table, ColumnReport) for name in model.model_fields]
    assert [name for name in names if f"`{name}`" not in text] == []
