"""Bad input is refused with the field and the cause, and never breaks the server."""

import json
from functools import reduce
from itertools import product
from operator import getitem

import pytest

from tests.api.calls import PREDICT, TRAIN, XOR, assert_refused, points, post, request, succeed

DATA, MODEL = "experiment.data", "experiment.model"
UNIT = [[[0, 0, 0]]]


def with_input(text):
    return json.dumps(request(points([[0], ["HERE"]], [0, 1]))).replace('"HERE"', text)


def with_settings(**experiment):
    return request(experiment=experiment)


def with_state(**state):
    experiment = {"model": {"hidden": []}, "training": {"optimizer": "adam"}}
    return request(experiment=experiment, state={"weights": UNIT} | state)


def with_memory(values):
    return with_state(memory={"optimizer": "adam", "steps": 1, "values": values})


CASES = [
    ("", "body", "Invalid JSON"),
    ("epochs=3", "body", "Invalid JSON"),
    (b'{"\xff": 1}', "body", "Invalid JSON"),
    ("[" * 5000, "body", "Invalid JSON"),
    ("[]", "body", "object"),
    ({}, "experiment", "required"),
    (with_input("NaN"), f"{DATA}.inputs[1][0]", "finite"),
    (with_input("-Infinity"), f"{DATA}.inputs[1][0]", "finite"),
    (with_input("1e999"), f"{DATA}.inputs[1][0]", "finite"),
    (with_input("1e31"), f"{DATA}.inputs[1][0]", "1e30"),
    (with_input('"cat"'), f"{DATA}.inputs[1][0]", "number"),
    (with_input("1, 2"), f"{DATA}.inputs", "row 1 has length 2, but row 0 has length 1"),
    (request(points([[0], [1]], [0])), DATA, "inputs has 2 rows, but targets has 1"),
    (request(points([[0], [1]], [0, 0.5])), f"{DATA}.targets[1]", "set task to regression"),
    (request(points([[0], [1]], [-1, 1])), f"{DATA}.targets[0]", "-1 is not a class"),
    (request(points([[0], [1]], [0, [1]])), f"{DATA}.targets", "every target"),
    (request({"name": "xor"}), DATA, '"points" or "generated"'),
    (request(XOR | {"name": "spirals"}), f"{DATA}.name", "choose from and, or"),
    (request(XOR | {"classes": 3}), DATA, "classes cannot be set"),
    (request(epoch=3), "epoch", "no such field"),
    (request(epochs=-1), "epochs", "greater than or equal to 0"),
    (request(epochs=1, updates=1), "body", "epochs or updates"),
    (with_settings(model={"layers": [2]}), f"{MODEL}.layers", "no such field"),
    (with_settings(model={"activation": "step"}), f"{MODEL}.activation", "derivative is zero"),
    (with_settings(model={"activation": "swish"}), f"{MODEL}.activation", "'tanh'"),
    (with_settings(model={"weights": [[[1, 2]]]}), f"{MODEL}.weights[0]", "of 3 numbers"),
    (with_settings(task="regression"), "experiment", "task must be classification"),
    (with_settings(features={"terms": ["tan(x1)"]}), "experiment.features.terms", "not a term"),
    (with_settings(features={"terms": ["x3"]}), "experiment.features.terms", "needs input 3"),
    (with_settings(training={"learning_rate": 0}), "experiment.training.learning_rate", "than 0"),
    (with_settings(model={"kind": "perceptron"}, training={"l2": 1}), "experiment", "training.l2"),
    (with_state(weights=UNIT * 2), "state.weights", "1 layers of weights, not 2"),
    (with_state(weights=[[[0, 0]]]), "state.weights[0]", "of 3 numbers"),
    (with_state(weights=[[[0, float("nan"), 0]]]), "state.weights[0][0][1]", "finite"),
    (with_state(features=["x2", "x1"]), "state.features", "set reshape"),
    (with_state(feature_scaling={"mean": [0], "scale": [1]}), "state.feature_scaling", "each"),
    (with_state(updates=10**15), "state", "counters"),
    (with_memory("not base64 é"), "state.memory", "damaged"),
    (with_memory("AAAAAAAAAAA="), "state.memory", "another network"),
    (with_memory("/" * 64), "state.memory", "damaged"),
    (request(views={"axes": [0, 2], "grid": {}}), "views.axes", "0 to 1"),
    (request(views={"bounds": [[1, 0], [0, 1]]}), "views.bounds", "below"),
    (request(views={"bounds": [[0, 1]], "grid": {}}), "views.bounds", "2 plotted"),
    (request(views={"grid": {"unit": [1, 8]}}), "views.grid.unit", "no such unit"),
]


@pytest.mark.parametrize(("body", "field", "cause"), CASES, ids=[case[1] for case in CASES])
def test_train_names_the_field_and_the_cause(client, body, field, cause):
    assert_refused(client, TRAIN, body, field, cause)


def test_predict_names_the_row_of_the_wrong_length(client):
    assert_refused(client, PREDICT, request(inputs=[[0, 1], [1]]), "inputs[1]", "this row has 1")


def test_predict_refuses_outputs_that_overflow(client):
    model = {"activation": "linear", "weights": [[[0, 1e30]]] * 9}
    experiment = {"model": model, "features": {"terms": ["x1^3"], "scaling": "none"}}
    body = request(experiment=experiment, inputs=[[1e30, 0]])
    assert_refused(client, PREDICT, body, "inputs", "overflow")


def test_a_state_at_the_counters_limit_can_be_looked_at(client):
    body = with_state(epoch=10**15, position=4) | {"epochs": 0}
    assert succeed(client, TRAIN, body)["state"]["epoch"] == 10**15


def paths_in(value, path=()):
    keys = {dict: list, list: lambda items: range(len(items))}.get(type(value), lambda _: ())(value)
    return [path] + [found for key in keys for found in paths_in(value[key], (*path, key))]


@pytest.mark.parametrize("task", ["classification", "regression"])
def test_any_one_odd_value_gets_an_answer_or_a_refusal(client, task):
    experiment = {
        "task": task,
        "test_fraction": 0.5,
        "features": {"terms": ["x1", "x2^2"], "degree": 1, "scaling": "standard"},
        "model": {"kind": "network", "hidden": [1], "activation": "relu"},
        "training": {"optimizer": "adam", "batch_size": 2, "l1": 0, "adaptive": {"every": 1}},
    }
    views = {"grid": {"size": 3, "unit": [0, 0]}, "hidden": {"size": 2, "first": [0]}}
    views |= {"bounds": [[0, 1], [0, 1]], "points": True, "data": True, "encoding": "packed"}
    data = points([[0, 1], [1, 0], [2, 2]], [0, 1, 1], classes=["a", "b"], input_names=["p", "q"])
    sound = request(data, experiment, views=views, reshape=True, frames=2)
    sound["state"] = succeed(client, TRAIN, sound)["state"]
    odd = [None, True, -1, 0, 2, 0.5, 5e-324, 1e30, -1e30, 1e308, 10**15, 10**40, "", [], [[]], {}]

    for path, value in product(paths_in(sound)[1:], odd):
        body = json.loads(json.dumps(sound))
        reduce(getitem, path[:-1], body)[path[-1]] = value
        assert post(client, TRAIN, body)[0] in (200, 422), (path, value)
