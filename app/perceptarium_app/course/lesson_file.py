"""What a lesson's TOML file may say. docs/lessons.md describes it for authors."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    field_validator,
    model_validator,
)

from perceptarium import Check, State
from perceptarium_app.course.backslashes import intact

Prose = Annotated[str, AfterValidator(intact)]
Words = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1),
    # Before the stripping, which would take a control character from the start.
    BeforeValidator(lambda given: intact(given) if isinstance(given, str) else given),
]
Axes = tuple[int, int] | Literal["principal"]
Freedom = Literal["fixed", "movable", "editable"]
FULL_BATCH = "all"


def with_full_batch(changes: dict[str, Any]) -> dict[str, Any]:
    """The API's null for a batch of all the points, which TOML cannot write."""
    training = changes.get("training")
    if isinstance(training, dict) and training.get("batch_size") == FULL_BATCH:
        return changes | {"training": training | {"batch_size": None}}
    return changes


class Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Patch(Table):
    """Changes to what is on the stage. Tables merge key by key; anything else is replaced."""

    experiment: dict[str, Any] = {}
    studies: dict[str, dict[str, Any]] = {}
    marker: list[float] | None = Field(None, min_length=1)
    bounds: list[tuple[float, float]] | None = Field(None, min_length=2, max_length=2)
    axes: Axes | None = None
    state: State | None = None

    @field_validator("experiment")
    @classmethod
    def read_batch(cls, changes: dict[str, Any]) -> dict[str, Any]:
        return with_full_batch(changes)


class Move(Patch):
    """Something that a student could do from the start of a step: change things, then train."""

    epochs: int | None = Field(None, ge=0)
    updates: int | None = Field(None, ge=0)

    @model_validator(mode="after")
    def check_amount(self) -> Self:
        if self.epochs is not None and self.updates is not None:
            raise ValueError("give epochs or updates, not both")
        return self


class Goal(Table):
    text: Words
    checks: list[Check] = Field(min_length=1)
    solution: Move


class Claim(Move):
    """What the prose says will be seen after a move. Only `check` and the tests use it."""

    checks: list[Check] = Field(min_length=1)


class Playback(Table):
    """A study whose result is a recording of `steps` steps, for the run bar to play."""

    study: Words
    unit: Words


class Step(Patch):
    title: Words
    text: Words
    then: Prose = ""
    formulas: list[Prose] = []
    panels: list[str] = Field(min_length=1, max_length=3)
    layers: list[str] = []
    controls: list[str] = []
    points: Freedom = "fixed"
    rivals: list[dict[str, Any]] = Field([], max_length=3)
    edits_restart: bool = False
    speed: float = Field(30, ge=0)
    playback: Playback | None = None
    goal: Goal | None = None
    claims: list[Claim] = []

    @field_validator("rivals")
    @classmethod
    def read_batches(cls, rivals: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [with_full_batch(changes) for changes in rivals]


class LessonFile(Patch):
    title: Words
    summary: Words
    part: Words
    order: int
    steps: list[Step] = Field(min_length=1, max_length=12)
