"""The settings that a user's own table starts with, in the page, a notebook or a terminal."""

from typing import Any

import numpy as np

from perceptarium.data.dataset import usual_fraction
from perceptarium.data.generators import Task
from perceptarium.data.sources import Points
from perceptarium.experiment import Experiment


def usual_penalty(rows: int, inputs: int, task: Task) -> float:
    """Without L2 a long run learns a small table's noise; with too much, no fine shape is learnt.

    The fewer rows there are for each input, the more is needed. The factors were found by trial.
    """
    crowding = inputs / max(rows, 1)
    if task == "classification":
        penalty = min(0.01, 0.5 * crowding)
    else:
        penalty = min(0.03, 0.2 * inputs * crowding)
    return float(f"{penalty:.1g}")


def usual_width(rows: int, inputs: int, outputs: int) -> int:
    """Small enough to see every unit, unless the table has more than such a layer can carry."""
    if outputs > 8 or inputs > 32:
        return 32
    return 16 if outputs > 4 or rows >= 1000 else 8


def experiment_for(data: Points, task: Task = "classification") -> Experiment:
    """An experiment that suits most tables, however long it is trained for."""
    rows, inputs = len(data.inputs), np.size(data.inputs[:1])
    outputs = len(data.classes or ()) or np.size(data.targets[:1])
    return Experiment.model_validate(
        {
            "task": task,
            "data": data,
            "test_fraction": usual_fraction(rows),
            "model": {"hidden": [usual_width(rows, inputs, outputs)] * 2},
            "training": {
                "optimizer": "adam",
                "learning_rate": 0.01 if rows < 10_000 else 0.003,
                "batch_size": 32,
                "l2": usual_penalty(rows, inputs, task),
            },
        }
    )


def settings_for(data: Points, task: Task) -> dict[str, Any]:
    """Every field of that experiment but its data."""
    return experiment_for(data, task).model_dump(mode="json", exclude={"data"})
