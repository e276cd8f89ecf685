"""Students' answer files, marked afresh into a grade sheet."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from perceptarium import InvalidInputError, as_csv, as_text
from perceptarium_app.exercises.roster import Student, by_identity
from perceptarium_app.exercises.sheets import ExerciseId, Strict, Typed, Whose, marked
from perceptarium_app.exercises.typed import identity
from perceptarium_app.refusals import faults_of

MAX_FILE_BYTES = 100_000


class Attempt(Strict):
    answers: Typed = Field({})
    checks: int = Field(0, ge=0, le=10**6)
    """How many times Check was pressed."""
    before_solution: Typed | None = None
    """The answers as they stood when the solution was first shown."""
    right_answers: Typed | None = None
    """The last that were checked and found right before that. They too are marked afresh."""


class AnswerFile(Whose):
    format: Literal["perceptarium-answers"]
    version: Literal[1]
    saved_at: AwareDatetime
    exercises: dict[ExerciseId, Attempt]


class Grade(BaseModel):
    student: str
    class_code: str
    score: int
    marks: dict[str, int | None]
    right_after_solution: list[str]
    solutions_shown: int
    checks: int
    slips: list[str]
    saved_at: str
    file: str
    name: str = ""
    """From the roster."""
    note: str = ""
    """Says so if the student is not on the roster."""


class Trouble(BaseModel):
    file: str
    cause: str


class Grades(BaseModel):
    grades: list[Grade]
    missing: list[Student]
    """Those on the roster of whom no file was marked."""
    problems: list[Trouble]
    csv: str


def read_answers(content: bytes) -> AnswerFile:
    if len(content) > MAX_FILE_BYTES:
        raise InvalidInputError("file", "it is too large to be an answer file")
    try:
        return AnswerFile.model_validate_json(content.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        places = {fault["loc"] for fault in error.errors()}
        if places & {(), ("format",)}:
            cause = "it is not a whole answer file from the Practice page"
        elif ("version",) in places:
            cause = "its version is not 1, which is the only one that this release reads"
        else:
            cause = "; ".join(f"{fault.field}: {fault.cause}" for fault in faults_of(error))
        raise InvalidInputError("file", cause) from None


def grade(name: str, file: AnswerFile, exercises: list[str]) -> Grade:
    """What counts is an answer checked as right, or else the last, before the solution."""
    marks: dict[str, int | None] = dict.fromkeys(exercises)
    attempts = {one: file.exercises[one] for one in exercises if one in file.exercises}
    late, slips = [], []
    for one, attempt in attempts.items():
        own = attempt.answers if attempt.before_solution is None else attempt.before_solution
        if attempt.right_answers and marked(one, file, attempt.right_answers).verdict == "right":
            marks[one] = 1
            continue
        found = marked(one, file, own)
        final = found if own == attempt.answers else marked(one, file, attempt.answers)
        if any(map(str.strip, [*own.values(), *attempt.answers.values()])):
            marks[one] = int(found.verdict == "right")
        if final.verdict == "right" != found.verdict:
            late.append(one)
        if found.slip:
            slips.append(f"{one}: {found.slip.name}")
    return Grade(
        student=file.student,
        class_code=file.class_code,
        score=sum(filter(None, marks.values())),
        marks=marks,
        right_after_solution=late,
        solutions_shown=sum(each.before_solution is not None for each in attempts.values()),
        checks=sum(each.checks for each in attempts.values()),
        slips=slips,
        saved_at=file.saved_at.isoformat(timespec="seconds"),
        file=name,
    )


def match_roster(grades: list[Grade], listed: dict[str, Student]) -> None:
    """A name typed in place of its ID brings other numbers, so the lecturer must decide."""
    ids = defaultdict(list)
    for student in listed.values():
        ids[identity(student.name)].append(student.student)
    for one in grades:
        key = identity(one.student)
        if key in listed:
            one.name = listed[key].name
        else:
            one.note = "not on the roster"
            one.note += f"; may be {' or '.join(ids[key])}" if key in ids else ""


def grade_sheet(found: Grades, exercises: list[str], named: bool) -> str:
    """Those who were marked, then those who were not, then the files that were left out."""
    header = ["student", *(["name"] if named else []), "class", "score", "out of"]
    header += [*exercises, "right only after solution", "solutions shown", "checks", "slips"]
    header += ["saved at", "file", "note"]
    rows: list[dict[str, object]] = [
        {
            "student": one.student,
            "name": one.name,
            "class": one.class_code,
            "score": one.score,
            "out of": len(exercises),
            **one.marks,
            "right only after solution": " ".join(one.right_after_solution),
            "solutions shown": one.solutions_shown,
            "checks": one.checks,
            "slips": "; ".join(one.slips),
            "saved at": one.saved_at,
            "file": one.file,
            "note": one.note,
        }
        for one in found.grades
    ]
    rows += [dict(one) | {"note": "no answers handed in"} for one in found.missing]
    rows += [{"file": one.file, "note": f"left out: {one.cause}"} for one in found.problems]
    cells = (map(row.get, header) for row in rows)
    return as_csv(header, ([as_text(x) if isinstance(x, str) else x for x in row] for row in cells))


def grade_files(
    files: Iterable[tuple[str, bytes | OSError]],
    exercises: list[str],
    class_code: str | None = None,
    roster: list[Student] | None = None,
) -> Grades:
    """A bad file is reported and left out. Of one student's files, the last saved counts."""
    listed = by_identity(roster or [])
    problems, read = [], []
    for name, content in files:
        try:
            if isinstance(content, OSError):
                raise InvalidInputError("file", f"it cannot be read ({content.strerror})")
            file = read_answers(content)
            if class_code is not None and identity(file.class_code) != identity(class_code):
                cause = f"its class code is {file.class_code!r}, not {class_code!r}"
                raise InvalidInputError("file", cause)
            read.append((file.saved_at, grade(name, file, exercises)))
        except InvalidInputError as error:
            problems.append(Trouble(file=name, cause=str(error).removeprefix("file: ")))
    kept: dict[tuple[str, str], Grade] = {}
    for _, one in sorted(read, key=lambda pair: pair[0], reverse=True):
        latest = kept.setdefault((identity(one.class_code), identity(one.student)), one)
        if latest is not one:
            cause = f"it is a duplicate; {one.student!r} is marked from {latest.file}"
            problems.append(Trouble(file=one.file, cause=cause))
    grades = [kept[key] for key in sorted(kept)]
    if roster is not None:
        match_roster(grades, listed)
    marked_ones = {student for _, student in kept}
    missing = [one for key, one in listed.items() if key not in marked_ones]
    found = Grades(grades=grades, missing=missing, problems=problems, csv="")
    found.csv = grade_sheet(found, exercises, named=roster is not None)
    return found
