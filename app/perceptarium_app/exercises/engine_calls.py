"""The small experiments from which the engine works out each key."""

from collections.abc import Sequence
from typing import Any

import perceptarium
from perceptarium import Experiment
from perceptarium_app.exercises.problem import Opening

Rows = Sequence[Sequence[float]]


def by_hand(
    inputs: Rows,
    targets: Sequence[float],
    model: dict[str, Any],
    task: str = "classification",
    classes: Sequence[str] | None = None,
    **training: Any,
) -> Experiment:
    """As on paper: nothing scaled, shuffled or held out, and one point for each update."""
    return Experiment.model_validate(
        {
            "task": task,
            "data": {"kind": "points", "inputs": inputs, "targets": targets, "classes": classes},
            "test_fraction": 0,
            "features": {"scaling": "none"},
            "model": model,
            "training": {"batch_size": 1, "shuffle": False, "learning_rate": 0.5} | training,
        }
    )


def threshold_unit(w: Sequence[float]) -> dict[str, Any]:
    return {"kind": "perceptron", "weights": [[w]]}


def outputs(experiment: Experiment, inputs: Rows) -> list[float]:
    """The one output, for each input."""
    return [y for (y,) in perceptarium.predict(experiment, inputs=inputs).outputs]


def studied(experiment: Experiment, marker: Sequence[float] = (), **studies: Any) -> Any:
    result = perceptarium.train(experiment, epochs=0, studies=studies, marker=[*marker] or None)
    return result.frames[0].studies


def in_plane(experiment: Experiment, low: float = -4, high: float = 4) -> Opening:
    return Opening(experiment, [(low, high), (low, high)])
