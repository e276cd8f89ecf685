"""The lessons in teaching order: the built-in ones, and those in the lecturer's own folder."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from perceptarium_app.course.lesson import Lesson, Listing
from perceptarium_app.course.lesson_file import LessonFile
from perceptarium_app.course.own import OwnFolder, OwnLesson
from perceptarium_app.course.reading import listing_of, read_file, read_lesson

FOLDER = Path(__file__).parent / "lessons"
BUILT_IN = frozenset(file.stem for file in FOLDER.glob("*.toml"))
own_folders: list[OwnFolder] = []


@contextmanager
def including(folder: Path | None) -> Iterator[None]:
    """Adds a folder's lessons for as long as a server runs."""
    if folder is None:
        yield
        return
    own_folders.append(added := OwnFolder(folder, BUILT_IN))
    try:
        added.present()
        yield
    finally:
        own_folders.remove(added)


def own() -> list[OwnLesson]:
    return [one for folder in own_folders for one in folder.present().values()]


def edition() -> Hashable:
    """Changes whenever one of the lecturer's files does."""
    return tuple(stamp for folder in own_folders for stamp in folder.present())


@cache
def built_in_file(name: str) -> LessonFile:
    return read_file(FOLDER / f"{name}.toml")


@cache
def built_in_listings() -> list[Listing]:
    found = (listing_of(FOLDER / f"{name}.toml", built_in_file(name)) for name in BUILT_IN)
    return sorted(found, key=lambda one: one.order)


@cache
def built_in_lesson(name: str) -> Lesson:
    """Each is read in full when it is first asked for."""
    return read_lesson(FOLDER / f"{name}.toml")


def listings() -> dict[str, Listing]:
    """A part stays together, at the place of its first lesson."""
    added = [Listing(**dict(one.lesson)) for one in own() if one.lesson]
    found = built_in_listings() + sorted(added, key=lambda one: one.order)
    places = {one.part: one.order for one in reversed(found)}
    found.sort(key=lambda one: (places[one.part], one.part, one.order))
    return {one.id: one for one in found}


def lesson(name: str) -> Lesson:
    if name in BUILT_IN:
        return built_in_lesson(name)
    return {one.id: one.lesson for one in own() if one.lesson}[name]


def step_titles(name: str) -> list[str]:
    return [
        step.title for step in (built_in_file(name) if name in BUILT_IN else lesson(name)).steps
    ]


def mistakes(name: str | None = None) -> list[str]:
    """What is wrong with the lecturer's files, or with those that have this id."""
    return [str(each) for one in own() if name in (None, one.id) for each in one.mistakes]


def picture(name: str) -> str:
    """HTML. A built-in SVG goes into the page as it is, so it can use the theme's colours."""
    if name in BUILT_IN:
        return (FOLDER / f"{name}.svg").read_text(encoding="utf-8")
    return next((one.picture for one in own() if one.id == name), "")
