"""A one-input regression played again: its fits at chosen epochs, and its errors on the way."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from perceptarium.arrays import Floats
from perceptarium.experiment import Experiment
from perceptarium.replays import pass_work, require_replayable
from perceptarium.run import Run
from perceptarium.scene import Scene
from perceptarium.schema import Schema
from perceptarium.views.grids import Plane
from perceptarium.views.metrics import Scorer
from perceptarium.views.packing import Array, Packed, encode

SIZE = 201
MOST_WORK = 500_000_000
MOST_EPOCHS = 100_000
# The errors are measured 40 times in each tenfold stretch of epochs.
MEASURED = sorted({round(10 ** (k / 40)) for k in range(201)})

Epoch = Annotated[int, Field(ge=0, le=MOST_EPOCHS)]


class Options(Schema):
    epochs: list[Epoch] = Field([], max_length=5)
    """The epochs whose fits are wanted. Each is given once the run has reached it."""
    ahead: Epoch = 0
    """Look as far as this epoch even if the run has not got there."""


class Errors(Schema):
    """Mean squared errors, which are twice the engine's E. Null with no points, or on overflow."""

    epoch: int
    training: float | None
    validation: float | None


class Result(Schema):
    present: Errors
    errors: list[Errors]
    """From epoch 1, at epochs about 6% apart."""
    best: Errors | None
    """The one of those with the least validation error."""
    x: list[float]
    epochs: list[int]
    """The chosen epochs that have been reached, in order."""
    fits: Array | Packed
    """For each of them, y at each x."""


class History(NamedTuple):
    errors: list[Errors]
    weights: dict[int, Floats]  # at the chosen epochs


def errors_of(scorer: Scorer) -> Errors:
    training, validation = (scorer.measure(rows)[0] for rows in scorer.parts)
    return Errors(
        epoch=scorer.run.progress.epoch,
        training=training and 2 * training,
        validation=validation and 2 * validation,
    )


@lru_cache(maxsize=32)
def replay(experiment: str, chosen: frozenset[int], last: int) -> History:
    run = Run(Experiment.model_validate_json(experiment), None)
    scorer, history = Scorer(run), History([], {})
    for epoch in sorted(epoch for epoch in chosen.union(MEASURED) if epoch <= last):
        run.advance(run.updates_until(epoch))
        if run.progress.epoch < epoch:  # it diverged
            break
        if epoch in MEASURED:
            history.errors.append(errors_of(scorer))
        if epoch in chosen:
            history.weights[epoch] = run.net.weights.copy()
    return history


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    run = scene.run
    scene.require(not run.dataset.classes, "a regression task")
    scene.require(run.dataset.inputs.shape[1] == run.predictor.sizes[-1] == 1, "one x and one y")
    require_replayable(scene)
    reach = min(MOST_EPOCHS, MOST_WORK // pass_work(scene))
    scene.require(reach >= len(MEASURED), "fewer points or a smaller network")
    experiment, scorer = run.experiment.model_dump_json(), Scorer(run)
    earlier = Run(run.experiment, None)
    plane = Plane(earlier, scene.views, SIZE)

    def fit_with(weights: Floats) -> Floats:
        earlier.net.weights[:] = weights
        fit: Floats = plane.maps([(earlier.net.depth, 0)])[0]
        return fit

    def find() -> Result:
        shown = max(run.progress.epoch, options.ahead)
        # Going on to the next power of two lets many frames share one replay.
        last = min(reach, 2 ** shown.bit_length())
        history = replay(experiment, frozenset(options.epochs), last)
        errors = [entry for entry in history.errors if entry.epoch <= shown]
        epochs = [epoch for epoch in history.weights if epoch <= shown]
        fits = np.array([fit_with(history.weights[epoch]) for epoch in epochs]).reshape(-1, SIZE)
        validated = (entry for entry in errors if entry.validation is not None)
        return Result(
            present=errors_of(scorer),
            errors=errors,
            best=min(validated, key=lambda entry: entry.validation or 0, default=None),
            x=plane.inputs[:, 0].tolist(),
            epochs=epochs,
            fits=encode(fits, scene.views.encoding, fine=True),
        )

    return find
