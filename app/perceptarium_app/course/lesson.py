"""A lesson as the page plays it: every patch applied, every formula typeset."""

from typing import Any, Self

from pydantic import BaseModel

import perceptarium
from perceptarium import Check, Experiment, State, Studies, TrainResult
from perceptarium_app.course.lesson_file import Axes, Move, Patch, Playback

# Lessons work with the numbers as the student sees them, unless they say otherwise.
PLAIN = {"test_fraction": 0, "features": {"scaling": "none"}}
# What stands on the stage of a lesson that trains nothing, for its studies to travel with.
NO_NETWORK = {
    "data": {"kind": "points", "inputs": [], "targets": [], "input_names": ["x1", "x2"]},
    "model": {"hidden": []},
}
# A patch to any of these is about another network, which starts untrained.
STARTS_AGAIN = {"data", "task", "features", "model", "seed"}


class Stage(BaseModel):
    """Everything that a student can change."""

    experiment: Experiment
    studies: dict[str, dict[str, Any]]
    marker: list[float] | None
    bounds: list[tuple[float, float]]
    axes: Axes | None = None
    state: State | None = None

    @classmethod
    def opening(cls, patch: Patch) -> Self:
        written = patch.experiment or NO_NETWORK
        experiment = Experiment.model_validate(PLAIN | written).patched(PLAIN)
        bare = cls(experiment=experiment, studies={}, marker=None, bounds=[(-5, 5), (-5, 5)])
        return bare.patched(patch)

    def patched(self, patch: Patch) -> Self:
        names = self.studies | patch.studies
        studies = {name: self.studies.get(name, {}) | patch.studies.get(name, {}) for name in names}
        return type(self)(
            experiment=self.experiment.patched(patch.experiment),
            studies=Studies.model_validate(studies).model_dump(include=set(names), mode="json"),
            marker=patch.marker or self.marker,
            bounds=patch.bounds or self.bounds,
            axes=patch.axes or self.axes,
            state=patch.state or (None if STARTS_AGAIN & set(patch.experiment) else self.state),
        )

    def play(self, move: Move, checks: list[Check]) -> TrainResult:
        """Make a move from here, and judge the checks on where it ends."""
        stage = self.patched(move)
        experiment = stage.experiment
        data = perceptarium.train(experiment, epochs=0, frames=0, views={"data": True}).data
        dimension = len(data.input_names or ()) if data else 0
        views = {"bounds": stage.bounds[:dimension], "data": True, "points": True}
        return perceptarium.train(
            experiment,
            stage.state,
            epochs=move.epochs,
            updates=move.updates if move.epochs is not None else move.updates or 0,
            views=views | ({"axes": stage.axes} if stage.axes else {}),
            studies=stage.studies,
            marker=stage.marker,
            checks=checks,
            reshape=True,
        )


class Solution(BaseModel):
    stage: Stage
    epochs: int | None
    updates: int | None


class Goal(BaseModel):
    html: str
    checks: list[Check]
    solution: Solution


class Step(BaseModel):
    title: str
    html: str
    then_html: str
    formulas: list[str]
    stage: Stage
    dimension: int
    panels: list[str]
    layers: list[str]
    controls: list[str]
    points: str
    rivals: list[dict[str, Any]]
    edits_restart: bool
    speed: float
    playback: Playback | None
    goal: Goal | None
    revision: str = ""
    """In a lecturer's own lesson, this changes whenever the stage is edited."""


class Listing(BaseModel):
    id: str
    title: str
    summary: str
    part: str
    order: int
    goals: list[int]
    """Which steps, counted from 0, have a goal."""


class Lesson(Listing):
    steps: list[Step]
