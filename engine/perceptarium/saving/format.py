"""What a saved file or a share link holds. The page writes it, and only this validates it."""

from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, create_model, field_validator, model_validator

from perceptarium.data.generators import Task
from perceptarium.data.sources import Generated
from perceptarium.experiment import AdaptiveRate, Experiment, Features, Model, Training
from perceptarium.limits import MAX_COUNTER, MAX_FRAMES
from perceptarium.racing import MAX_RIVALS, RaceProgress
from perceptarium.run import Status
from perceptarium.schema import Name, Number, Row, Schema, Seed
from perceptarium.state import Count, State
from perceptarium.studies import Studies
from perceptarium.views.metrics import Metrics
from perceptarium.views.request import Index

VERSION = 1
Identifier = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=100)]
SettingPath = Annotated[str, Field(pattern=r"^(model|training)\.[a-z][a-z0-9_]*$")]


class Resume(Schema):
    """What rewinding to a point of the timeline needs."""

    state: State
    model: Model
    features: Features


class TimelinePoint(Schema):
    tick: Count
    """Counts the points recorded, those since thinned out included."""
    updates: Count
    epoch: float = Field(ge=0, le=MAX_COUNTER)
    metrics: Metrics
    resume: Resume | None = None


Timeline = Annotated[list[TimelinePoint], Field(max_length=MAX_FRAMES + 1, fail_fast=True)]


class TableSettings(Schema):
    """An experiment without its data."""

    version: Literal[1] = 1
    task: Task = "classification"
    test_fraction: float | None = Field(None, ge=0, le=0.9)
    features: Features = Features()
    model: Model = Model()
    training: Training = Training()
    seed: Seed = 0


class OwnSource(Schema):
    """Points that came from no built-in set."""

    kind: Literal["table"] = "table"
    name: str = Field(pattern=r"^table-[\w-]*$", max_length=100)
    """Tells one table from another."""
    title: str = Field(max_length=1000)
    settings: TableSettings
    """What the table started with."""


class Rival(Schema):
    path: SettingPath
    changes: dict[SettingPath, bool | Number | Name | AdaptiveRate | None] = Field(max_length=8)

    @model_validator(mode="after")
    def check_changes(self) -> Self:
        if self.path not in self.changes:
            raise ValueError("changes must give a value for the rival's own path")
        return self


class RaceOptions(Schema):
    rivals: list[Rival] = Field([], min_length=1, max_length=MAX_RIVALS - 1)


class SeedsOptions(Schema):
    epochs: int = Field(200, ge=1, le=100_000)
    threshold: float = Field(0.95, ge=0, le=1)


# Each study's options, and those of the instruments that are not studies.
Options = create_model(
    "Options", __base__=Studies, race=(RaceOptions | None, None), seeds=(SeedsOptions | None, None)
)


class LessonPlace(Schema):
    id: Identifier
    step: int = Field(1, ge=1, le=1000)
    """Counted from 1, as in the lesson's address."""
    playhead: Count = 0
    """How far the step's recording has been played, if it has one."""


class SavedRace(Schema):
    progress: RaceProgress
    moments: list[Timeline] = Field([], max_length=MAX_RIVALS)


class Saved(Schema):
    """One moment of work. Only the experiment is required."""

    format: Literal["perceptarium"] = "perceptarium"
    version: Literal[1] = 1
    experiment: Experiment
    state: State | None = None
    status: Status = "running"
    source: Annotated[Generated | OwnSource, Field(discriminator="kind")] | None = None
    """Where the points came from, even once they have been edited."""
    bounds: list[tuple[Number, Number]] | None = Field(None, min_length=1, max_length=3)
    """The plot's ranges. By default they fit the data."""
    axes: tuple[Index, Index] | Literal["principal"] | None = None
    """What the bounds are along, as in a request's views. By default, the first two inputs."""
    target: Index = 0
    """Which of several targets the plot is coloured by."""
    options: dict[str, dict[str, Any]] = Field({})
    """Those that have been set, for each study or instrument."""
    marker: Row | None = None
    view: Identifier | None = None
    """The playground's open view."""
    lesson: LessonPlace | None = None
    speed: int | None = Field(None, ge=0, le=100)
    """The speed slider's position."""
    log_scale: bool = False
    race: SavedRace | None = None
    """The race on show, which forked from `state`."""
    moments: Timeline = Field([])
    """The curves. A link leaves them out."""

    @field_validator("options")
    @classmethod
    def check_options(cls, given: dict[str, Any]) -> dict[str, Any]:
        return Options.model_validate(given).model_dump(mode="json", exclude_unset=True)

    @field_validator("bounds")
    @classmethod
    def check_bounds(cls, bounds: list[tuple[float, float]] | None) -> Any:
        if any(high - low <= max(1e-100, 1e-15 * abs(low)) for low, high in bounds or ()):
            raise ValueError("each low bound must be clearly below its high bound")
        return bounds

    def save(self, path: str | PathLike[str], overwrite: bool = False) -> None:
        """Write a file that the page opens. One that exists is replaced only if asked."""
        file, content = Path(path), self.model_dump_json().encode()
        if overwrite and file.is_file():
            draft = file.with_name(f".{file.name}.part")
            try:
                draft.write_bytes(content)
                draft.replace(file)
            finally:
                draft.unlink(missing_ok=True)
        else:
            with file.open("xb") as opened:
                opened.write(content)
