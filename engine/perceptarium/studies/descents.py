"""The run and its rivals, played from their common start and recorded at every update."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pydantic import Field

from perceptarium.arrays import Floats
from perceptarium.experiment import Experiment
from perceptarium.forks import varied
from perceptarium.replays import pass_work, require_replayable
from perceptarium.run import Run
from perceptarium.scene import Scene
from perceptarium.schema import Schema
from perceptarium.studies.error_surface import Place, index_of
from perceptarium.views.packing import bounded

MOST_WORK = 200_000_000
# Lanes run on for this many updates, so that one which bounces about cannot finish by luck.
OVERRUN = 20

Pair = tuple[float, float]


class Rival(Schema):
    """It keeps its rate fixed. A setting that is left out is the run's own."""

    learning_rate: float | None = Field(None, gt=0, le=1e12)
    momentum: float | None = Field(None, ge=0, lt=1)


class Options(Schema):
    rivals: list[Rival] = Field([], max_length=3)
    places: tuple[Place, Place] = ((1, 0, 0), (1, 0, 1))
    """The two weights to follow, each as (layer from 1, unit, column). Column 0 is the bias."""
    length: int = Field(150, ge=1, le=1000)
    """The updates in the race."""
    finish: float = Field(0.001, ge=0)
    """A lane has finished once its error is at or below this for good: to the end, and 20 more."""
    whole: bool = Field(False, title="Show the whole race")
    """Shows every update at once, in place of those that the run has made so far."""


class Lane(Schema):
    """The lists have an entry for the start, and one after each update."""

    path: list[Pair]
    errors: list[float]
    rates: list[float]
    """The η that the next update will use."""
    error: float
    """The last of the errors."""
    finished: int | None
    """The update at which it finished, once it has."""
    diverged: bool


class Step(Schema):
    """The run's next update of the two weights: `change` = `push` + `carry`."""

    push: Pair
    """−η ∂E/∂w, with plain gradient descent."""
    carry: Pair
    """α times the previous change."""
    change: Pair


class Adapting(Schema):
    """The adaptive rule's decisions so far. Each pair is before and after the latest one."""

    rises: list[int]
    """The updates after which the error had fallen, so that a was added."""
    cuts: list[int]
    errors: Pair
    rates: Pair


class Result(Schema):
    shown: int
    """How many updates of the race the rest describes."""
    lanes: list[Lane]
    """The run itself, and then its rivals."""
    winner: int | None
    """The lane that finished first; in a tie, the last of them."""
    step: Step | None
    """Null once the run has diverged."""
    adapting: Adapting | None
    """Null with a fixed rate."""


class Record(NamedTuple):
    path: Floats
    errors: Floats
    rates: Floats


@lru_cache(maxsize=64)
def descend(experiment: str, pair: tuple[int, ...], length: int) -> Record:
    """The record stops short if the run diverges."""
    run = Run(Experiment.model_validate_json(experiment), None)
    weights, rows = run.net.weights, []
    for _ in range(length + 1):
        rows.append((weights[pair[0]], weights[pair[1]], run.training_error(), run.progress.rate))
        run.advance(1)
        if run.status == "diverged":
            break
    table = np.array(rows)
    return Record(table[:, :2], bounded(np.nan_to_num(table[:, 2], nan=np.inf)), table[:, 3])


def lane_of(record: Record, shown: int, options: Options) -> Lane:
    path, errors, rates = (column[: shown + 1].tolist() for column in record)
    complete = len(record.errors) > options.length + OVERRUN
    finished = 1 + np.flatnonzero(record.errors > options.finish).max(initial=-1)
    return Lane(
        path=path,
        errors=errors,
        rates=rates,
        error=errors[-1],
        finished=finished if complete and finished <= shown else None,
        diverged=len(errors) <= shown,
    )


def next_step(path: Floats, shown: int, alpha: float) -> Step | None:
    if shown + 1 >= len(path):
        return None
    change = path[shown + 1] - path[shown]
    carry = alpha * (path[shown] - path[max(shown - 1, 0)])
    return Step(push=(change - carry).tolist(), carry=carry.tolist(), change=change.tolist())


def decisions(lane: Lane, gap: int) -> Adapting:
    """The rule looks at the error once in every `gap` updates."""
    errors, rates = lane.errors, lane.rates
    checks = range(gap, len(errors), gap)
    latest = checks[-1] if checks else 0
    before = max(latest - gap, 0)
    return Adapting(
        rises=[t for t in checks if errors[t] < errors[t - gap]],
        cuts=[t for t in checks if errors[t] >= errors[t - gap]],
        errors=(errors[before], errors[latest]),
        rates=(rates[before], rates[latest]),
    )


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    run, length = scene.run, options.length
    require_replayable(scene)
    work = (1 + len(options.rivals)) * (length + OVERRUN) * pass_work(scene)
    scene.require(work <= MOST_WORK, "a shorter race, fewer points or a smaller network")
    pair = tuple(index_of(scene, place) for place in options.places)
    experiments = [run.experiment]
    for index, rival in enumerate(options.rivals):
        change = {"training": rival.model_dump(exclude_none=True) | {"adaptive": None}}
        experiments.append(varied(run.experiment, change, f"studies.descents.rivals[{index}]"))
    records = [descend(one.model_dump_json(), pair, length + OVERRUN) for one in experiments]
    gap = run.rule.adapt_every * run.updates_per_epoch

    def find() -> Result:
        shown = length if options.whole else min(run.progress.updates, length)
        lanes = [lane_of(record, shown, options) for record in records]
        times = {i: lane.finished for i, lane in enumerate(lanes) if lane.finished is not None}
        return Result(
            shown=shown,
            lanes=lanes,
            winner=min(reversed(times), key=times.__getitem__, default=None),
            step=next_step(records[0].path, shown, run.rule.momentum),
            adapting=decisions(lanes[0], gap) if gap else None,
        )

    return find
