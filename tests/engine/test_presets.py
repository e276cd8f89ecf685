"""Every preset learns its data set within 1,000 epochs, for at least 19 of 20 seeds."""

import math

import numpy as np
import pytest

from perceptarium import PRESETS, predict, train
from perceptarium.data.generators import GENERATORS
from perceptarium.data.measured import MEASURED
from tests.engine.specs import data_of, points

# Two Gaussians of deviation 1.4, each 2 from the best line, allow Φ(2 / 1.4) = 92.3% at most.
BEST_OVERLAPPING = 0.5 * (1 + math.erf(2 / 1.4 / math.sqrt(2)))


def is_learnt(name, seed):
    """Judged on 2,000 fresh points, since a preset's own test points are too few to judge by."""
    experiment = PRESETS[name].experiment.patched({"seed": seed})
    if name == "empty":
        # Points such as a student would draw: the circles, shrunk to fit the canvas.
        drawn = data_of(PRESETS["circles"].experiment.patched({"seed": seed}))
        canvas = experiment.patched({"data": points(np.divide(drawn.inputs, 3), drawn.targets)})
        return train(canvas, epochs=1000).frames[0].metrics.test_accuracy >= 0.95
    result = train(experiment, epochs=1000)
    if name in MEASURED:
        # There are no fresh points here, and two of the irises' species overlap.
        return result.frames[0].metrics.test_accuracy >= 0.89
    fresh = data_of(experiment.patched({"data": {"count": 2000, "seed": 1000 + seed}}))
    answer = predict(experiment, result.state, inputs=fresh.inputs)
    if experiment.task == "regression":
        # No fit can do better than the noise.
        residuals = np.ravel(answer.outputs) - fresh.targets
        return np.sqrt(np.mean(residuals**2)) <= 1.5 * experiment.data.noise
    if experiment.model.kind == "perceptron" and result.status != "converged":
        return False
    # The other sets' classes do not touch. On a gate, 97% means all four corners.
    needed = BEST_OVERLAPPING - 0.03 if name == "overlapping" else 0.97
    return np.equal(answer.labels, fresh.targets).mean() >= needed


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_learns_its_data_set(name):
    failed = [seed for seed in range(20) if not is_learnt(name, seed)]
    assert len(failed) <= 1


def test_every_data_set_has_a_preset():
    assert {preset.experiment.data.name for preset in PRESETS.values()} == {*GENERATORS, *MEASURED}
