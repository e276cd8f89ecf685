"""separability(data): can any hyperplane put the two classes on opposite sides?"""

import time
from typing import Any

from pydantic import Field

from perceptarium.data.dataset import load
from perceptarium.data.sources import Generated, Points
from perceptarium.errors import InvalidInputError
from perceptarium.experiment import Experiment
from perceptarium.linear.separating import separate
from perceptarium.schema import Schema
from perceptarium.training import UNLIMITED, Budget

# Training can answer with its progress when time runs out. A verdict cannot, so it gets longer.
PATIENCE = 10


class SeparabilityRequest(Schema):
    data: Points | Generated = Field(discriminator="kind")
    """As in an experiment, with classes 0 and 1. Every point counts, test points included."""


class Separability(Schema):
    separable: bool
    weights: list[float] | None
    """If separable, weights whose score is positive for class 1 alone, bias first."""
    overlap: list[float] | None
    """If not, the proof: a place that lies in the convex hulls of both classes."""


def separability(data: Points | Generated | dict[str, Any]) -> Separability:
    """Whether a perceptron could get every point right, decided by a linear program."""
    return answer_separability(SeparabilityRequest.model_validate({"data": data}))


def answer_separability(request: SeparabilityRequest, budget: Budget = UNLIMITED) -> Separability:
    deadline = time.monotonic() + PATIENCE * budget.seconds
    # As quantities, any targets load, and the refusal below can say what this call needs.
    task = {"task": "regression"} if isinstance(request.data, Points) else {}
    dataset = load(Experiment.model_validate({"data": request.data, "test_fraction": 0} | task))
    targets = dataset.targets
    if targets.shape[1] > 1 or not ((targets == 0) | (targets == 1)).all():
        field = "data.targets" if task else "data.name"
        raise InvalidInputError(field, "a hyperplane has two sides, so each target must be 0 or 1")
    try:
        weights, overlap = separate(dataset.inputs, targets[:, 0] == 1, deadline)
    except TimeoutError:
        cause = f"no verdict was reached in {PATIENCE * budget.seconds:g} seconds"
        raise InvalidInputError("data", f"{cause}; use fewer points or inputs") from None
    return Separability(
        separable=weights is not None,
        weights=None if weights is None else weights.tolist(),
        overlap=None if overlap is None else overlap.tolist(),
    )
