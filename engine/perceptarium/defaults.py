"""The settings that a user's own table starts with, in the page, a notebook or a terminal."""

from typing import Any

from perceptarium.data.dataset import usual_fraction
from perceptarium.data.generators import Task
from perceptarium.data.sources import Points
from perceptarium.experiment import Experiment


def experiment_for(data: Points, task: Task = "classification") -> Experiment:
    """An experiment that suits most tables, however long it is trained for."""
    return Experiment.model_validate(
        {
            "task": task,
            "data": data,
            "test_fraction": usual_fraction(len(data.inputs)),
            # Without a penalty, a long run learns a small table's noise.
            "training": {"l2": 0.003},
        }
    )


def settings_for(data: Points, task: Task) -> dict[str, Any]:
    """Every field of that experiment but its data."""
    return experiment_for(data, task).model_dump(mode="json", exclude={"data"})
