"""`perceptarium check`."""

from pathlib import Path
from typing import Annotated

import typer

from perceptarium_app.cli.terminal import fail, say


def check(
    folder: Annotated[Path, typer.Argument(help="A folder of lessons, or one lesson's file.")],
) -> None:
    """Play your own lessons through, and report every mistake in them."""
    if not folder.exists():
        fail(f"There is no folder or file called {folder}.")

    from perceptarium_app.course import library
    from perceptarium_app.course.own import lesson_files, read_own, rival_for
    from perceptarium_app.course.playing import play_through

    files = lesson_files(folder) if folder.is_dir() else [folder]
    if not files:
        fail(f"{folder} has no lessons. Each is a file whose name ends in .toml.")
    built_in = () if files[0].parent.resolve() == library.FOLDER.resolve() else library.BUILT_IN
    count = 0
    for file in files:
        mistakes = read_own(file, rival_for(file, files, built_in), play_through).mistakes
        for line in mistakes or [f"{file.name}: no mistakes"]:
            say(str(line))
        count += len(mistakes)
    if count:
        fail(f"{count} mistake{'s' * (count > 1)}. Steps and checks are counted from 0.")
