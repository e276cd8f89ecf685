"""`perceptarium worksheet` and `perceptarium mark`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

Only = Annotated[str, typer.Option(help="Exercises, with commas between.", show_default="all")]
Column = Annotated[str | None, typer.Option(help="The heading of the roster's IDs.")]


@contextmanager
def explained() -> Iterator[None]:
    from perceptarium import InvalidInputError
    from perceptarium_app.refusals import faults_of

    try:
        yield
        return
    except ValidationError as error:
        message = "; ".join(f"{fault.field}: {fault.cause}" for fault in faults_of(error))
    except (InvalidInputError, OSError) as error:
        message = str(error)
    typer.echo(f"Perceptarium cannot go on. {message}", err=True)
    raise typer.Exit(1)


def chosen(only: str) -> list[str]:
    from perceptarium_app.exercises.sheets import Selection

    return Selection(exercises=only.replace(",", " ").split()).chosen


def worksheet(
    roster: Annotated[Path, typer.Argument(help="Names on lines, or a CSV or XLSX class list.")],
    class_code: Annotated[str, typer.Option("--class", help="Changes everyone's numbers.")] = "",
    only: Only = "",
    column: Column = None,
    solutions: Annotated[bool, typer.Option(help="Also write worked solutions.")] = False,
    out: Annotated[Path, typer.Option(help="The folder to write to.")] = Path("worksheets"),
) -> None:
    """Write a practice sheet for each student, and a key, to print from a browser."""
    from perceptarium_app.exercises.printing import Part, printed
    from perceptarium_app.exercises.roster import read_roster

    parts: list[Part] = ["sheets", "key", "solutions"]
    with explained():
        exercises, found = chosen(only), read_roster(roster.read_bytes(), column)
        for remark in found.remarks:
            typer.echo(remark, err=True)
        typer.echo(f"Students: {len(found.students)}, starting with {found.students[0].student!r}")
        for part in parts[: 3 if solutions else 2]:
            page = printed(part, found.students, class_code, exercises)
            out.mkdir(parents=True, exist_ok=True)
            (out / f"{part}.html").write_text(page, encoding="utf-8")
            typer.echo(f"Wrote {out / part}.html")


def mark(
    folder: Annotated[Path, typer.Argument(help="Answer files.", exists=True, file_okay=False)],
    class_code: Annotated[str | None, typer.Option("--class", help="Mark only this class.")] = None,
    only: Only = "",
    roster: Annotated[Path | None, typer.Option(help="Adds names, and who is missing.")] = None,
    column: Column = None,
    out: Annotated[Path, typer.Option(help="The grade sheet.")] = Path("grades.csv"),
) -> None:
    """Mark the answer files in a folder, and in those below it, into a CSV grade sheet."""
    from perceptarium_app.exercises.grades import MAX_FILE_BYTES, grade_files
    from perceptarium_app.exercises.roster import read_roster

    own = {path.resolve() for path in (out, roster) if path}

    def files() -> Iterator[tuple[str, bytes | OSError]]:
        for path in sorted(folder.rglob("*")):
            inner = path.relative_to(folder)
            hidden = any(part.startswith(".") for part in inner.parts)
            if hidden or not path.is_file() or path.resolve() in own:
                continue
            # A name from an old archive may not be valid Unicode.
            name = inner.as_posix().encode(errors="replace").decode()
            try:
                with path.open("rb") as opened:
                    yield name, opened.read(MAX_FILE_BYTES + 1)
            except OSError as error:
                yield name, error

    with explained():
        listed = read_roster(roster.read_bytes(), column) if roster else None
        for remark in listed.remarks if listed else ():
            typer.echo(remark, err=True)
        found = grade_files(files(), chosen(only), class_code, listed.students if listed else None)
        for one in found.grades:
            if one.note:
                typer.echo(f"{one.student!r} in {one.file} is {one.note}", err=True)
        for problem in found.problems:
            typer.echo(f"Left out {problem.file}: {problem.cause}", err=True)
        if not found.grades:
            raise FileNotFoundError(f"{folder} has no answer file that can be marked")
        out.write_bytes(found.csv.encode())
    missing = f" With no answers: {len(found.missing)}." if roster else ""
    typer.echo(f"Students marked: {len(found.grades)}.{missing} Wrote {out}")
