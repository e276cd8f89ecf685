"""Writing to the terminal. Every line goes through here, since names come from users' files."""

import sys
import unicodedata
from typing import NoReturn

import typer

# Control codes, marks that reorder or hide text, and line breaks.
UNSAFE = {"Cc", "Cf", "Cs", "Zl", "Zp"}


def harmless(text: str) -> str:
    """One line of plain text, with anything else spelt out as an escape such as \\x1b."""
    plain = "".join(ascii(c)[1:-1] if unicodedata.category(c) in UNSAFE else c for c in text)
    encoding = sys.stdout.encoding or "utf-8"
    return plain.encode(encoding, "backslashreplace").decode(encoding)


def say(line: str = "") -> None:
    typer.echo(harmless(line))


def fail(message: str) -> NoReturn:
    typer.echo(harmless(message), err=True)
    raise typer.Exit(1)
