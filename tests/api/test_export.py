"""The route, and the code that it writes, run as a user would run it."""

import json
import subprocess

import pytest

from perceptarium import PRESETS, export, train
from tests.api.calls import assert_refused, request
from tests.browser.driving import Server
from tests.engine.exports.names import hostile_experiment
from tests.engine.specs import generated

EXPORT = "/api/v1/export"


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


def edited_on_the_way():
    first = generated("moons", training={"optimizer": "adam"})
    second = first.patched({"training": {"learning_rate": 0.001}})
    return second, train(second, train(first, epochs=3).state, epochs=2)


def trained(experiment, **amount):
    return lambda: (experiment, train(experiment, **amount))


RUNS = {
    "whole epochs": trained(generated("sine", training={"batch_size": None}), epochs=7),
    "part of an epoch": trained(generated("moons"), updates=33),
    "converged": trained(PRESETS["and"].experiment, epochs=100),
    "diverged": trained(generated("line", training={"learning_rate": 1e3}), epochs=100),
    "untrainable": trained(generated("xor", model={"activation": "step"}), epochs=0),
    "edited on the way": edited_on_the_way,
    "hostile names": trained(hostile_experiment(), epochs=2),
    "large": trained(hostile_experiment(5000), epochs=1),
}


@pytest.mark.parametrize("name", RUNS)
def test_the_code_reaches_the_same_moment(name, server, tmp_path, monkeypatch):
    experiment, result = RUNS[name]()
    curl, python = (
        export(experiment, result.state, format=kind, server=server.url)
        for kind in ("curl", "python")
    )
    assert (curl.companion is not None) == (name == "large")
    assert ('"state"' in curl.text) == (name == "edited on the way")
    saved = curl.save(tmp_path)
    shell = subprocess.run(["sh", saved], cwd=tmp_path, capture_output=True, check=True)
    answer = json.loads(shell.stdout)
    assert answer["state"] == result.state.model_dump()
    assert answer["frames"][0]["metrics"] == result.frames[0].metrics.model_dump()

    monkeypatch.chdir(tmp_path)
    names = {}
    exec(python.text, names)
    assert names["result"].state == result.state
    assert not (tmp_path / "obeyed").exists()


def test_every_example_gives_a_named_file(client):
    operation = client.get("/openapi.json").json()["paths"][EXPORT]["post"]
    examples = operation["requestBody"]["content"]["application/json"]["examples"].values()
    answers = [client.post(EXPORT, json=example["value"]) for example in examples]
    names = [answer.headers["content-disposition"].split('"')[1] for answer in answers]
    assert [name.split(".")[1] for name in names] == ["py", "onnx", "csv"]


def test_bad_requests_are_refused(client):
    assert_refused(client, EXPORT, request(format="pdf"), "format", "'onnx'")
    assert_refused(client, EXPORT, request(format="curl", server="-o x"), "server", "pattern")
    body = request(format="onnx", state={"weights": [[[1]]]})
    assert_refused(client, EXPORT, body, "state.weights", "layers of weights")
