"""try_seeds(experiment): the same experiment from many random starts, and how often it works."""

import time
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from perceptarium.checks import Check, look_up
from perceptarium.errors import InvalidInputError
from perceptarium.experiment import Experiment
from perceptarium.forks import on_same_data
from perceptarium.run import Run, Status
from perceptarium.schema import Schema, Seed
from perceptarium.state import Count, State
from perceptarium.training import UNLIMITED, Budget
from perceptarium.views.metrics import Metrics, Scorer

MAX_SEEDS = 100
MAX_SAMPLES = 200
GOOD_ENOUGH = {"accuracy": 0.95, "r2": 0.9}

Curve = Annotated[list[float | None], Field(max_length=MAX_SAMPLES + 1)]


class SeedRun(Schema):
    """One seed's run, as far as it has got."""

    seed: Seed
    finished: bool
    """It has trained for all the epochs, converged or diverged."""
    status: Status
    epoch: Count
    metrics: Metrics
    succeeded: bool | None = None
    """Null until it has finished. A run that diverged has failed."""
    errors: Curve
    """The training error at each of the answer's `epochs` that the run has reached."""
    scores: Curve
    """The same for the figure that `success` judges."""
    state: State | None = None
    """Only while it is unfinished."""


class SeedsRequest(Schema):
    """An experiment, and the seeds to try it with. Any `model.weights` are left out."""

    experiment: Experiment
    seeds: list[Seed] = Field(list(range(20)), min_length=1, max_length=MAX_SEEDS)
    epochs: int = Field(200, ge=1, le=10**9)
    """How long each run is."""
    samples: int = Field(40, ge=1, le=MAX_SAMPLES)
    """Points on each curve after its start; at most one for each epoch."""
    success: Check | None = None
    """A check on a run's last `metrics`. By default an accuracy of 0.95 or an R² of 0.9."""
    runs: list[SeedRun] = Field([], max_length=MAX_SEEDS)
    """From an earlier answer, to go on, or to judge the same runs by another threshold."""


class Summary(Schema):
    successes: int
    success_rate: float
    quartiles: list[float] | None
    """The least, the three quartiles and the greatest of the last scores, divergences apart."""


class SeedsResult(Schema):
    success: Check
    """The criterion that was applied."""
    epochs: list[int]
    """Where the curves are sampled."""
    runs: list[SeedRun]
    """Those begun, in the order of the seeds."""
    summary: Summary | None
    """Null until every seed has finished."""


def try_seeds(experiment: Experiment, **more: Any) -> SeedsResult:
    """`more` may give `seeds`, `epochs`, `samples` and `success`.

    Each run is, to the last bit, the plain run of the experiment with that seed.
    """
    return answer_seeds(SeedsRequest.model_validate({"experiment": experiment} | more))


def answer_seeds(request: SeedsRequest, budget: Budget = UNLIMITED) -> SeedsResult:
    deadline = time.monotonic() + budget.seconds
    check_earlier_runs(request)
    count = min(request.samples, request.epochs)
    epochs = [request.epochs * sample // count for sample in range(count + 1)]
    success = criterion(request, budget)

    runs: list[SeedRun] = []
    out_of_time = False
    for index, seed in enumerate(request.seeds):
        run = request.runs[index] if index < len(request.runs) else None
        if not (out_of_time or (run and run.finished)):
            run = follow(seeded(request, seed, run), run, epochs, success.of, deadline)
            out_of_time = time.monotonic() > deadline
        if run is None:
            break
        passed = run.status != "diverged" and success.holds(figure(run.metrics, success.of))
        runs.append(run.model_copy(update={"succeeded": passed if run.finished else None}))
    whole = len(runs) == len(request.seeds) and all(run.finished for run in runs)
    summary = summarise(runs, success.of) if whole else None
    return SeedsResult(success=success, epochs=epochs, runs=runs, summary=summary)


def check_earlier_runs(request: SeedsRequest) -> None:
    if [run.seed for run in request.runs] != request.seeds[: len(request.runs)]:
        raise InvalidInputError("runs", "they must be the first of the seeds, in the same order")
    for index, run in enumerate(request.runs):
        if not (run.finished or run.state):
            raise InvalidInputError(f"runs[{index}].state", "an unfinished run needs it to go on")
        at_the_end = run.epoch == request.epochs
        if run.epoch > request.epochs or (run.status == "running" and run.finished != at_the_end):
            raise InvalidInputError(f"runs[{index}]", "it was made for another number of epochs")


def seeded(request: SeedsRequest, seed: int, earlier: SeedRun | None = None) -> Run:
    experiment = on_same_data(request.experiment, {"seed": seed, "model": {"weights": None}})
    return Run(experiment, earlier.state if earlier else None)


def criterion(request: SeedsRequest, budget: Budget) -> Check:
    """What counts as success, once the experiment is known to be one that can be tried."""
    run = seeded(request, request.seeds[0])
    if not len(run.order):
        raise InvalidInputError("experiment.data", "there are no training points to learn from")
    run.check_trainable(run.updates_until(request.epochs))
    places = len(run.dataset.inputs) + 3 * run.points_per_update
    budget.check_work("experiment", places * run.predictor.weight_count)
    parts = ["test", "train"] if run.dataset.test.any() else ["train"]
    fit = "accuracy" if run.dataset.classes else "r2"
    known = [f"metrics.{part}_{name}" for part in parts for name in (fit, "error")]
    success = request.success or Check(of=known[0], at_least=GOOD_ENOUGH[fit])
    if success.of not in known:
        raise InvalidInputError("success.of", f"for this experiment choose from {', '.join(known)}")
    return success


def figure(metrics: Metrics, path: str) -> float | None:
    found: float | None = look_up({"metrics": metrics}, path)
    return found


def follow(
    run: Run, earlier: SeedRun | None, epochs: list[int], judged: str, deadline: float
) -> SeedRun:
    """Train on to the last of `epochs`, or until the deadline, sampling the curves on the way."""
    errors, scores = ([*earlier.errors], [*earlier.scores]) if earlier else ([], [])
    scorer = Scorer(run)
    for epoch in epochs[len(errors) :]:
        run.check_trainable(run.updates_until(epoch))
        run.advance(run.updates_until(epoch), deadline)
        if run.progress.epoch < epoch and run.status != "converged":
            break
        metrics = scorer.metrics()
        # A perceptron that has converged stays as it is, so its curves run on level.
        samples = len(epochs) - len(errors) if run.status == "converged" else 1
        errors += [metrics.train_error] * samples
        scores += [figure(metrics, judged)] * samples
        if run.status == "converged" or time.monotonic() > deadline:
            break
    finished = len(errors) >= len(epochs) or run.status == "diverged"
    return SeedRun(
        seed=run.experiment.seed,
        finished=finished,
        status=run.status,
        epoch=run.progress.epoch,
        metrics=scorer.metrics(),
        errors=errors,
        scores=scores,
        state=None if finished else run.state(),
    )


def summarise(runs: list[SeedRun], judged: str) -> Summary:
    successes = sum(bool(run.succeeded) for run in runs)
    ends = [figure(run.metrics, judged) for run in runs if run.status != "diverged"]
    # Halved, so that the gap between two scores cannot overflow.
    halves = [score / 2 for score in ends if score is not None]
    quartiles = (2 * np.quantile(halves, np.linspace(0, 1, 5))).tolist() if halves else None
    return Summary(successes=successes, success_rate=successes / len(runs), quartiles=quartiles)
