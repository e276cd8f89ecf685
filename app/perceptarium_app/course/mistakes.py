"""What is wrong with a lesson file. Each mistake has its file, field and cause."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from perceptarium import InvalidInputError
from perceptarium_app.refusals import path, plain


class LessonError(ValueError):
    def __init__(self, file: Path, field: str, cause: str) -> None:
        super().__init__(f"{file.name}: {field}: {cause}")
        self.file, self.field, self.cause = file, field, cause


class Mistakes(list[LessonError]):
    """Those found so far in one file."""

    def __init__(self, file: Path) -> None:
        self.file = file

    def note(self, cause: str, *place: str | None) -> None:
        self.append(LessonError(self.file, ".".join(filter(None, place)) or "file", cause))

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """Note whatever goes wrong at a place in the file, and carry on after the block."""
        try:
            yield
        except ValidationError as error:
            part = {"Experiment": "experiment", "Studies": "studies"}.get(error.title)
            for fault in error.errors(include_input=False, include_url=False):
                field = path(fault["loc"]) if fault["loc"] else ""
                self.note(plain(fault["msg"][:400]), place, part, field)
        except InvalidInputError as error:
            self.note(error.cause, place, error.field)
        except ValueError as error:
            self.note(str(error), place)
        except RecursionError:
            self.note("it is nested too deeply", place)
        except OSError as error:
            self.note(f"it cannot be read ({error.strerror})", place)
