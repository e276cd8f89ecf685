"""A frame: one moment of a run, with the views that were asked for."""

from typing import Any

from pydantic import Field

from perceptarium.checks import Check, look_up
from perceptarium.errors import InvalidInputError
from perceptarium.run import Run
from perceptarium.scene import Scene
from perceptarium.schema import Row, Schema
from perceptarium.state import State
from perceptarium.studies import Findings, Studies, prepare_study
from perceptarium.views.grids import Grid, GridPainter, HiddenPainter
from perceptarium.views.metrics import Metrics, PointResults, Scorer
from perceptarium.views.packing import Array, Packed
from perceptarium.views.request import Views


class Questions(Schema):
    """What each frame should show."""

    views: Views = Views()
    studies: Studies | None = None
    marker: Row | None = None
    """An input for the studies to examine. By default it is the origin."""
    checks: list[Check] = Field([], max_length=32)
    """Statements to judge on each frame."""


class Frame(Schema):
    """One moment of a run. Views that were not asked for are null."""

    epoch: int
    updates: int
    weights: list[list[list[float]]]
    learning_rate: float
    metrics: Metrics
    grid: Grid | None = None
    hidden: list[Array | Packed] | None = None
    """For each layer, a map for each unit."""
    points: PointResults | None = None
    state: State | None = None
    studies: Findings | None = None
    checks: list[bool] | None = None
    """Whether each of the request's checks holds."""


class Camera:
    """Takes frames of one run."""

    def __init__(self, run: Run, questions: Questions) -> None:
        views = questions.views
        self.run, self.questions, self.views = run, questions, views
        self.scorer = Scorer(run)
        self.grid = GridPainter(run, views, views.grid) if views.grid else None
        self.hidden = HiddenPainter(run, views, views.hidden) if views.hidden else None
        self.studies = {
            name: prepare_study(Scene(name, run, views, questions.marker), options)
            for name, options in questions.studies or ()
            if options is not None
        }
        self.study_bytes = 0

    def take(self, state: State) -> Frame:
        """The frame for the run as it stands, which `state` describes."""
        found = {name: find() for name, find in self.studies.items()}
        self.study_bytes = sum(len(result.model_dump_json()) for result in found.values())
        metrics = self.scorer.metrics()
        frame = Frame(
            epoch=state.epoch,
            updates=state.updates,
            weights=state.weights,
            learning_rate=self.run.progress.rate,
            metrics=metrics,
            grid=self.grid.paint() if self.grid else None,
            hidden=self.hidden.paint() if self.hidden else None,
            points=self.scorer.point_results(self.views.stride) if self.views.points else None,
            state=state if self.views.state else None,
            studies=Findings(**found) if found else None,
        )
        if not self.questions.checks:
            return frame
        return frame.model_copy(update={"checks": self.judge(frame, state)})

    def judge(self, frame: Frame, state: State) -> list[bool]:
        facts: dict[str, Any] = dict(frame) | {
            "state": state,
            "status": self.run.status,
            "experiment": self.run.experiment,
            "options": self.questions.studies,
            "marker": self.questions.marker,
        }
        verdicts = []
        for index, check in enumerate(self.questions.checks):
            try:
                verdicts.append(check.holds(look_up(facts, check.of)))
            except LookupError as error:
                raise InvalidInputError(f"checks[{index}].of", str(error)) from None
        return verdicts

    def work(self) -> int:
        """Multiplications in one frame."""
        painters = [painter for painter in (self.grid, self.hidden) if painter]
        places = len(self.run.dataset.inputs) + sum(painter.plane.cells for painter in painters)
        return places * self.run.predictor.weight_count

    def size(self) -> int:
        """Roughly how many bytes a frame takes as JSON, going by the latest one."""
        painters = [painter for painter in (self.grid, self.hidden) if painter]
        cells = sum(painter.plane.cells * len(painter.units) for painter in painters)
        cells += 4 * self.grid.segments if self.grid else 0
        per_cell = 20 if self.views.encoding == "json" else 2
        per_weight = 62 if self.views.state else 20
        labels = 3 * len(self.run.dataset.inputs) * self.views.points // self.views.stride
        weights = self.run.predictor.weight_count * per_weight
        return cells * per_cell + weights + labels + self.study_bytes
