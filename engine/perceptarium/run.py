"""A run in progress: built from an experiment and a state, advanced, and saved as a state."""

import math
import sys
import time
from typing import Literal

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.data.dataset import Dataset, load
from perceptarium.data.memo import StoredPoints
from perceptarium.errors import InvalidInputError
from perceptarium.experiment import Experiment
from perceptarium.limits import MAX_COUNTER
from perceptarium.network.activations import STEP
from perceptarium.network.evaluation import Examples, mean_error
from perceptarium.network.layers import unit_rows
from perceptarium.network.loop import Progress, run_updates
from perceptarium.network.memory import restore_memory, save_memory
from perceptarium.network.optimizers import Rule
from perceptarium.network.outputs import THRESHOLD
from perceptarium.predictor import Predictor, build_predictor
from perceptarium.state import Rate, State

Status = Literal["running", "converged", "diverged"]

# Points times weights between two looks at the clock: some tens of milliseconds.
WORK_PER_CALL = 30_000_000


class Run:
    def __init__(self, experiment: Experiment, state: State | None, reshape: bool = False) -> None:
        self.experiment = experiment
        self.dataset = load(experiment)
        self.predictor = build_predictor(experiment, self.dataset, state, reshape)
        self.net = self.predictor.net
        self.feature_names = [term.name for term in self.predictor.terms]
        stored = isinstance(experiment.data, StoredPoints)
        self.examples = make_examples(self.dataset, self.predictor, stored)
        self.predictor.remember(self.examples.inputs, self.dataset.length)
        # A recurrent network's samples are whole sequences, each named by its first row.
        length = min(self.dataset.length, len(self.examples.train)) if self.predictor.context else 1
        self.order = self.examples.train[::length].copy()
        self.rule = make_rule(experiment, len(self.order), length)
        self.points_per_update = self.rule.batch_size * length
        self.updates_per_epoch = math.ceil(len(self.order) / self.rule.batch_size)

        state = state or State(weights=[[[0]]])
        same_shape = [len(rows) for rows in state.weights] == self.predictor.sizes[1:]
        same_network = same_shape and state.features in (None, self.feature_names)
        saved = state.memory if same_network else None
        self.memory, steps = restore_memory(self.net, saved, experiment.training)
        # Points may have been removed since the state was saved, ending its epoch early.
        ended = 0 < len(self.order) <= state.position // length
        self.progress = Progress(
            min(state.epoch + ended, MAX_COUNTER),
            0 if ended else state.position // length,
            state.updates,
            steps,
            state.corrections,
            state.last_correction,
            *self.first_rate(state.rate),
        )
        self.status: Status = "converged" if self.has_converged() else "running"

    def first_rate(self, saved: Rate | None) -> tuple[float, float]:
        """η, and the error that the adaptive rule will compare with next."""
        training = self.experiment.training
        if not (training.adaptive and len(self.order)):
            return float(training.learning_rate), sys.float_info.max
        if saved and saved.initial == training.learning_rate:
            return saved.current, saved.error
        return float(training.learning_rate), self.training_error()

    def training_error(self) -> float:
        return mean_error(self.net, self.examples, self.examples.train)

    def has_converged(self) -> bool:
        """A perceptron's last pass was clean, and nothing has been edited to spoil that."""
        epoch, position, *_ = self.progress
        clean_pass = position == 0 and self.progress.last_correction < epoch
        is_perceptron = self.net.output == THRESHOLD and len(self.order) > 0
        return is_perceptron and clean_pass and self.training_error() == 0

    def updates_until(self, epoch: int) -> int:
        """How many more updates bring the epoch counter to `epoch`."""
        if epoch <= self.progress.epoch or not len(self.order):
            return 0
        rest = math.ceil((len(self.order) - self.progress.position) / self.rule.batch_size)
        return rest + (epoch - self.progress.epoch - 1) * self.updates_per_epoch

    def check_trainable(self, updates: int) -> None:
        if self.net.depth > 1 and self.net.output == THRESHOLD:
            raise InvalidInputError(
                "experiment.model.hidden",
                "the perceptron's rule needs a target for every unit that it corrects, and hidden "
                "units have none. Remove the hidden layers, or train a network instead",
            )
        if self.net.depth > 1 and self.net.activation == STEP:
            raise InvalidInputError(
                "experiment.model.activation",
                "a step is flat on both sides of its jump, so its derivative is zero and no "
                "gradient reaches the hidden weights. Use the sigmoid, which is a smooth step",
            )
        if max(self.progress[:5]) + updates * self.rule.batch_size > MAX_COUNTER:
            raise InvalidInputError("state", f"a run's counters may not pass {MAX_COUNTER:,}")

    def updates_per_call(self) -> int:
        work = self.points_per_update * (100 + len(self.net.weights)) + 2 * len(self.net.weights)
        return 1 + WORK_PER_CALL // work

    def advance(self, updates: int, deadline: float = math.inf) -> None:
        """Make that many updates, unless the run ends or the clock passes the deadline first."""
        goal = self.progress.updates + (updates if len(self.order) else 0)
        while self.status == "running" and self.progress.updates < goal:
            self.update(min(goal - self.progress.updates, self.updates_per_call()))
            if time.monotonic() > deadline:
                return

    def update(self, count: int) -> None:
        before, weights, memory = self.progress, self.net.weights.copy(), self.memory.copy()
        job = (self.net, self.rule, self.examples, self.order, self.memory, before)
        self.progress, sound = run_updates(*job, count)
        if not sound:
            # A run repeats exactly, so go back and stop just short of the update that failed.
            self.net.weights[:], self.memory[:] = weights, memory
            run_updates(*job, self.progress.updates - before.updates)
            self.status = "diverged"
        elif self.has_converged():
            self.status = "converged"
        self.predictor.remember(self.examples.inputs, self.dataset.length)

    def state(self) -> State:
        progress, training = self.progress, self.experiment.training
        rate = None
        if training.adaptive:
            # No error is below NaN and none is below 0, so the next check decides the same way.
            error = float(np.nan_to_num(progress.checked_error, nan=0))
            rate = Rate(initial=training.learning_rate, current=progress.rate, error=error)
        return State(
            epoch=progress.epoch,
            updates=progress.updates,
            position=progress.position * self.rule.length,
            weights=[rows.tolist() for rows in unit_rows(self.net, self.net.weights)],
            corrections=progress.corrections,
            last_correction=progress.last_correction,
            features=self.feature_names,
            feature_scaling=self.predictor.feature_scaling,
            target_scaling=self.predictor.target_scaling,
            memory=save_memory(self.net, self.memory, training, progress.steps),
            rate=rate,
        )


def shared_features(dataset: Dataset, predictor: Predictor) -> Floats:
    """Kept for the next request, unless they would take far more room than the table does."""
    if len(predictor.terms) > 2 * dataset.inputs.shape[1]:
        return predictor.features(dataset.inputs)
    scaling = predictor.feature_scaling
    key = predictor.terms, scaling and (scaling.mean, scaling.scale)
    return dataset.memo.get("features", key, lambda: predictor.features(dataset.inputs))


def make_examples(dataset: Dataset, predictor: Predictor, stored: bool = False) -> Examples:
    outputs, scaling = predictor.sizes[-1], predictor.target_scaling
    targets: Floats = scaling.apply(dataset.targets) if scaling else dataset.targets
    if dataset.classes and outputs > 1:
        targets = np.eye(outputs)[dataset.labels]
    features = shared_features(dataset, predictor) if stored else predictor.features(dataset.inputs)
    return Examples(
        inputs=features,
        targets=np.ascontiguousarray(targets),
        target_units=np.array(scaling.scale) if scaling else np.ones(outputs),
        train=np.flatnonzero(~dataset.test),
        predicted=np.zeros(len(targets), dtype=np.int64),
    )


def make_rule(experiment: Experiment, points: int, length: int = 1) -> Rule:
    training = experiment.training
    adaptive = training.adaptive
    return Rule(
        adam=training.optimizer == "adam",
        momentum=float(training.momentum),
        l1=float(training.l1),
        l2=float(training.l2),
        batch_size=max(1, min(training.batch_size or points, points)),
        mean=training.reduction == "mean",
        shuffle=training.shuffle,
        seed=experiment.seed,
        adapt_every=adaptive.every if adaptive else 0,
        increase=adaptive.increase if adaptive else 0.0,
        decrease=adaptive.decrease if adaptive else 0.0,
        length=length,
    )
