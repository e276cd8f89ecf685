import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_breast_cancer, load_diabetes, load_iris, make_moons

from perceptarium import InvalidInputError, TrainResult, predict, read_table, train
from tests.engine.exports.names import HOSTILE
from tests.engine.specs import AND, CORNERS, XOR, generated

PLANTS = pd.DataFrame(
    {
        "id": range(8),
        "height": pd.array([1, 2, 1, 8, 9, 7, None, 8], dtype="Int64"),
        "soil": ["clay", "sand", "Clay ", "sand", "clay", None, "clay", "sand"],
        "seen": pd.to_datetime([f"2020-01-0{day}" for day in range(1, 8)] + [None]),
        "kind": ["herb"] * 3 + ["shrub"] * 5,
    }
)


@pytest.mark.parametrize(
    ("data", "figure", "least"),
    [
        (load_iris(return_X_y=True), "test_accuracy", 0.9),
        (load_breast_cancer(return_X_y=True), "test_accuracy", 0.94),
        (make_moons(300, noise=0.1, random_state=0), "test_accuracy", 0.97),
        (load_diabetes(return_X_y=True), "test_r2", 0.3),  # where long training overfits badly
    ],
)
def test_with_no_settings_the_result_is_useful(data, figure, least):
    assert getattr(train(*data).metrics, figure) >= least


@pytest.mark.parametrize(
    "labels", [[-1, 1], [10, 2], [False, True], ["no", "yes"], ["1", "0"], [0.5, 2.5], HOSTILE[4:6]]
)
@pytest.mark.parametrize("form", [list, np.array, pd.Series, pd.Categorical])
def test_predictions_are_the_users_own_labels(labels, form):
    targets = [labels[k] for k in XOR]
    found = train(CORNERS, form(targets)).predict(CORNERS).tolist()
    assert (found, type(found[0])) == (targets, type(targets[0]))


def test_a_frame_is_read_as_its_file_would_be():
    table = read_table(PLANTS.to_csv(index=False).encode(), target="kind")
    forms = [PLANTS, PLANTS.to_dict("list"), PLANTS.to_dict("records")]
    results = [train(form, target="kind") for form in forms]
    results += [train(table), train(PLANTS.drop(columns="kind"), PLANTS["kind"])]
    for result in results:
        assert result.experiment.data == table.data
        assert (list(result.source.ignored), result.source.dropped_rows) == (["id", "seen"], 2)
        expected = ["herb"] * 3 + ["shrub"] * 2 + [None] * 2 + ["shrub"]
        assert result.predict(PLANTS.iloc[:, ::-1]).tolist() == expected


def test_a_files_numbered_classes_come_back_as_numbers():
    assert train(b"a,label\n0,-1\n1,1").predict([0, 1]).tolist() == [-1, 1]


def test_values_that_a_table_keeps_apart_by_case_stay_apart():
    table = read_table(b"gene,kind\nAa,pale\naa,dark\nAa,pale", match_case=True)
    for result in (
        train(table),
        train({"gene": ["Aa", "aa"], "kind": ["pale", "dark"]}, match_case=True),
    ):
        assert result.predict(["aa", "Aa"]).tolist() == ["dark", "pale"]


def test_a_frames_numbered_columns_go_by_their_own_numbers():
    frame = pd.DataFrame([[0.5, "a", 2.5], [1.5, "b", 3.5]])
    assert train(frame, target=1).predict([[1.5, 3.5]]).tolist() == ["b"]


def test_an_experiments_named_classes_are_predicted_by_name():
    data = {"kind": "points", "inputs": [[0], [1]], "targets": [0, 1], "classes": ["off", "on"]}
    assert train({"data": data}, epochs=200).predict([1, 0]).tolist() == ["on", "off"]


def test_regression_answers_in_the_targets_units_and_shape():
    x = np.linspace(0, 1, 15)
    assert train(x, 100 + 30 * x).predict([0.5, np.nan]) == pytest.approx(
        [115, np.nan], abs=0.5, nan_ok=True
    )
    both = train(x, np.column_stack([x, -1000 * x]), hidden=[]).predict(0.5)
    assert both == pytest.approx(np.array([[0.5, -500]]), rel=0.01)


def test_keywords_reach_the_experiment():
    experiment = train(CORNERS, XOR, hidden=3, momentum=0.9, degree=2, seed=4, epochs=0).experiment
    assert (experiment.model.hidden, experiment.features.degree, experiment.seed) == ([3], 2, 4)
    assert (experiment.training.optimizer, experiment.training.momentum) == ("sgd", 0.9)
    assert train(CORNERS, AND, kind="perceptron").status == "converged"


def test_a_result_trains_on_as_if_it_had_never_stopped():
    later = train(train(PLANTS, "kind", epochs=5), epochs=7)
    assert later == train(PLANTS, "kind", epochs=12)
    assert later.curves["epoch"][0] == 5
    assert pickle.loads(pickle.dumps(later)).predict([1, "sand"]).tolist() == ["herb"]


def test_an_experiments_result_is_still_a_plain_answer_and_has_curves():
    experiment = generated("moons")
    result = train(experiment=experiment, epochs=20)
    assert result == TrainResult.model_validate_json(result.model_dump_json())
    assert train(experiment.model_dump()).state.epoch == 1
    frames = train(experiment, epochs=20, frames=20).frames
    assert result.curves["test_error"][1:] == [frame.metrics.test_error for frame in frames]
    assert len(result.export("curves").text.splitlines()) == 22
    expected = predict(experiment, result.state, inputs=CORNERS)
    assert result.predict(CORNERS).tolist() == expected.labels
    assert result.probabilities(CORNERS)[:, 1:].tolist() == expected.outputs


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: train(CORNERS, [0, 1]), "targets: there are 2 for 4 rows"),
        (lambda: train([[0, 1], [2]], [0, 1]), "data: give a table"),
        (lambda: train(np.zeros((2, 2, 2)), [0, 1]), "data: give a table"),
        (lambda: train([], []), "data: it has no rows"),
        (lambda: train([1, np.inf], [0, 1]), "beyond ±1e30"),
        (lambda: train(PLANTS, target="colour"), "there is none called colour"),
        (lambda: train(PLANTS, PLANTS["kind"]), "among the inputs too"),
        (lambda: train(PLANTS).predict([1, "peat"]), "soil was never “peat”"),
        (lambda: train(PLANTS).predict(["tall", "clay"]), "height must hold numbers"),
        (lambda: train(PLANTS).predict(PLANTS[["id", "soil"]]), "each input: height, soil"),
    ],
)
def test_a_refusal_names_its_cause(call, message):
    with pytest.raises(InvalidInputError, match=message):
        call()


def test_an_unknown_setting_is_refused():
    with pytest.raises(TypeError, match=r"no setting layers; some are .*hidden"):
        train(CORNERS, XOR, layers=[3])


def test_importing_the_engine_loads_no_heavy_library():
    code = "import sys, perceptarium; print({'pandas', 'plotly', 'onnx'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"set()"
