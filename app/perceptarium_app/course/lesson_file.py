"""What a lesson's TOML file may say. docs/lessons.md describes it for authors."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from perceptarium import Check


class Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Patch(Table):
    """Changes to what is on the stage. Tables merge key by key; anything else is replaced."""

    experiment: dict[str, Any] = {}
    studies: dict[str, dict[str, Any]] = {}
    marker: list[float] | None = None
    bounds: list[tuple[float, float]] | None = Field(None, min_length=2, max_length=2)


class Move(Patch):
    """Something that a student could do from the start of a step: change things, then train."""

    epochs: int | None = Field(None, ge=0)
    updates: int | None = Field(None, ge=0)


class Goal(Table):
    text: str
    checks: list[Check] = Field(min_length=1)
    solution: Move


class Claim(Move):
    """What the prose says will be seen after a move. Only the tests use it."""

    checks: list[Check] = Field(min_length=1)


class Step(Patch):
    title: str
    text: str
    then: str = ""
    formulas: list[str] = []
    panels: list[str] = Field(min_length=1, max_length=3)
    layers: list[str] = []
    controls: list[str] = []
    points: Literal["fixed", "movable", "editable"] = "fixed"
    edits_restart: bool = False
    speed: float = Field(30, ge=0)
    goal: Goal | None = None
    claims: list[Claim] = []


class LessonFile(Patch):
    title: str
    summary: str
    part: str
    order: int
    steps: list[Step] = Field(min_length=1, max_length=12)
