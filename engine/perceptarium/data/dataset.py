"""An experiment's data as arrays, split into training and test points."""

from dataclasses import dataclass, field
from functools import cache, lru_cache

import numpy as np

from perceptarium.arrays import Flags, Floats, Integers
from perceptarium.data.generators import GENERATORS, Task, drift_of, generate
from perceptarium.data.measured import MEASURED
from perceptarium.data.memo import Memo, StoredPoints
from perceptarium.data.series import Series, sequences_of, window_names
from perceptarium.data.sources import Generated, Points
from perceptarium.data.splits import held_out
from perceptarium.errors import InvalidInputError
from perceptarium.experiment import Experiment
from perceptarium.limits import MAX_CLASSES

USUAL_TEST_FRACTION = 0.2
FEWEST_POINTS_TO_SPLIT = 20


@dataclass(frozen=True)
class Dataset:
    inputs: Floats  # (points, dimension)
    targets: Floats  # (points, target columns)
    test: Flags  # (points,)
    classes: list[str] | None  # None in regression
    input_names: list[str]
    length: int = 1  # rows in each sequence, if they are the steps of a series
    target_names: list[str] | None = None
    memo: Memo = field(default_factory=Memo, init=False, compare=False, repr=False)

    @property
    def labels(self) -> Integers:
        return self.targets[:, 0].astype(np.int64)

    def as_points(self) -> Points:
        one_column = self.targets.shape[1] == 1
        return Points(
            kind="points",
            inputs=self.inputs.tolist(),
            targets=(self.targets[:, 0] if one_column else self.targets).tolist(),
            test=self.test.tolist(),
            classes=self.classes,
            input_names=self.input_names,
            target_names=self.target_names,
        )


def load(experiment: Experiment) -> Dataset:
    data, task, fraction = experiment.data, experiment.task, experiment.test_fraction
    if isinstance(data, Generated):
        seed = experiment.seed if data.seed is None else data.seed
        if data.name in MEASURED:
            return from_measurements(data.name, fraction, seed)
        return from_generator(data, task, fraction, seed)
    if isinstance(data, Series):
        return from_series(
            data, task, fraction, experiment.seed if data.seed is None else data.seed
        )
    memo = data.memo if isinstance(data, StoredPoints) else Memo()
    key = task, fraction, experiment.seed
    return memo.get("dataset", key, lambda: from_points(data, *key, memo))


def arrays_of(data: Points, task: Task) -> tuple[Floats, Floats]:
    rows = len(data.inputs)
    dimension = len(data.input_names) if data.input_names else usual_dimension(task)
    inputs = np.array(data.inputs) if rows else np.empty((0, dimension))
    targets = np.array(data.targets).reshape(rows, -1) if rows else np.empty((0, 1))
    return inputs, targets


def from_points(data: Points, task: Task, fraction: float | None, seed: int, memo: Memo) -> Dataset:
    inputs, targets = memo.get("arrays", task, lambda: arrays_of(data, task))
    classes = check_classes(targets, data.classes) if task == "classification" else None
    if data.test is None:
        test = split(targets, task, fraction, seed)
    else:
        test = np.array(data.test, dtype=bool)
    names = data.input_names or input_names(inputs)
    return Dataset(inputs, targets, test, classes, names, target_names=data.target_names)


@lru_cache(maxsize=16)
def from_generator(data: Generated, task: Task, fraction: float | None, seed: int) -> Dataset:
    recipe = GENERATORS[data.name]
    count = recipe.count if data.count is None else data.count
    noise = recipe.noise if data.noise is None else data.noise
    classes = data.classes or recipe.classes
    inputs, target_list = generate(recipe, count, noise, classes, seed)
    if data.drift:
        target_list = target_list + data.drift * drift_of(inputs)
    if recipe.task is None:
        inputs = np.empty((0, usual_dimension(task)))
    inputs[:, 0] *= data.stretch
    targets = target_list[:, None]
    names = class_names(classes) if task == "classification" else None
    return Dataset(
        inputs, targets, split(targets, task, fraction, seed), names, input_names(inputs)
    )


@lru_cache(maxsize=16)
def from_measurements(name: str, fraction: float | None, seed: int) -> Dataset:
    return load(Experiment(data=measured_points(name), test_fraction=fraction, seed=seed))


@cache
def measured_points(name: str) -> Points:
    # The reader imports this module, for a table's default split.
    from perceptarium.tables.reading import read_table

    source = MEASURED[name]
    data = read_table(source.content(), input=list(source.inputs), target=source.target).data
    assert data is not None
    return data.model_copy(update={"input_names": list(source.inputs.values())})


def from_series(data: Series, task: Task, fraction: float | None, seed: int) -> Dataset:
    sequences = sequences_of(data, seed)
    targets = sequences.r.reshape(-1, 1)
    return Dataset(
        sequences.windows(data.window),
        targets,
        sequences.held_out(usual_fraction(len(targets)) if fraction is None else fraction),
        check_classes(targets, None) if task == "classification" else None,
        window_names(data.window),
        length=sequences.x.shape[1],
    )


def usual_fraction(points: int) -> float:
    return USUAL_TEST_FRACTION if points >= FEWEST_POINTS_TO_SPLIT else 0


def usual_dimension(task: Task) -> int:
    """What fills a flat plot: two inputs, or one input and the target."""
    return 2 if task == "classification" else 1


def input_names(inputs: Floats) -> list[str]:
    return [f"x{j + 1}" for j in range(inputs.shape[1])]


def class_names(count: int) -> list[str]:
    return [f"Class {k}" for k in range(count)]


def split(targets: Floats, task: Task, fraction: float | None, seed: int) -> Flags:
    if fraction is None:
        fraction = usual_fraction(len(targets))
    groups = targets[:, 0] if task == "classification" else np.zeros(len(targets))
    return held_out(groups.astype(np.int64), fraction, seed)


def check_classes(targets: Floats, names: list[str] | None) -> list[str]:
    """The classes' names, once every target is known to be one of them."""
    place = "experiment.data.targets"
    if targets.shape[1] > 1:
        raise InvalidInputError(place, "in classification a target is one number, its class")
    labels = targets[:, 0]
    count = len(names) if names else MAX_CLASSES
    faults = np.flatnonzero((labels != np.floor(labels)) | (labels < 0) | (labels >= count))
    if len(faults):
        raise InvalidInputError(
            f"{place}[{faults[0]}]",
            f"{labels[faults[0]]:g} is not a class: there can be {count} classes, numbered 0 to "
            f"{count - 1}. To predict a quantity, set task to regression",
        )
    return names or class_names(int(labels.max(initial=1)) + 1)
