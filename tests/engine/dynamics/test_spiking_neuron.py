import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptarium import stimulate


@settings(max_examples=40)
@given(st.floats(15.1, 200), st.floats(2, 30), st.integers(0, 5))
def test_the_rate_under_a_constant_drive_matches_the_closed_form(drive, tau, refractory):
    cell = {"drive": drive, "time_constant": tau, "refractory": refractory}
    firing = stimulate(**cell, duration=400, time_step=0.01)
    interval = refractory - tau * math.log(1 - 15 / drive)
    assert 1000 / firing.rate == pytest.approx(interval, abs=0.0101)
    assert firing.steady_rate == pytest.approx(1000 / interval)


@pytest.mark.parametrize("drive", [-20, 0, 15])
def test_it_never_fires_up_to_the_threshold_drive(drive):
    firing = stimulate(drive=drive, duration=2000)
    assert (firing.spikes, firing.rate, firing.steady_rate) == ([], 0, 0)
    assert firing.potentials[100] == pytest.approx(drive * (1 - 1 / math.e))


def test_spikes_add_with_their_signs_and_leak_away():
    synapses = [{"weight": 8, "spikes": [0, 1e300]}, {"weight": -3, "spikes": [10, 10]}]
    potentials = stimulate(synapses=synapses, duration=20, time_step=10).potentials
    assert potentials == pytest.approx([8, 8 / math.e - 6, (8 / math.e - 6) / math.e])


def test_a_spike_in_the_refractory_period_is_lost():
    assert stimulate(synapses=[{"weight": 20, "spikes": [5, 6, 8]}]).spikes == [5, 8]


def test_many_small_spikes_act_as_their_mean_drive():
    firing = stimulate(synapses=[{"weight": 0.3, "spikes": [t / 10 for t in range(1000)]}])
    assert firing.mean_drive == pytest.approx(30)
    assert firing.rate == pytest.approx(firing.steady_rate, rel=0.02)
