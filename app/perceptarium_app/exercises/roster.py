"""A class list as people save it: names on lines, or a CSV or XLSX export with other columns."""

import re
from contextlib import suppress

from pydantic import BaseModel

from perceptarium import InvalidInputError, read_cells
from perceptarium_app.exercises.sheets import Strict, StudentName, Text
from perceptarium_app.exercises.typed import identity

MOST_STUDENTS = 2_000
HEADINGS = {
    "id": r"(student|sisuser|matriculation|matric|registration)(id|number|no)|id(number)?",
    "first": r"(first|given|fore)names?",
    "last": r"(last|family|sur)name",
    "name": r"(student|full)?names?|students?",
    "login": r"username|login|email(address)?",
}


class Student(Strict):
    student: StudentName
    """The name or ID that decides the numbers."""
    name: Text = ""
    """Printed beside an ID."""


class Roster(BaseModel):
    students: list[Student]
    remarks: list[str]


def rows_of(content: bytes) -> list[list[str]]:
    """Names have spaces in them, so only the other separators are tried."""
    for separator in ("tab", "semicolon"):
        with suppress(InvalidInputError):
            rows = read_cells(content, separator=separator)
            if 2 * sum(len(row) > 1 for row in rows) > len(rows):
                return rows
    return read_cells(content, separator="comma")


def bare(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold())


def find_header(rows: list[list[str]], column: str | None) -> tuple[int, dict[str, int]]:
    """How many rows come before the students, and the place of each known column."""
    headings = HEADINGS | ({"id": re.escape(bare(column))} if column else {})
    for count, row in enumerate(rows[:10], 1):
        places = {
            role: j
            for role, pattern in headings.items()
            for j, cell in reversed(list(enumerate(row)))
            if re.fullmatch(pattern, bare(cell))
        }
        if "id" in places or (places and not column):
            return count, places
    if column:
        raise InvalidInputError("column", f"no column has the heading {column!r}")
    return 0, {}


def id_and_name(row: list[str], places: dict[str, int]) -> tuple[str, str]:
    if not places:
        # One or two digits are a line's number rather than anybody's ID.
        cells = [cell for cell in row if cell and not re.fullmatch(r"\d{1,2}\.?", cell)] or row
        ids = [cell for cell in cells if re.search(r"[\d@]", cell)]
        return "".join(ids[:1]), ", ".join(cell for cell in cells if cell and cell not in ids)
    cell = {role: row[j] for role, j in places.items() if j < len(row)}
    first = cell.get("first") or cell.get("name", "")
    name = f"{first} {cell.get('last', '')}".strip()
    return cell.get("id") or ("" if name else cell.get("login", "")), name


def check_one_person(listed: Student, name: str) -> None:
    """Two people with one ID would share a sheet and a mark."""
    if listed.name and name and identity(listed.name) != identity(name[:100]):
        cause = f"{listed.name!r} and {name!r} both have the ID {listed.student!r}"
        raise InvalidInputError("roster", f"{cause}. Give each an ID of their own")


def by_identity(students: list[Student]) -> dict[str, Student]:
    found: dict[str, Student] = {}
    for one in students:
        check_one_person(found.setdefault(identity(one.student), one), one.name)
    return found


def read_roster(content: bytes, column: str | None = None) -> Roster:
    rows = [[" ".join(cell.split()) for cell in row] for row in rows_of(content)]
    skipped, places = find_header(rows, column)
    if skipped and len(rows[skipped - 1]) == 1:  # so any comma is part of a name
        rows = [[", ".join(row)] for row in rows]
    students: dict[str, Student] = {}
    remarks = []
    for row in rows[skipped:]:
        number, name = id_and_name(row, places)
        key = identity(student := number or name)
        if not key or len(student) > 100 or name == "Points Possible":
            remarks.append(f"This row names no student: {', '.join(row)[:60]!r}.")
        elif key in students:
            check_one_person(students[key], name if number else "")
            remarks.append(f"{student!r} is listed again, and gets one sheet. IDs tell them apart.")
        else:
            students[key] = Student(student=student, name=name[:100] if number else "")
    if not 0 < len(students) <= MOST_STUDENTS:
        cause = f"it lists {len(students):,} students, and there can be 1 to {MOST_STUDENTS:,}"
        raise InvalidInputError("file", cause)
    return Roster(students=list(students.values()), remarks=remarks)
