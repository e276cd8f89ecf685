import math

import numpy as np
import pytest

from perceptarium import InvalidInputError
from tests.engine.studies.recordings import study


@pytest.mark.parametrize(
    ("activation", "output"), [("step", 1), ("relu", 2), ("sigmoid", 1 / (1 + math.exp(-2)))]
)
def test_the_artificial_unit_weighs_the_rates(activation, output):
    # 10 ms × (15 mV × 0.2 a ms − 5 mV × 0.1 a ms) = 25 mV, which is 2 × 5 mV past the threshold.
    arrivals = [list(range(0, 100, 5)), list(range(0, 100, 10))]
    found = study("neuron", weights=[15, -5], arrivals=arrivals, activation=activation)
    assert (found.weighted_sum, found.output) == pytest.approx((2, output))


def test_the_simulated_rates_lie_on_the_drawn_curve():
    curves = study("neuron", refractory=5, time_constant=20).curves
    drives, rates = np.transpose(curves.simulated)
    assert rates == pytest.approx(np.interp(drives, curves.drives, curves.rates), rel=0.01)
    assert rates[-1] == pytest.approx(1000 / (5 + 20 * math.log(60 / 45)), rel=0.01)


def test_a_weight_with_no_arrivals_is_refused():
    with pytest.raises(InvalidInputError, match="arrivals for each weight"):
        study("neuron", weights=[1, 2], arrivals=[[5]])
