import doctest
from pathlib import Path
from typing import get_args

import pytest

from perceptarium import ExportRequest
from perceptarium.exporting import Format

DOCS = Path(__file__).parents[3] / "docs"


@pytest.mark.parametrize("page", ["notebooks.md", "export.md"])
def test_the_examples_print_what_is_shown(page):
    failed, attempted = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert failed == 0 < attempted


def test_every_format_and_field_is_named():
    text = (DOCS / "export.md").read_text(encoding="utf-8")
    assert [
        n for n in (*get_args(Format), *ExportRequest.model_fields) if f"`{n}`" not in text
    ] == []
