import numpy as np
import pytest

from perceptarium import train
from tests.engine.specs import flat, generated

GLOROT, HE = 2 / (100 + 200), 2 / 100  # the variances for 100 inputs and 200 units


def start(seed=0, **model):
    experiment = generated("xor", model={"hidden": [100, 200]} | model, seed=seed)
    return train(experiment, epochs=0).state.weights


@pytest.mark.parametrize(
    ("model", "variance"),
    [
        ({"activation": "tanh"}, GLOROT),
        ({"activation": "sigmoid"}, GLOROT),
        ({"activation": "relu"}, HE),
        ({"activation": "leaky_relu"}, HE),
        ({"activation": "relu", "start": "glorot"}, GLOROT),
        ({"activation": "tanh", "start": "he"}, HE),
        ({"start": "uniform", "start_range": 0.6}, 0.12),
        ({"start": "zeros"}, 0),
    ],
)
def test_weights_are_drawn_uniformly_with_the_variance_of_their_start(model, variance):
    weights = np.array(start(**model)[1])
    assert np.mean(weights**2) == pytest.approx(variance, rel=0.03)
    assert [-weights.min(), weights.max()] == pytest.approx([np.sqrt(3 * variance)] * 2, rel=0.01)


def test_the_seed_decides_the_start():
    assert start(seed=1) == start(seed=1)
    assert (flat(start(seed=1)) != flat(start(seed=2))).all()
