import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptarium import Experiment, InvalidInputError, train

SINE = Experiment(data={"kind": "generated", "name": "sine"}, model={"hidden": [2]})


def study(experiment, epochs=0):
    views = {"bounds": [[-1, 1]]}
    result = train(experiment, epochs=epochs, views=views, studies={"contributions": {}})
    return result.frames[0].studies.contributions


def test_the_three_stages_match_the_formulas():
    model = {"activation": "sigmoid", "weights": [[[1, 4], [-2, 3]], [[0.5, 2, -3]]]}
    found = study(SINE.patched({"features": {"scaling": "none"}, "model": model}))
    x = np.linspace(-1, 1, 121)
    sums = np.array([1 + 4 * x, -2 + 3 * x])
    z = 1 / (1 + np.exp(-sums))
    assert found.sums == pytest.approx(sums)
    assert found.outputs == pytest.approx(z)
    assert found.shares == pytest.approx(z * [[2], [-3]])
    assert found.fit == pytest.approx(0.5 + 2 * z[0] - 3 * z[1])


@settings(max_examples=20)
@given(st.integers(1, 12), st.sampled_from(["sigmoid", "tanh", "relu"]), st.integers(0, 99))
def test_the_shares_and_bias_add_up_to_the_fit_even_with_scaling(units, activation, seed):
    model = {"hidden": [units], "activation": activation}
    found = study(SINE.patched({"model": model, "seed": seed}), epochs=2)
    assert found.shares.sum(axis=0) + found.bias == pytest.approx(found.fit)


@pytest.mark.parametrize(
    ("patch", "cause"),
    [
        ({"model": {"hidden": []}}, "one hidden layer"),
        ({"model": {"hidden": [2, 2]}}, "one hidden layer"),
        ({"data": {"name": "surface"}}, "one input"),
        ({"data": {"name": "xor"}, "task": "classification"}, "regression"),
    ],
)
def test_other_networks_are_refused(patch, cause):
    with pytest.raises(InvalidInputError, match=cause):
        study(SINE.patched(patch))
