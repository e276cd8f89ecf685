"""Training a copy of a run for a while, at a cost that is counted and never timed."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from perceptarium.arrays import Floats, Integers
from perceptarium.network.evaluation import mean_error
from perceptarium.network.outputs import SQUARED
from perceptarium.run import Run

CHECKPOINTS = 16
# The typical change of misfit between checkpoints that counts as a swing.
SWING = 0.04
MOST_SAMPLES = 400
SAMPLE_WORK = 2_000_000
# What a point and an update cost beyond their multiplications.
POINT_WORK, UPDATE_WORK = 100, 400


class Reach(NamedTuple):
    """So many epochs or so many updates, whichever is more, if that much work allows it."""

    epochs: int
    updates: int
    work: int


@dataclass(frozen=True)
class Outcome:
    """What came of some training. The arrays cover its second half."""

    errors: Floats  # E on the training points
    misfits: Floats
    test_misfit: float
    updates: int
    diverged: bool

    @property
    def misfit(self) -> float:
        """Where the run ends up, whatever one checkpoint happens to catch."""
        return np.inf if self.diverged else float(np.sort(self.misfits[-5:])[2])

    @property
    def swings(self) -> bool:
        """Up and down again and again, not one spike or a steady fall."""
        changes = np.diff(self.misfits)
        return bool((changes > SWING / 2).sum() >= 3 and np.abs(changes).mean() > SWING)


def sample(run: Run, test: bool = False) -> Integers:
    """The training or test rows; if there are too many, the same random few every time."""
    rows = np.flatnonzero(run.dataset.test) if test else run.examples.train
    most = int(np.clip(SAMPLE_WORK // len(run.net.weights), 16, MOST_SAMPLES))
    return rows if len(rows) <= most else np.random.default_rng(0).choice(rows, most, replace=False)


class Gauge:
    """Measures misfit: squared error as a share of the best constant answer's.

    It is 0 for a perfect fit and 1 for having learnt nothing, whatever the loss and the scaling.
    Unlike cross-entropy, it does not let one confident mistake outweigh all else.
    """

    def __init__(self, run: Run) -> None:
        self.run, self.train, self.test = run, sample(run), sample(run, test=True)
        self.squared = run.net._replace(loss=SQUARED)
        targets = run.examples.targets[self.train] * run.examples.target_units
        self.constant_error = float((targets - targets[0]).var(axis=0).sum() / 2)

    def error(self, rows: Integers) -> float:
        return finite_or_infinite(mean_error(self.run.net, self.run.examples, rows))

    def misfit(self, rows: Integers) -> float:
        """With no points, or only one answer among them, there is nothing to learn."""
        if not (len(rows) and self.constant_error):
            return 0.0
        error = mean_error(self.squared, self.run.examples, rows)
        return finite_or_infinite(error / self.constant_error)

    def wrong(self, rows: Integers) -> float:
        """The share of the rows that are put in the wrong class."""
        self.error(rows)  # which fills in the predictions
        return float(np.mean(self.run.examples.predicted[rows] != self.run.dataset.labels[rows]))


def finite_or_infinite(number: float) -> float:
    return np.inf if np.isnan(number) else number


def affordable_updates(run: Run, reach: Reach) -> int:
    weights, rule = len(run.net.weights), run.rule
    each = run.points_per_update * (POINT_WORK + weights) + (12 if rule.adam else 2) * weights
    wanted = max(reach.epochs * run.updates_per_epoch, reach.updates)
    return min(wanted, reach.work // (each + UPDATE_WORK))


def play(run: Run, reach: Reach) -> Outcome:
    """Train a run that nobody else needs."""
    gauge, start = Gauge(run), run.progress.updates
    total = affordable_updates(run, reach)
    # An odd stride sees both sides of a zigzag.
    stride = (total // (2 * CHECKPOINTS) - 1) | 1 if total >= 2 * CHECKPOINTS else 0
    run.advance(total - CHECKPOINTS * stride)
    readings = []
    for _ in range(CHECKPOINTS):
        run.advance(stride)
        readings.append((gauge.error(gauge.train), gauge.misfit(gauge.train)))
    errors, misfits = np.transpose(readings)
    done, diverged = run.progress.updates - start, run.status == "diverged"
    return Outcome(errors, misfits, gauge.misfit(gauge.test), done, diverged)
