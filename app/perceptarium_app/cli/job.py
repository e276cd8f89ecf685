"""What `perceptarium train` does: read, train, report and save."""

import codecs
import itertools
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import typer
from pydantic import ValidationError

import perceptarium
from perceptarium import InvalidInputError, Saved
from perceptarium_app.cli import report
from perceptarium_app.cli.changes import changed
from perceptarium_app.cli.progress import noting_ctrl_c, train_with_bar
from perceptarium_app.cli.terminal import fail, say

USUAL_EPOCHS = 500
INTERRUPTED = 130  # what shells report for Ctrl-C


@dataclass(frozen=True)
class Job:
    file: str
    reading: dict[str, Any]
    """The table reader's options."""
    settings: dict[str, Any]
    """Changes to the experiment, by path."""
    epochs: int | None
    restart: bool
    save: Path | None
    force: bool

    @property
    def is_link(self) -> bool:
        return "#saved=" in self.file

    @property
    def name(self) -> str:
        return "link" if self.is_link else Path(self.file).name

    def run(self) -> None:
        self.check_destination()
        try:
            saved = self.prepare()
            epochs = usual_epochs(saved) if self.epochs is None else self.epochs
            with noting_ctrl_c() as stop:
                saved = train_with_bar(saved, epochs, stop)
                try:
                    tell(report.about_metrics(saved))
                finally:
                    self.keep(saved, stop.is_set())
        except ValidationError as error:
            fault = error.errors()[0]
            names = [str(part) for part in fault["loc"] if isinstance(part, str)]
            fail(self.blame(".".join(names), fault["msg"].removeprefix("Value error, ")))
        except InvalidInputError as error:
            fail(self.blame(error.field, error.cause))
        if stop.is_set():
            raise typer.Exit(INTERRUPTED)
        if saved.status == "diverged":
            fail("Training diverged. Try a smaller --learning-rate, with --restart on a saved run.")

    def blame(self, field: str, cause: str) -> str:
        """Names the flag at fault, if there is one."""
        field = field.removeprefix("experiment.")
        if field in {*self.settings, *perceptarium.TableOptions.model_fields, "epochs"}:
            flag = field.removesuffix(".kind").rpartition(".")[2].replace("_", "-")
            cause = f"--{flag}: {cause}"
        return f"Cannot train on {self.name}: {cause}"

    def check_destination(self) -> None:
        """Before training, so that none is wasted."""
        if not self.save:
            return
        if os.path.isdir(self.save):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            fail(f"Cannot save as {self.save}: it is a folder. Give a file's name.")
        if os.path.lexists(self.save) and not self.force:
            fail(f"{self.save} exists already. Choose another name, or add --force to replace it.")
        if not os.access(self.save.parent, os.W_OK):
            fail(f"Cannot save as {self.save}: its folder is missing or cannot be written to.")

    def prepare(self) -> Saved:
        """Reads the file, applies the flags, and says what is to be trained."""
        try:
            saved, lines = self.read()
        except OSError as error:
            fail(f"Cannot read {self.file}: {error.strerror}.")
        saved = changed(saved, self.settings, self.restart)
        if saved.experiment.data.kind == "points" and not saved.experiment.data.inputs:
            raise InvalidInputError("file", "it has no points")
        tell(lines or report.about_saved(saved))
        tell(report.about_settings(saved.experiment))
        return saved

    def read(self) -> tuple[Saved, list[str]]:
        """The moment to train from and, for a table, how it was read."""
        if self.is_link or is_json(Path(self.file)):
            if self.reading:
                raise InvalidInputError(next(iter(self.reading)), "it applies only to tables")
            return perceptarium.read_saved(self.file), []
        table = perceptarium.read_table(self.file, **self.reading)
        assert table.data
        experiment = perceptarium.experiment_for(table.data, table.task)
        return perceptarium.saved_from(experiment, self.name), list(report.about_table(table))

    def keep(self, saved: Saved, interrupted: bool) -> None:
        path = self.save or (self.unused_name() if interrupted else None)
        if not path:
            return
        try:
            saved.save(path, overwrite=self.force)
        except OSError as error:
            fail(f"Cannot save as {path}: {error.strerror}.")
        say()
        then = "Train on that file to go on." if interrupted else "Open it in the page with Open."
        say(f"{'Stopped. ' * interrupted}Saved as {path}. {then}")

    def unused_name(self) -> Path:
        stem = Path(self.name).stem
        names = (Path(f"{stem}-stopped{f'-{n}' * (n > 1)}.json") for n in itertools.count(1))
        return next(name for name in names if not os.path.lexists(name))


def usual_epochs(saved: Saved) -> int:
    """A new table is trained for as long as a rehearsal finds useful."""
    if saved.state or saved.experiment.data.kind != "points":
        return USUAL_EPOCHS
    say(report.row("Epochs", "chosen by a rehearsal on the training rows; --epochs sets them"))
    return perceptarium.useful_epochs(saved.experiment)


def is_json(file: Path) -> bool:
    if file.suffix.lower() == ".json":
        return True
    if not file.is_file():  # a pipe can be read only once
        return False
    with file.open("rb") as opened:
        return opened.read(100).removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{")


def tell(lines: Iterable[str]) -> None:
    for line in lines:
        say(line)
