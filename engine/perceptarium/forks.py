"""Several runs from one moment: the same weights, each with a setting of its own."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from pydantic import ValidationError

from perceptarium.errors import InvalidInputError
from perceptarium.experiment import Experiment, merged
from perceptarium.run import Run
from perceptarium.state import State

Change = dict[str, Any]  # part of an experiment, such as {"training": {"momentum": 0.9}}

# These decide the points, or what the first weights are or mean, and rivals share those.
SHARED = (
    *("task", "data", "test_fraction", "seed", "features"),
    *("model.hidden", "model.start", "model.start_range", "model.weights"),
)


def fork(experiment: Experiment, state: State | None, changes: Sequence[Change]) -> list[Run]:
    """A run for each change, all standing at `state`, or else at the experiment's start.

    Each is the plain run that goes on from there with its setting, and shares nothing that
    training alters.
    """
    state = state or Run(experiment, None).state()
    return [Run(varied(experiment, change), state) for change in changes]


def varied(experiment: Experiment, change: Change, field: str = "change") -> Experiment:
    """The experiment with a rival's change, which is refused under the name `field` if unfit."""
    try:
        rival = on_same_data(experiment, change)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join([field, *map(str, fault["loc"])])
        raise InvalidInputError(place, fault["msg"].removeprefix("Value error, ")) from None
    for path in SHARED:
        if attrgetter(path)(rival) != attrgetter(path)(experiment):
            cause = "rivals share their points and their first weights, so this cannot differ"
            raise InvalidInputError(f"{field}.{path}", cause)
    if rival.model.context != experiment.model.context:
        cause = "a recurrent network has weights that a feedforward one lacks, so they cannot race"
        raise InvalidInputError(f"{field}.model.kind", cause)
    return rival


def on_same_data(experiment: Experiment, change: Change) -> Experiment:
    """As `patched`, but a large table is not copied and validated once again."""
    if "data" in change:
        return experiment.patched(change)
    settings = experiment.model_dump(exclude_unset=True, exclude={"data"})
    return Experiment.model_validate(merged(settings, change) | {"data": experiment.data})
