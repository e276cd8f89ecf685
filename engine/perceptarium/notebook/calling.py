"""`perceptarium.train`: for an experiment, or for data as a notebook has it."""

from collections.abc import Sequence
from numbers import Integral
from os import PathLike
from typing import Any

from pydantic import BaseModel

from perceptarium import training
from perceptarium.checks import Check
from perceptarium.defaults import experiment_for
from perceptarium.errors import InvalidInputError
from perceptarium.experiment import Experiment, Features, Model, Training
from perceptarium.notebook.duration import useful_epochs
from perceptarium.notebook.result import Origin, Trained
from perceptarium.notebook.sources import Source, from_memory, from_table
from perceptarium.state import State
from perceptarium.tables.options import TableOptions
from perceptarium.tables.reading import Table, read_table, table_options
from perceptarium.views.request import Views

PARTS: dict[str, type[BaseModel]] = {"features": Features, "model": Model, "training": Training}
PART_OF = {name: part for part, schema in PARTS.items() for name in schema.model_fields}


def train(
    experiment: Any,
    state: Any = None,
    *,
    epochs: int | None = None,
    updates: int | None = None,
    frames: int = 1,
    views: Views | dict[str, Any] | None = None,
    studies: dict[str, Any] | None = None,
    marker: list[float] | None = None,
    checks: Sequence[Check | dict[str, Any]] = (),
    reshape: bool = False,
    **settings: Any,
) -> Trained:
    """Train a network, and get a result that predicts, plots and exports.

        train(X, y, hidden=[8], epochs=500)     arrays, lists or data frames
        train(frame, target="species")          or a file's path, or what read_table gave
        train(experiment, state, epochs=100)    an Experiment, from a state or from its start
        train(result, epochs=100)               more training for an earlier result

    `settings` are the fields of an experiment's features, model and training, `test_fraction`,
    `seed`, and for data the options of `read_table`. With no `epochs` or `updates`, data is
    trained until it stops helping, and an experiment for one epoch. However a run is split into
    calls, its result is the same to the last bit.
    """
    source = None
    if isinstance(experiment, Trained):
        experiment, state, source = experiment.experiment, experiment.state, experiment.source
    if is_experiment(experiment):
        experiment = Experiment.model_validate(experiment)
        experiment = experiment.patched(nested(settings)) if settings else experiment
    else:
        targets, state = (None, state) if isinstance(state, State) else (state, None)
        experiment, source = experiment_on(experiment, targets, settings)
        if epochs is None and updates is None:
            epochs = useful_epochs(experiment)
    result = training.train(
        experiment,
        state,
        epochs=epochs,
        updates=updates,
        frames=frames,
        views=views,
        studies=studies,
        marker=marker,
        checks=checks,
        reshape=reshape,
    )
    start = None if state is None else State.model_validate(state)
    return Trained.of(result, Origin(experiment, start, reshape, source))


def is_experiment(given: Any) -> bool:
    if isinstance(given, dict):
        return isinstance(given.get("data"), dict | BaseModel)
    return isinstance(given, Experiment)


def nested(settings: dict[str, Any]) -> dict[str, Any]:
    """hidden=[8] → {"model": {"hidden": [8]}}"""
    spec: dict[str, Any] = {}
    for name, value in settings.items():
        if name in PART_OF:
            one_layer = name == "hidden" and isinstance(value, int)
            spec.setdefault(PART_OF[name], {})[name] = [value] if one_layer else value
        elif name in ("test_fraction", "seed"):
            spec[name] = value
        else:
            raise TypeError(f"train() has no setting {name}; some are {', '.join(PART_OF)}, seed")
    return spec


def by_position(wanted: Any, columns: list[Any]) -> Any:
    """A frame's columns may be called 0, 1, 2, where the reader of tables counts from 1."""
    if isinstance(wanted, list | tuple):
        return [by_position(one, columns) for one in wanted]
    return (
        columns.index(wanted) + 1 if isinstance(wanted, Integral) and wanted in columns else wanted
    )


def experiment_on(data: Any, targets: Any, settings: dict[str, Any]) -> tuple[Experiment, Source]:
    reading = {name: settings.pop(name) for name in TableOptions.model_fields if name in settings}
    if targets is not None and "target" in reading:
        raise InvalidInputError("target", "give the targets or name their column, not both")
    if isinstance(targets, str):
        targets, reading["target"] = None, targets
    for name in {"target", "input"} & set(reading):
        reading[name] = by_position(reading[name], list(getattr(data, "columns", ())))
    perceptron = settings.get("kind") == "perceptron"
    if isinstance(data, str | bytes | PathLike):
        data, reading = read_table(data, **reading), {}
    if not isinstance(data, Table):
        usual_task = {"task": "classification"} if perceptron else {}
        points, task, source = from_memory(data, targets, table_options(usual_task | reading))
    elif reading or targets is not None:
        raise InvalidInputError("data", "a file's target, inputs and task are read_table's options")
    else:
        points, task, source = from_table(data)
    default = experiment_for(points, task)
    usual = default.training.model_dump(exclude_unset=True) | {"hidden": default.model.hidden}
    usual = {} if perceptron else usual
    if settings.get("momentum") or settings.get("optimizer") == "sgd":
        usual |= {"optimizer": "sgd", "learning_rate": Training().learning_rate}
    if "weights" in settings:
        usual.pop("hidden", None)
    return Experiment(data=points, task=task, **nested(usual | settings)), source
