"""The built-in lessons, in teaching order. Each is read in full when it is first asked for."""

from functools import cache
from pathlib import Path

from perceptarium_app.course.lesson import Lesson, Listing
from perceptarium_app.course.reading import listing_of, read_file, read_lesson

FOLDER = Path(__file__).parent / "lessons"


@cache
def listings() -> dict[str, Listing]:
    found = [listing_of(file, read_file(file)) for file in FOLDER.glob("*.toml")]
    return {lesson.id: lesson for lesson in sorted(found, key=lambda lesson: lesson.order)}


@cache
def lesson(name: str) -> Lesson:
    return read_lesson(FOLDER / f"{listings()[name].id}.toml")


def picture(name: str) -> str:
    """The SVG beside a lesson's file. It goes into the page, so it can use the theme's colours."""
    return (FOLDER / f"{name}.svg").read_text(encoding="utf-8")
