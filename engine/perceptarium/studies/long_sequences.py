"""The network on fresh sequences longer than it was trained on, beside a time-delay network."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from pydantic import Field

from perceptarium.data.series import Sequences, Series, sequences_of
from perceptarium.experiment import Experiment
from perceptarium.limits import MAX_ROWS, MAX_WINDOW
from perceptarium.network.evaluation import classes_of
from perceptarium.run import Run
from perceptarium.scene import Scene
from perceptarium.schema import Schema
from perceptarium.views.packing import bounded

FOLLOWS_TIME = True
FRESH_STEPS = 10_000
LONGEST = 1_000
RIVAL_EPOCHS = 200
MOST_FEATURES = 128
MOST_RIVAL_WORK = 10**9  # epochs × steps × weights


class Options(Schema):
    times: int = Field(
        10, ge=1, le=100, title="Times as long", json_schema_extra={"stops": [1, 2, 5, 10, 20]}
    )
    """How many times as long the fresh sequences are as those that it trains on."""
    rival_window: int = Field(
        4,
        ge=1,
        le=MAX_WINDOW,
        title="Rival's window",
        json_schema_extra={"stops": [1, 2, 3, 4, 6, 8, 10, 12, 14, 16, 20]},
    )
    """The window of a time-delay network that is trained on the same series for 200 epochs."""


class Score(Schema):
    """Accuracy in classification; in regression, the root of the mean squared miss."""

    by_step: list[float]
    overall: float
    weight_count: int


class Result(Schema):
    trained_length: int
    own: Score
    rival: Score


def fresh_sequences(experiment: Experiment, length: int) -> Sequences:
    """More of the same series, from a seed that the run has not seen."""
    data = experiment.patched({"data": {"length": length, "count": FRESH_STEPS}}).data
    assert isinstance(data, Series)
    return sequences_of(data, 1 + (experiment.seed if data.seed is None else data.seed))


def scorer(run: Run, fresh: Sequences) -> Callable[[], Score]:
    predictor = run.predictor
    features = predictor.features(fresh.windows(run.dataset.inputs.shape[1]))

    def score() -> Score:
        predictor.remember(features, fresh.x.shape[1])
        y, o = bounded(predictor.values(features, [(run.net.depth, 0)], scores=True))
        if run.dataset.classes:
            by_step = (classes_of(o[None]).reshape(fresh.r.shape) == fresh.r).mean(axis=0)
            overall = by_step.mean()
        else:
            squares = ((y.reshape(fresh.r.shape) - fresh.r) ** 2).mean(axis=0)
            by_step, overall = np.sqrt(squares), np.sqrt(squares.mean())
        return Score(by_step=by_step.tolist(), overall=overall, weight_count=predictor.weight_count)

    return score


def time_delay_rival(run: Run, window: int) -> Experiment:
    """The same hidden units, training and steps in each update, with a window for a memory."""
    points = min(run.points_per_update, MAX_ROWS)
    spec = run.experiment.model_dump()
    spec["data"]["window"], spec["training"]["batch_size"] = window, points
    spec["model"] |= {"kind": "network", "weights": None}
    spec["features"] |= {"terms": None, "degree": 1}
    return Experiment.model_validate(spec)


@lru_cache(maxsize=32)
def trained_score(described: str, length: int) -> Score:
    """Kept, since every frame of a run has the same rival."""
    experiment = Experiment.model_validate_json(described)
    run = Run(experiment, None)
    run.advance(run.updates_until(RIVAL_EPOCHS))
    return scorer(run, fresh_sequences(experiment, length))()


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    run, data = scene.run, scene.run.experiment.data
    scene.require(isinstance(data, Series) and data.values is None, "a built-in series")
    scene.require(run.predictor.context > 0, "a recurrent network")
    length = options.times * run.dataset.length
    scene.require(length <= LONGEST, f"data.length × times to be at most {LONGEST:,}")
    scene.require(len(run.predictor.terms) <= MOST_FEATURES, f"at most {MOST_FEATURES} features")
    per_step = 200 + (options.rival_window + 2) * run.predictor.context
    per_epoch = per_step * (len(run.examples.train) + 4 * run.updates_per_epoch)
    small = RIVAL_EPOCHS * per_epoch <= MOST_RIVAL_WORK
    scene.require(small, "fewer steps or units, to train its rival at once")
    rival = trained_score(time_delay_rival(run, options.rival_window).model_dump_json(), length)
    own = scorer(run, fresh_sequences(run.experiment, length))
    return lambda: Result(trained_length=run.dataset.length, own=own(), rival=rival)
