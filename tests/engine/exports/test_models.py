import json
import subprocess
import sys

import numpy as np
import onnx
import onnxruntime
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from perceptarium import Experiment, export, predict, train
from tests.engine.exports.names import HOSTILE, hostile_experiment
from tests.engine.specs import CORNERS, FUNCTIONS, XOR, bare, generated, points, problem

TERMS = ["x1", "x3", "x2^2", "x1*x2", "x1^3*x3^2", "sin(x1)", "cos(x2)"]


def session_of(content):
    onnx.checker.check_model(content, full_check=True)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(content, options, providers=["CPUExecutionProvider"])


def assert_both_reproduce(experiment, state, inputs):
    expected = predict(experiment, state, inputs=inputs)
    session = session_of(export(experiment, state, format="onnx").content)
    outputs, *labels = session.run(None, {"inputs": np.array(inputs, dtype=float)})
    script = {"__name__": "model"}
    exec(export(experiment, state, format="numpy").text, script)
    for found in (outputs, script["predict"](inputs)):
        assert_allclose(found, np.array(expected.outputs), rtol=1e-9, atol=1e-9, strict=True)
    assert [found.tolist() for found in labels] == [expected.labels] * bool(expected.labels)
    if expected.labels:
        assert script["classify"](inputs) == [script["CLASSES"][k] for k in expected.labels]


@pytest.mark.parametrize("activation", [*FUNCTIONS, "perceptron"])
@pytest.mark.parametrize(
    ("task", "width"),
    [("classification", 2), ("classification", 4), ("regression", 1), ("regression", 3)],
)
@settings(max_examples=6, derandomize=True, deadline=None)
@given(
    hidden=st.lists(st.integers(1, 9), max_size=3),
    terms=st.none() | st.lists(st.sampled_from(TERMS), min_size=1, unique=True),
    degree=st.integers(1, 3),
    scaling=st.sampled_from(["standard", "none"]),
    seed=st.integers(0, 99),
)
def test_both_models_predict_as_the_engine_does(
    activation, task, width, hidden, terms, degree, scaling, seed
):
    inputs, targets, _ = problem(task, width)
    model = {"hidden": hidden, "start": "uniform", "start_range": 1}
    if activation != "perceptron":
        model["activation"] = activation
    elif task == "classification":
        model["kind"] = "perceptron"
    experiment = Experiment(
        task=task,
        data=points(inputs * [1, 2, 0.5] + 1, 5 * targets + 3 if task == "regression" else targets),
        features={"terms": terms, "degree": degree, "scaling": scaling},
        model=model,
        seed=seed,
    )
    assert_both_reproduce(experiment, None, np.random.default_rng(seed).normal(1, 2, (20, 3)))


@pytest.mark.parametrize("kind", ["network", "recurrent"])
@pytest.mark.parametrize("activation", ["tanh", "sigmoid", "leaky_relu"])
@pytest.mark.parametrize("classes", [{}, {"targets": [0, 1, 2] * 10}])
def test_so_do_networks_trained_on_a_series(kind, activation, classes):
    values = (3 + np.sin(np.arange(30))).tolist()
    experiment = Experiment(
        task="classification" if classes else "regression",
        data={"kind": "series", "values": values, "window": 2} | classes,
        features={"degree": 2},
        model={"kind": kind, "hidden": [3], "activation": activation},
    )
    state = train(experiment, epochs=5).state
    assert_both_reproduce(experiment, state, np.random.default_rng(0).normal(3, 1, (12, 2)))


@pytest.mark.parametrize("kind", ["network", "perceptron"])
@pytest.mark.parametrize("weights", [[0, 0, 0], [-1, 1, 1], [-5e3, 1e4, -1e4]])
def test_ties_and_saturated_units_come_out_the_same(kind, weights):
    assert_both_reproduce(bare(CORNERS, XOR, {"kind": kind, "weights": [[weights]]}), None, CORNERS)


def test_names_stay_text_in_both_models(tmp_path):
    experiment, row = hostile_experiment(), [0.5] * len(HOSTILE)
    stated = session_of(export(experiment, format="onnx").content).get_modelmeta()
    assert json.loads(stated.custom_metadata_map["classes"]) == HOSTILE
    file = export(experiment, format="numpy").save(tmp_path)
    script = {"__name__": "model"}
    exec(file.read_bytes(), script)
    assert script["INPUTS"] == script["CLASSES"] == HOSTILE
    command = [sys.executable, "-I", "-X", "utf8", file, *map(str, row)]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout
    assert printed.decode().startswith(HOSTILE[predict(experiment, inputs=[row]).labels[0]])


def test_the_script_is_short():
    lines = export(generated("circles", model={"hidden": [4]}), format="numpy").text.splitlines()
    assert len(lines) < 75
    assert max(map(len, lines)) <= 100


@pytest.mark.parametrize("row", [[], ["1.5", "clay"], ["1.5", "1"]])
def test_the_script_names_its_inputs_when_it_is_given_others(tmp_path, row):
    data = points([[1, 1, 0], [2, 0, 1]], [0, 1], input_names=["a", "soil = clay", "soil = sand"])
    file = export(Experiment(data=data), format="numpy").save(tmp_path)
    done = subprocess.run([sys.executable, file, *row], capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert done.stderr.startswith("Usage:")
    assert "['a', 'soil = clay', 'soil = sand']" in done.stderr
