"""The pages on lessons and studies work as written, and leave nothing out."""

import doctest
import re
from pathlib import Path

import pytest

from perceptarium import Studies
from perceptarium_app.course import lesson_file, library
from perceptarium_app.course.reading import read_file, read_lesson

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "lessons.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", Studies.model_fields)
def test_each_study_has_a_page_whose_examples_print_what_is_shown(name):
    page = (DOCS / "studies" / f"{name}.md").read_text(encoding="utf-8")
    source = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.S))
    examples = doctest.DocTestParser().get_doctest(source, {}, name, None, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(examples)
    assert failed == 0 < attempted


def test_the_example_lesson_can_be_played(tmp_path):
    file = tmp_path / "example.toml"
    file.write_text(re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1], encoding="utf-8")
    stage, step = read_lesson(file).steps[0].stage, read_file(file).steps[0]
    assert stage.play(step.goal.solution, step.goal.checks).frames[0].checks == [True]
    assert stage.play(step.claims[0], step.claims[0].checks).frames[0].checks == [True]


def test_every_lesson_and_every_field_of_the_format_is_listed():
    tables = (lesson_file.LessonFile, lesson_file.Step, lesson_file.Goal, lesson_file.Claim)
    names = [*library.listings(), *(name for table in tables for name in table.model_fields)]
    assert [name for name in names if f"`{name}`" not in MANUAL] == []


def test_the_syllabus_leads_to_every_lesson_and_only_to_steps_that_exist():
    syllabus = (DOCS / "syllabus.md").read_text(encoding="utf-8")
    links = re.findall(r"\| `([a-z-]+)#?(\d*)` \|", syllabus)
    assert {name for name, _ in links} == set(library.listings())
    assert [link for link in links if int(link[1] or 1) > len(library.lesson(link[0]).steps)] == []
