"""Every call that takes an experiment answers for a series, or refuses it by name."""

import pytest

from perceptarium import Studies
from tests.api.calls import PREDICT, TRAIN, assert_refused, post, request, succeed

VIEWS = {"grid": {"size": 3}, "hidden": {"size": 2, "all_layers": True}, "points": True}
SERIES = [
    {"name": "wave", "count": 30},
    {"name": "parity", "count": 40, "window": 2},
    {"values": [1e30, -1e30]},
]


def on_series(data, kind="recurrent", **fields):
    model = {"kind": kind, "hidden": [2]}
    return request({"kind": "series"} | data, {"model": model}, **fields)


@pytest.mark.parametrize("kind", ["network", "recurrent"])
@pytest.mark.parametrize("data", SERIES)
def test_every_call_and_study_answers_or_refuses(client, data, kind):
    body = on_series(data, kind)
    state = succeed(client, TRAIN, body | {"views": VIEWS | {"data": True}})["state"]
    rows = [[0.5] * data.get("window", 1)] * 3
    assert len(succeed(client, PREDICT, body | {"state": state, "inputs": rows})["outputs"]) == 3
    succeed(client, "/api/v1/race", body | {"rivals": [{}, {"training": {"batch_size": 1}}]})
    succeed(client, "/api/v1/seeds", body | {"seeds": [0], "epochs": 2})
    for name in Studies.model_fields:
        status, answer = post(client, TRAIN, body | {"studies": {name: {}}})
        assert status == 200 or (status == 422 and answer["faults"]), name


@pytest.mark.parametrize(
    ("data", "field", "cause"),
    [
        ({"values": []}, "experiment.data.values", "at least 2"),
        ({"window": 65}, "experiment.data.window", "64"),
        ({"count": 20_001}, "experiment.data.count", "20000"),
        ({"values": [1, 2], "targets": [0, 0.5]}, "experiment.data.targets[1]", "not a class"),
    ],
)
def test_a_bad_series_is_refused_by_its_field(client, data, field, cause):
    assert_refused(client, TRAIN, on_series(data), field, cause)


def test_the_weights_of_a_feedforward_network_do_not_pass_for_recurrent_ones(client):
    weights = succeed(client, TRAIN, on_series({}, "network"))["state"]["weights"]
    body = on_series({}, state={"weights": weights})
    assert_refused(client, TRAIN, body, "state.weights[0]", "of 4 numbers")


@pytest.mark.parametrize("limit", ["length", "count"])
def test_an_echo_must_arrive_within_its_sequence(client, limit):
    succeed(client, TRAIN, on_series({"name": "echo", "lag": 4, limit: 5}))
    late = on_series({"name": "echo", "lag": 5, limit: 5})
    assert_refused(client, TRAIN, late, "experiment.data", "lag 5 never arrives")
