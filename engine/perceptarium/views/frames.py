"""A frame: one moment of a run, with the views that were asked for."""

from perceptarium.run import Run
from perceptarium.schema import Schema
from perceptarium.state import State
from perceptarium.views.grids import Grid, GridPainter, HiddenPainter
from perceptarium.views.metrics import Metrics, PointResults, Scorer
from perceptarium.views.packing import Array, Packed
from perceptarium.views.request import Views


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


class Camera:
    """Takes frames of one run."""

    def __init__(self, run: Run, views: Views) -> None:
        self.run, self.views = run, views
        self.scorer = Scorer(run)
        self.grid = GridPainter(run, views, views.grid) if views.grid else None
        self.hidden = HiddenPainter(run, views, views.hidden) if views.hidden else None

    def take(self, state: State) -> Frame:
        """The frame for the run as it stands, which `state` describes."""
        metrics = self.scorer.metrics()
        return Frame(
            epoch=state.epoch,
            updates=state.updates,
            weights=state.weights,
            learning_rate=self.run.progress.rate,
            metrics=metrics,
            grid=self.grid.paint() if self.grid else None,
            hidden=self.hidden.paint() if self.hidden else None,
            points=self.scorer.point_results() if self.views.points else None,
            state=state if self.views.state else None,
        )

    def work(self) -> int:
        """Multiplications in one frame."""
        painters = [painter for painter in (self.grid, self.hidden) if painter]
        places = len(self.run.dataset.inputs) + sum(painter.plane.cells for painter in painters)
        return places * self.run.predictor.weight_count

    def size(self) -> int:
        """Roughly how many bytes a frame takes as JSON, with the latest boundary drawn."""
        painters = [painter for painter in (self.grid, self.hidden) if painter]
        cells = sum(painter.plane.cells * len(painter.units) for painter in painters)
        cells += 4 * self.grid.segments if self.grid else 0
        per_cell = 20 if self.views.encoding == "json" else 2
        per_weight = 62 if self.views.state else 20
        labels = 3 * len(self.run.dataset.inputs) * self.views.points
        return cells * per_cell + self.run.predictor.weight_count * per_weight + labels
