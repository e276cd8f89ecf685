import csv
import io

import numpy as np
import pytest

from perceptarium import Experiment, InvalidInputError, export, predict, read_table
from tests.engine.exports.names import HOSTILE, hostile_experiment
from tests.engine.specs import CORNERS, XOR, bare, data_of, generated, points


def cells(experiment, kind, **options):
    text = export(experiment, format=kind, **options).text
    return list(csv.reader(io.StringIO(text, newline="")))


@pytest.mark.parametrize("name", ["three_spirals", "surface"])
def test_exported_data_reads_back_as_the_same_points(name):
    table = read_table(export(generated(name), format="data").content)
    data = data_of(generated(name))
    assert (table.data.inputs, table.data.targets) == (data.inputs, data.targets)


def test_each_weight_has_a_row_that_says_where_it_is():
    experiment = bare(CORNERS, XOR, {"weights": [[[1, 2, 3]], [[-4, 5]]]})
    assert cells(experiment, "weights") == [
        ["layer", "unit", "from", "weight"],
        ["1", "1", "bias", "1.0"],
        ["1", "1", "x1", "2.0"],
        ["1", "1", "x2", "3.0"],
        ["2", "1", "bias", "-4.0"],
        ["2", "1", "unit 1", "5.0"],
    ]


def test_predictions_stand_beside_their_points():
    data = points([[0], [2]], [0, 0], classes=["-1", "+1"], test=[False, True])
    model = {"kind": "perceptron", "weights": [[[-1, 1]]]}
    experiment = Experiment(data=data, model=model, features={"scaling": "none"})
    assert cells(experiment, "predictions") == [
        ["x1", "class", "split", "predicted class", "output for +1"],
        ["0.0", "-1", "train", "-1", "0.0"],
        ["2.0", "-1", "test", "+1", "1.0"],
    ]


def test_predicted_values_are_in_the_targets_units():
    experiment = Experiment(task="regression", data=points([[0], [2]], [[10, 1], [30, 2]]))
    found = np.array(cells(experiment, "predictions"))[1:, -2:].astype(float)
    assert found.tolist() == predict(experiment, inputs=[[0], [2]]).outputs


def test_curves_need_the_runs_past():
    with pytest.raises(InvalidInputError, match="curves: the server keeps no run's past"):
        export(generated("xor"), format="curves")


@pytest.mark.parametrize("kind", ["data", "predictions", "weights"])
def test_names_are_kept_and_none_is_a_formula(kind):
    found = {cell for row in cells(hostile_experiment(), kind) for cell in row}
    assert {f"'{name}" if name.strip()[0] in "=@" else name for name in HOSTILE} <= found
    for cell in found:
        if cell.strip()[0] in "=+-@":
            float(cell)


def test_a_table_with_no_points_has_its_header():
    assert cells(generated("empty"), "data") == [["x1", "x2", "class"]]
    assert len(cells(generated("empty"), "predictions")) == 1


def test_a_text_input_is_written_as_the_column_that_it_came_from():
    table = read_table(b"size,soil,kind\n1.5,clay,fern\n2.5,sand,moss\n0.5,clay,moss\n")
    experiment = Experiment(data=table.data)
    assert cells(experiment, "data")[:2] == [["size", "soil", "kind"], ["1.5", "clay", "fern"]]
    assert read_table(export(experiment, format="data").content).data == table.data
