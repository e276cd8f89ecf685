"""A lecturer's own folder of lessons. A file is read again whenever it has changed."""

import re
import threading
import unicodedata
import zlib
from collections.abc import Callable, Container
from dataclasses import dataclass
from pathlib import Path

from perceptarium_app.course import pictures
from perceptarium_app.course.lesson import Lesson
from perceptarium_app.course.mistakes import Mistakes
from perceptarium_app.course.reading import examine

Stamp = tuple[object, ...]


@dataclass(frozen=True)
class OwnLesson:
    id: str
    lesson: Lesson | None
    """None if a mistake keeps it from being played."""
    picture: str
    mistakes: Mistakes


def lesson_files(folder: Path) -> list[Path]:
    """Editors leave hidden copies beside a file, which are no lessons."""
    found = folder.glob("*.[tT][oO][mM][lL]")
    return sorted(file for file in found if not file.name.startswith((".", "~")))


def id_of(file: Path) -> str:
    """The file "Week 3 (XOR).toml" is at /lessons/week-3-xor."""
    letters = unicodedata.normalize("NFKD", file.stem).encode("ascii", "ignore").decode()
    words = "-".join(re.findall(r"[a-z0-9]+", letters.lower()))[:100]
    return words or f"lesson-{zlib.crc32(file.stem.encode(errors='replace')):x}"


def stamp_of(file: Path) -> Stamp:
    def stamp(one: Path) -> Stamp:
        try:
            status = one.stat()
        except OSError:
            return ()
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size

    return file, stamp(file), stamp(file.with_suffix(".svg"))


def rival_for(file: Path, files: list[Path], built_in: Container[str]) -> str:
    """What already has this file's id. Links and playlists go on meaning what they meant."""
    if id_of(file) in built_in:
        return "a built-in lesson"
    first = next(other for other in files if id_of(other) == id_of(file))
    return "" if first == file else first.name


def read_own(
    file: Path,
    rival: str,
    read: Callable[[Path], tuple[Lesson | None, Mistakes]] = examine,
) -> OwnLesson:
    name, picture = id_of(file), pictures.USUAL
    lesson, mistakes = read(file)
    if rival:
        mistakes.note(f"{rival} already has the id {name}, so rename this file", "name")
    lesson = lesson.model_copy(update={"id": name}) if lesson and not rival else None
    # The page keeps a student's work on a step only while the step's stage stays as it was.
    for step in lesson.steps if lesson else ():
        step.revision = f"{zlib.crc32(step.stage.model_dump_json().encode()):x}"
    with mistakes.at("picture"):
        if file.with_suffix(".svg").exists():
            picture = pictures.as_image(file.with_suffix(".svg"))
    return OwnLesson(name, lesson, picture, mistakes)


class OwnFolder:
    def __init__(self, folder: Path, built_in: Container[str]) -> None:
        self.folder, self.built_in = folder, built_in
        self.known: dict[Stamp, OwnLesson] = {}
        # A whole class may ask at once for a file that has just changed.
        self.lock = threading.Lock()

    def present(self) -> dict[Stamp, OwnLesson]:
        with self.lock:
            files, known = lesson_files(self.folder), {}
            for file in files:
                rival = rival_for(file, files, self.built_in)
                stamp = (*stamp_of(file), rival)
                known[stamp] = self.known.get(stamp) or read_own(file, rival)
            self.known = known
            return known
