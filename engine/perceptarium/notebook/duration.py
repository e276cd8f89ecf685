"""How long to train when nobody says."""

import math

import numpy as np

from perceptarium.data.sources import Points
from perceptarium.experiment import Experiment
from perceptarium.run import Run
from perceptarium.views.metrics import Scorer

FEWEST_ROWS_TO_REHEARSE = 40
MOST_EPOCHS = 2_000
MOST_WORK = 3e9  # points times weights: a few seconds
LOOKS = 60


def useful_epochs(experiment: Experiment) -> int:
    """Rehearse with a fifth of the training rows set aside, and see when they are best predicted.

    The test rows play no part, so their figures stay honest.
    """
    run = Run(experiment, None)
    rows = run.examples.train
    work = max(1, len(rows)) * (100 + run.predictor.weight_count)
    most = int(np.clip(MOST_WORK / work, 3, MOST_EPOCHS))
    if len(rows) < FEWEST_ROWS_TO_REHEARSE or experiment.model.kind == "perceptron":
        return min(most, MOST_EPOCHS // 2)
    run.check_trainable(1)
    points = Points.model_construct(
        inputs=run.dataset.inputs[rows].tolist(),
        targets=run.dataset.targets[rows].tolist(),
        classes=run.dataset.classes,
    )
    rehearsal = Run(experiment.model_copy(update={"data": points, "test_fraction": 0.2}), None)
    scorer, errors = Scorer(rehearsal), {}
    for epoch in np.unique(np.geomspace(1, most, LOOKS).round().astype(int)).tolist():
        rehearsal.advance(rehearsal.updates_until(epoch))
        error = scorer.measure(scorer.parts[1])[0]
        errors[epoch] = math.inf if error is None else error
    # Where the curve is flat, the longer run has made the fuller use of its rows.
    return int(
        max(epoch for epoch in errors if errors[epoch] <= 1.02 * min(errors.values()) + 1e-9)
    )
