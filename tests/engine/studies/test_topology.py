import pytest
from pydantic import ValidationError

from tests.engine.studies.recordings import study


def test_inhibition_cancels_excitation_that_arrives_with_it():
    found = study("topology", units=4, connections=["A+B", "A+C", "B+D", "C-D"])
    assert (found.reached, found.active) == ([False, True, True, False], [1, 2, 0, 0])


def test_an_oscillation_is_recorded_for_several_laps():
    found = study("topology", units=3, connections=["A+B", "B+C", "C+B"])
    assert found.states == [[1, 0, 0]] + [[0, 1, 0], [0, 0, 1]] * 6


def test_units_beyond_the_count_are_ignored():
    found = study("topology", units=2, connections=["A+B", "B+H", "H+A"], start=["A", "H"])
    assert (found.connections, found.topology) == (1, "feedforward")


@pytest.mark.parametrize("connection", ["AB", "A+Z", "A*B", "A+B\n"])
def test_what_is_not_a_connection_is_refused(connection):
    with pytest.raises(ValidationError, match="connections"):
        study("topology", connections=[connection])
