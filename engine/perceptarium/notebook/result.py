"""What `train` gives: the run's result, which can also predict, plot and export."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from perceptarium.arrays import Floats, Integers
from perceptarium.data.dataset import class_names
from perceptarium.errors import InvalidInputError
from perceptarium.experiment import Experiment
from perceptarium.exporting import Export, Format, export
from perceptarium.exports.spreadsheets import Moment
from perceptarium.network.evaluation import classes_of
from perceptarium.notebook.sources import Source
from perceptarium.run import Run
from perceptarium.state import State
from perceptarium.training import TrainRequest, TrainResult, plan_stops
from perceptarium.views.metrics import Metrics, Scorer

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

MOMENTS = 200
Axis = str | int | None


@dataclass(frozen=True)
class Origin:
    """What the call began with."""

    experiment: Experiment
    state: State | None
    reshape: bool
    source: Source | None


class Trained(TrainResult):
    _origin: Origin
    _past: list[Moment] | None = None

    @classmethod
    def of(cls, result: TrainResult, origin: Origin) -> "Trained":
        trained = cls.model_construct(**dict(result))
        trained._origin = origin
        return trained

    @property
    def experiment(self) -> Experiment:
        return self._origin.experiment

    @property
    def source(self) -> Source:
        """The inputs, the classes' labels, and the columns and rows that were left out."""
        if self._origin.source:
            return self._origin.source
        dataset = self._run().dataset
        labels: NDArray[Any] | None = np.arange(len(dataset.classes)) if dataset.classes else None
        if dataset.classes and dataset.classes != class_names(len(dataset.classes)):
            labels = np.array(dataset.classes, dtype=object)
        return Source([(name, None) for name in dataset.input_names], labels)

    def _run(self) -> Run:
        return Run(self.experiment, self.state)

    @property
    def metrics(self) -> Metrics:
        return self.frames[-1].metrics if self.frames else Scorer(self._run()).metrics()

    def _moments(self) -> list[Moment]:
        """A run repeats exactly, so its past is found when it is wanted, by running it again."""
        if self._past:
            return self._past
        run = Run(self.experiment, self._origin.state, self._origin.reshape)
        scorer, start, end = Scorer(run), run.progress.updates, self.state.updates
        epochs = self.state.epoch - run.progress.epoch
        ask = TrainRequest(experiment=self.experiment, updates=end - start, frames=MOMENTS)
        if epochs >= 10 and not self.state.position:
            whole = {"updates": None, "epochs": epochs, "frames": min(epochs, MOMENTS)}
            ask = ask.model_copy(update=whole)
        moments = []
        for stop in sorted({0, *plan_stops(run, ask)}):
            run.advance(start + stop - run.progress.updates)
            epoch = run.progress.epoch + run.progress.position / max(1, len(run.order))
            moments.append(Moment(epoch=epoch, updates=start + stop, metrics=scorer.metrics()))
        self._past = moments
        return moments

    @property
    def curves(self) -> dict[str, list[Any]]:
        """Columns of the epoch, the updates and each metric, through this call's training."""
        rows = [
            {"epoch": m.epoch, "updates": m.updates, **dict(m.metrics)} for m in self._moments()
        ]
        columns = {name: [row[name] for row in rows] for name in rows[0]}
        return {name: values for name, values in columns.items() if set(values) != {None}}

    def _answers(self, rows: Any) -> tuple[Floats, Integers]:
        """Each row's outputs, which are NaN if it lacks a value, and the class that it gets."""
        inputs, predictor = self.source.encode(rows), self._run().predictor
        features = predictor.features(np.nan_to_num(inputs))
        predictor.remember(features, len(features))
        units = predictor.layer(predictor.net.depth)
        outputs, scores = np.split(predictor.values(features, units, scores=True), 2)
        outputs[:, np.isnan(inputs).any(axis=1)] = np.nan
        return outputs.T, classes_of(scores)

    def predict(self, rows: Any) -> NDArray[Any]:
        """A label or value for each row. A row that lacks an input gets None, or NaN."""
        (outputs, classes), labels = self._answers(rows), self.source.labels
        if labels is None:
            return outputs[:, 0] if outputs.shape[1] == 1 else outputs
        found: NDArray[Any] = labels[classes]
        if (missing := np.isnan(outputs[:, 0])).any():
            found = found.astype(object)
            found[missing] = None
        return found

    def probabilities(self, rows: Any) -> Floats:
        """A column for each of `source.labels`."""
        if self.source.labels is None or self.experiment.model.kind == "perceptron":
            raise InvalidInputError("rows", "only a network that classifies gives probabilities")
        outputs, _ = self._answers(rows)
        return np.hstack([1 - outputs, outputs]) if outputs.shape[1] == 1 else outputs

    def plot_boundary(self, x: Axis = None, y: Axis = None, output: int = 0) -> "Figure":
        """The network's answers behind the points, over two inputs chosen by name or from 0."""
        from perceptarium.notebook.figures.boundary import boundary_figure

        return boundary_figure(self._run(), x, y, output)

    def plot_curves(self, log: bool = False) -> "Figure":
        """The error, and the accuracy or R², by epoch."""
        from perceptarium.notebook.figures.curves import curves_figure

        return curves_figure(self.curves, log)

    def plot_hidden(self, x: Axis = None, y: Axis = None, units: int = 16) -> "Figure":
        """What each of a hidden layer's first `units` answers, over the same two inputs."""
        from perceptarium.notebook.figures.hidden import hidden_figure

        return hidden_figure(self._run(), x, y, units)

    def export(self, format: Format, **options: Any) -> Export:
        """As `perceptarium.export`: `result.export("onnx").save("model.onnx")`."""
        curves = self._moments() if format == "curves" else []
        return export(self.experiment, self.state, format=format, curves=curves, **options)

    def __eq__(self, other: object) -> bool:
        names = TrainResult.model_fields
        same = (getattr(self, name) == getattr(other, name) for name in names)
        return isinstance(other, TrainResult) and all(same)

    def __repr__(self) -> str:
        shape = "-".join(map(str, self._run().predictor.sizes))
        parts = [f"{shape} {self.experiment.model.kind} at epoch {self.state.epoch:,}"]
        parts += [self.status] * (self.status != "running")
        for name, value in self.metrics:
            if value is not None and not name.endswith("error"):
                figure = f"{value:.1%}" if name.endswith("accuracy") else f"{value:.3f}"
                parts.append(f"{name.replace('_', ' ').replace('r2', 'R²')} {figure}")
        if dropped := self.source.dropped_rows:
            parts.append(f"{dropped:,} row(s) dropped for missing values")
        if ignored := list(self.source.ignored):
            parts.append("ignored " + " ".join(map(repr, ignored[:5])) + " …" * (len(ignored) > 5))
        return f"<{', '.join(parts)}>"

    __str__ = __repr__
