import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError
from scipy.special import expit

from tests.engine.studies.lone_unit import TENTHS, study

FORMULAS = {
    "sigmoid": expit,
    "tanh": np.tanh,
    "relu": lambda a: np.maximum(a, 0),
    "leaky_relu": lambda a: np.maximum(a, a / 100),
    "linear": lambda a: a,
    "step": lambda a: np.heaviside(a, 0),
}


def activation(**options):
    return study("activation", [0, 1, 1], options)


@given(st.sampled_from(list(FORMULAS)), st.floats(0.1, 20), TENTHS.filter(bool))
def test_values_match_the_formula_and_slopes_match_finite_differences(function, gain, a):
    found, g = activation(function=function, gain=gain, a=a), FORMULAS[function]
    slope = (g(gain * (a + 1e-6)) - g(gain * (a - 1e-6))) / 2e-6
    assert (found.value, found.slope) == pytest.approx((g(gain * a), slope), abs=1e-6)
    assert found.values == pytest.approx(g(gain * np.array(found.sums)))
    assert np.interp(a, [-6, 6], found.tangent) == pytest.approx(found.value, abs=1e-9)
    assert np.diff(found.tangent) / 12 == pytest.approx(slope, abs=1e-6)


def test_the_gap_from_the_step_closes_with_the_gain():
    assert [activation(gain=k).gap for k in (1, 10)] == pytest.approx(expit([-0.5, -5]))


@pytest.mark.parametrize("function", ["step", "relu"])
def test_at_zero_a_jump_or_corner_takes_its_left_side(function):
    found = activation(function=function)
    assert (found.value, found.slope) == (0, 0)


@pytest.mark.parametrize("options", [{"gain": 0}, {"a": 7}, {"function": "swish"}])
def test_options_out_of_range_are_refused(options):
    with pytest.raises(ValidationError, match=next(iter(options))):
        activation(**options)
