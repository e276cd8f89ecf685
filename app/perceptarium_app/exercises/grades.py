"""Students' answer files, marked afresh into a grade sheet."""

from collections.abc import Iterable
from typing import Literal

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from perceptarium import InvalidInputError, as_csv, as_text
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


class Trouble(BaseModel):
    file: str
    cause: str


class Grades(BaseModel):
    grades: list[Grade]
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
    """What counts is the answer as it stood before the solution was shown."""
    marks: dict[str, int | None] = dict.fromkeys(exercises)
    attempts = {one: file.exercises[one] for one in exercises if one in file.exercises}
    late, slips = [], []
    for one, attempt in attempts.items():
        own = attempt.answers if attempt.before_solution is None else attempt.before_solution
        found, final = marked(one, file, own), marked(one, file, attempt.answers)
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


def grade_sheet(grades: list[Grade], exercises: list[str]) -> str:
    header = ["student", "class", "score", "out of", *exercises, "right only after solution"]
    header += ["solutions shown", "checks", "slips", "saved at", "file"]
    rows = (
        [
            *(as_text(one.student), as_text(one.class_code), one.score, len(exercises)),
            *one.marks.values(),
            *(" ".join(one.right_after_solution), one.solutions_shown, one.checks),
            *("; ".join(one.slips), one.saved_at, as_text(one.file)),
        ]
        for one in grades
    )
    return as_csv(header, rows)


def grade_files(
    files: Iterable[tuple[str, bytes]], exercises: list[str], class_code: str | None = None
) -> Grades:
    """A bad file is reported and left out. Of one student's files, the last saved counts."""
    problems, read = [], []
    for name, content in files:
        try:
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
    return Grades(grades=grades, problems=problems, csv=grade_sheet(grades, exercises))
