"""Practice over REST."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Request, Response
from fastapi.openapi.models import Example
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from perceptarium_app import api
from perceptarium_app.exercises import sheets
from perceptarium_app.exercises.grades import Grades, grade_files
from perceptarium_app.exercises.kinds import EXERCISES
from perceptarium_app.exercises.printing import Part, printed
from perceptarium_app.exercises.roster import MOST_STUDENTS, Roster, Student, read_roster
from perceptarium_app.workers import ComputingRoute

# So that one request holds a worker for about a second. The commands have no such limits.
MOST_SHEETS, MOST_FILES = 30, 25

ADA = {"student": "Ada Lovelace", "class_code": "ML1"}
SAVED = """{"format": "perceptarium-answers", "version": 1, "student": "Ada Lovelace",
"saved_at": "2027-01-02T12:00:00Z", "exercises": {"gate": {"answers": {"w0": "-1/2"}}}}"""


class WorksheetRequest(sheets.Selection):
    students: list[Student] = Field(min_length=1, max_length=MOST_SHEETS)
    class_code: sheets.Text = ""
    part: Part = "sheets"


class NamedFile(sheets.Strict):
    name: str = Field(max_length=1000)
    content: str
    """The file's text."""


class GradesRequest(sheets.Selection):
    files: list[NamedFile] = Field(max_length=MOST_FILES)
    class_code: sheets.Text | None = None
    """If given, a file with another code is reported and left out."""
    roster: list[Student] | None = Field(None, max_length=MOST_STUDENTS)
    """The `students` that /roster gives. Adds names, and says who is missing or unknown."""


class Entry(BaseModel):
    id: str
    title: str
    lesson: str


class RosterRoute(ComputingRoute):
    def arguments(self, body: bytes, request: Request) -> tuple[object, ...]:
        return body, request.query_params.get("column")


def example(summary: str, **value: Any) -> Any:
    return Body(openapi_examples={"example": Example(summary=summary, value=value)})


router = APIRouter(prefix=f"{api.router.prefix}/practice", tags=["Practice"])
calls = APIRouter(route_class=ComputingRoute, responses=api.router.responses)
uploads = APIRouter(route_class=RosterRoute, responses=api.router.responses)


@router.get("/exercises", operation_id="list_exercises")
def list_exercises() -> list[Entry]:
    """Every exercise, in teaching order."""
    return [Entry(id=one.id, title=one.title, lesson=one.lesson) for one in EXERCISES.values()]


@calls.post("/sheet", operation_id="practice_sheet")
def sheet(
    body: Annotated[sheets.SheetRequest, example("One exercise", **ADA, exercises=["gate"])],
    _budget: api.ServerBudget,
) -> sheets.Sheet:
    """A student's questions, as numbers and as HTML, with the boxes to fill in."""
    return sheets.sheet(body)


@calls.post("/check", operation_id="practice_check")
def check(
    body: Annotated[
        sheets.CheckRequest,
        example("A gate", **ADA, answers={"gate": {"w0": "−1/2", "w1": "1", "w2": "1"}}),
    ],
    _budget: api.ServerBudget,
) -> sheets.Marks:
    """Mark answers as they were typed, and name any of the usual slips."""
    return sheets.check(body)


@calls.post("/solution", operation_id="practice_solution")
def solution(
    body: Annotated[sheets.SolutionRequest, example("An LMS update", **ADA, exercise="lms")],
    _budget: api.ServerBudget,
) -> sheets.Solution:
    """The key, the worked solution, and an experiment with the same numbers."""
    return sheets.solution(body.exercise, body)


@calls.post("/worksheet", operation_id="practice_worksheet", response_class=HTMLResponse)
def worksheet(
    body: Annotated[WorksheetRequest, example("A key", students=[{"student": "Ada"}], part="key")],
    _budget: api.ServerBudget,
) -> Response:
    """A page to print: each student's sheet, the key, or the worked solutions."""
    return HTMLResponse(printed(body.part, body.students, body.class_code, body.chosen))


@calls.post("/grades", operation_id="practice_grades")
def grades(
    body: Annotated[
        GradesRequest, example("One file", files=[{"name": "ada.json", "content": SAVED}])
    ],
    _budget: api.ServerBudget,
) -> Grades:
    """Mark saved answer files afresh. Bad and duplicate files are listed in `problems`."""
    files = ((file.name, file.content.encode()) for file in body.files)
    return grade_files(files, body.chosen, body.class_code, body.roster)


@uploads.post("/roster", operation_id="practice_roster")
def roster(
    content: Annotated[bytes, Body(media_type="application/octet-stream")],
    column: Annotated[str | None, Query(description="The heading of the IDs.")] = None,
) -> Roster:
    """The students in a text, CSV or XLSX class list. The body is the file itself."""
    return read_roster(content, column)


router.include_router(calls)
router.include_router(uploads)
