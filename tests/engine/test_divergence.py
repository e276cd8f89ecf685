import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptarium import train
from tests.engine.specs import FUNCTIONS, bare, flat, generated, through_json

VIEWS = {"grid": {"size": 5, "unit": (1, 0)}, "hidden": {"size": 3, "all_layers": True}}


def numbers_in(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple | np.ndarray):
        return [number for part in value for number in numbers_in(part)]
    return [value] if isinstance(value, float) else []


def test_a_diverged_run_keeps_the_last_weights_that_were_in_range():
    # With x = 0 and r = 0 each update multiplies the bias by 1 − η = −2, and 2⁹⁹ < 1e30 < 2¹⁰⁰.
    experiment = bare([[0]], [0], {"weights": [[[1, 0]]]}, "regression", learning_rate=3)
    result = train(experiment, epochs=1000)
    assert (result.status, result.state.updates) == ("diverged", 99)
    assert result.state.weights == result.frames[-1].weights == [[[-(2.0**99), 0]]]


@pytest.mark.parametrize("encoding", ["json", "packed"])
@given(
    name=st.sampled_from(["surface", "sine", "moons", "blobs"]),
    activation=st.sampled_from(sorted(FUNCTIONS.keys() - {"step"})),
    depth=st.sampled_from([0, 2, 8]),
    size=st.sampled_from([1, 1e10, 1e30]),
    rule=st.sampled_from(
        [{}, {"momentum": 0.99}, {"optimizer": "adam"}, {"adaptive": {"every": 1}}]
    ),
)
def test_no_answer_holds_nan_or_infinity(encoding, name, activation, depth, size, rule):
    model = {"hidden": [3] * depth, "activation": activation}
    experiment = generated(
        name, {"count": 20}, model=model, training=rule | {"learning_rate": 1e12}
    )
    state = train(experiment, epochs=0).state
    weights = [(size * np.sign(layer)).tolist() for layer in state.weights]
    tiny = {"mean": [0] * len(state.features), "scale": [size**-3] * len(state.features)}
    state = state.model_validate(dict(state) | {"weights": weights, "feature_scaling": tiny})

    result = train(experiment, state, epochs=5, frames=2, views=VIEWS | {"encoding": encoding})

    # JSON would show a NaN as null, so the numbers are checked before they are written.
    assert np.isfinite(numbers_in(result.model_dump())).all()
    assert np.abs(flat(result.state.weights)).max() <= 1e30
    assert through_json(result.state) == result.state


def test_a_diverged_run_goes_on_with_a_smaller_rate():
    experiment = generated("line", model={"hidden": []}, training={"learning_rate": 50})
    diverged = train(experiment, epochs=100)
    calmer = experiment.patched({"training": {"learning_rate": 0.1}})
    mended = train(calmer, diverged.state, epochs=1000)
    assert (diverged.status, mended.status) == ("diverged", "running")
    assert mended.frames[0].metrics.train_r2 > 0.9
