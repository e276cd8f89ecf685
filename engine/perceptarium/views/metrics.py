"""How well a network fits its training and test points."""

import math

import numpy as np

from perceptarium.arrays import Integers
from perceptarium.network.evaluation import mean_error
from perceptarium.run import Run
from perceptarium.schema import Schema


class Metrics(Schema):
    """A figure is null if it has no points behind it, does not suit the task, or overflows."""

    train_error: float | None
    """The mean loss, without penalties; for a perceptron, the share of points it gets wrong."""
    train_accuracy: float | None
    test_error: float | None
    test_accuracy: float | None
    train_r2: float | None
    """In regression, the share of the targets' variance that the network explains."""
    test_r2: float | None


class PointResults(Schema):
    """In a confusion matrix, rows are true classes and columns are predicted ones."""

    predicted: list[int]
    train_confusion: list[list[int]]
    test_confusion: list[list[int]]


class Scorer:
    """Measures one run again and again, doing the shared work once."""

    def __init__(self, run: Run) -> None:
        self.run = run
        dataset = run.dataset
        self.parts = run.examples.train, np.flatnonzero(dataset.test)
        self.labels = dataset.labels if dataset.classes else None

    def measure(self, rows: Integers) -> tuple[float | None, float | None, float | None]:
        """(error, accuracy, R²)"""
        if not len(rows):
            return None, None, None
        error = mean_error(self.run.net, self.run.examples, rows)
        if self.labels is not None:
            right = np.count_nonzero(self.run.examples.predicted[rows] == self.labels[rows])
            return finite(error), right / len(rows), None
        targets = self.run.dataset.targets[rows]
        # Measured from the first target, equal targets have a variance of exactly 0.
        variance = float((targets - targets[0]).var(axis=0).sum())
        return finite(error), None, finite(1 - 2 * error / variance) if variance else None

    def metrics(self) -> Metrics:
        train, test = (self.measure(rows) for rows in self.parts)
        return Metrics(
            train_error=train[0],
            train_accuracy=train[1],
            train_r2=train[2],
            test_error=test[0],
            test_accuracy=test[1],
            test_r2=test[2],
        )

    def point_results(self, stride: int = 1) -> PointResults | None:
        """The predictions that the latest `metrics` made."""
        if self.labels is None:
            return None
        k, predicted = len(self.run.dataset.classes or ()), self.run.examples.predicted
        cells = self.labels * k + predicted
        train, test = (
            np.bincount(cells[rows], minlength=k * k).reshape(k, k).tolist() for rows in self.parts
        )
        return PointResults(
            predicted=predicted[::stride].tolist(), train_confusion=train, test_confusion=test
        )


def finite(number: float) -> float | None:
    return number if math.isfinite(number) else None
