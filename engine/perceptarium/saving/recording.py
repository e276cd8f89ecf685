"""Training on from a saved moment, keeping the curves as the page's timeline does."""

import math
import time
from collections.abc import Callable

from perceptarium.run import Run
from perceptarium.saving.format import Resume, Saved, TimelinePoint
from perceptarium.training import TrainRequest, plan_stops
from perceptarium.views.metrics import Metrics, Scorer

NEW_POINTS, MOST_POINTS = 128, 300
MOST_WEIGHTS = 50_000  # over all the points that can be rewound to
REPORT_SECONDS, MEASURE_SECONDS = 0.1, 1

Report = Callable[[float, Metrics], bool]


def train_saved(saved: Saved, epochs: int, report: Report = lambda *_: True) -> Saved:
    """Train for more epochs. `report(epochs done, latest metrics)` stops it by returning False."""
    experiment = saved.experiment
    run = Run(experiment, saved.state, reshape=True)
    stops = plan_stops(run, TrainRequest(experiment=experiment, epochs=epochs, frames=NEW_POINTS))
    if stops[-1]:
        run.check_trainable(stops[-1])
    scorer, start = Scorer(run), run.progress.updates
    resume_every = 2 ** math.ceil(
        math.log2(max(1, len(stops) * run.predictor.weight_count / MOST_WEIGHTS))
    )
    # Training on from a moment that was rewound to drops what came after it.
    points = [point for point in saved.moments if point.updates < start]

    def record() -> None:
        tick, resume = len(points), None
        if tick % resume_every == 0:
            resume = Resume(state=run.state(), model=experiment.model, features=experiment.features)
        epoch = run.progress.epoch + run.progress.position / max(1, len(run.order))
        updates, metrics = run.progress.updates, scorer.metrics()
        points.append(
            TimelinePoint(tick=tick, updates=updates, epoch=epoch, metrics=metrics, resume=resume)
        )

    record()
    going, latest, measured = True, points[-1].metrics, time.monotonic()
    for stop in stops:
        while going and run.status == "running" and run.progress.updates < start + stop:
            run.advance(start + stop - run.progress.updates, time.monotonic() + REPORT_SECONDS)
            if time.monotonic() > measured + MEASURE_SECONDS:
                latest, measured = scorer.metrics(), time.monotonic()
            going = report(epochs * (run.progress.updates - start) / stops[-1], latest)
        if run.progress.updates > points[-1].updates:
            record()
            latest = points[-1].metrics

    state = run.state()
    last = Resume(state=state, model=experiment.model, features=experiment.features)
    points[-1] = points[-1].model_copy(update={"resume": last})
    while len(points) > MOST_POINTS:
        points = [*points[:-1:2], points[-1]]
    moments = [point.model_copy(update={"tick": tick}) for tick, point in enumerate(points)]
    return saved.model_copy(
        update={"state": state, "status": run.status, "moments": moments, "race": None}
    )
