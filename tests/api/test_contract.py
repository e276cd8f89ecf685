"""The names and meanings that other programs rely on."""

import numpy as np
import pytest

import perceptarium
from tests.api.calls import PREDICT, TRAIN, points, request, succeed

CORNERS = [[0, 0], [0, 1], [1, 0], [1, 1]]
WEIGHTS = [[[-2.5, 5, 5], [7.5, -5, -5]], [[-7.5, 5, 5]]]
SPEC = {
    "version": 1,
    "task": "classification",
    "data": points(CORNERS, [0, 1, 1, 0]),
    "test_fraction": 0,
    "features": {"scaling": "none"},
    "model": {
        "kind": "network",
        "hidden": [2],
        "activation": "sigmoid",
        "loss": "cross_entropy",
        "weights": WEIGHTS,
    },
    "training": {
        "optimizer": "sgd",
        "learning_rate": 0.5,
        "momentum": 0,
        "batch_size": 1,
        "reduction": "mean",
        "shuffle": False,
    },
    "seed": 0,
}


def test_predict_without_a_state_uses_the_given_weights(client):
    answer = succeed(client, PREDICT, {"experiment": SPEC, "inputs": CORNERS})
    assert np.round(answer["outputs"], 3).tolist() == [[0.107], [0.851], [0.851], [0.107]]
    assert answer["labels"] == [0, 1, 1, 0]


def test_one_update_is_backpropagation_by_hand(client):
    # For x = 00 and r = 0: Δv = η (r − y) z and Δw_h0 = η (r − y) v_h z_h (1 − z_h).
    z = 1 / (1 + np.exp([2.5, -7.5]))
    y = 1 / (1 + np.exp(7.5 - 5 * z.sum()))
    w, v = (np.array(layer) for layer in WEIGHTS)
    w[:, 0] -= 0.5 * y * 5 * z * (1 - z)
    v -= 0.5 * y * np.array([1, *z])
    state = succeed(client, TRAIN, {"experiment": SPEC, "updates": 1})["state"]
    assert (state["epoch"], state["updates"]) == (0, 1)
    assert state["weights"] == [[pytest.approx(row) for row in layer.tolist()] for layer in (w, v)]


def test_frames_hold_the_weights_metrics_and_views(client):
    views = {"grid": {"size": 64}, "hidden": {"size": 16}}
    answer = succeed(client, TRAIN, {"experiment": SPEC, "epochs": 10, "frames": 2, "views": views})
    frame = answer["frames"][-1]
    assert (answer["status"], [f["epoch"] for f in answer["frames"]]) == ("running", [5, 10])
    assert frame["weights"] == answer["state"]["weights"]
    assert frame["metrics"]["train_error"] < 0.137  # the mean of −log 0.893 and −log 0.851
    assert frame["metrics"]["train_accuracy"] == 1
    assert frame["metrics"]["test_error"] is frame["metrics"]["test_accuracy"] is None
    assert np.shape(frame["grid"]["outputs"]) == (1, 64, 64)
    assert np.shape(frame["hidden"]) == (1, 2, 16, 16)


def test_the_packed_encoding_is_far_smaller(client):
    plain, packed = (
        client.post(TRAIN, json=request(views={"grid": {}, "encoding": encoding}))
        for encoding in ("json", "packed")
    )
    assert packed.json()["frames"][0]["grid"]["outputs"]["shape"] == [1, 64, 64]
    assert len(packed.content) < len(plain.content) / 4


def test_many_requests_equal_one_python_call(client):
    spec, state = SPEC | {"training": {"optimizer": "adam", "batch_size": 3}}, None
    for amount in ({"updates": 3}, {"epochs": 0}, {"epochs": 999}):
        state = succeed(client, TRAIN, {"experiment": spec, "state": state} | amount)["state"]
    result = perceptarium.train(perceptarium.Experiment.model_validate(spec), epochs=1000)
    assert (state["epoch"], state["weights"]) == (1000, result.state.weights)


def test_regression_answers_in_the_users_units(client):
    data = points([[1000], [2000], [3000]], [[5e6, 1], [7e6, 0], [9e6, -1]])
    body = request(data, {"task": "regression", "model": {"hidden": []}})
    state = succeed(client, TRAIN, body | {"epochs": 2000})["state"]
    answer = succeed(client, PREDICT, body | {"state": state, "inputs": [[4000]]})
    assert (answer["outputs"], answer["labels"]) == ([pytest.approx([11e6, -2])], None)


def test_a_diverged_run_answers_with_a_state_that_is_accepted_again(client):
    settings = {"model": {"activation": "linear"}, "training": {"learning_rate": 1000}}
    body = request({"kind": "generated", "name": "surface"}, settings, views={"grid": {}})
    first = succeed(client, TRAIN, body)
    assert first["status"] == "diverged"
    assert np.isfinite(np.array(first["frames"][0]["grid"]["outputs"], dtype=float)).all()
    assert succeed(client, TRAIN, body | {"state": first["state"]}) == first


def test_no_inputs_give_no_outputs(client):
    assert succeed(client, PREDICT, request(inputs=[]))["outputs"] == []
