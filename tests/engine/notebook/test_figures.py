import json

import numpy as np
import pytest

from perceptarium import Experiment, InvalidInputError, train
from tests.engine.exports.names import hostile_experiment
from tests.engine.specs import AND, CORNERS, bare, generated, points, problem


def traces(figure, name):
    return [trace for trace in figure.data if trace.name == name]


def test_the_boundary_is_where_the_score_is_zero_and_mistakes_are_ringed():
    result = train(bare(CORNERS, AND, {"weights": [[[-0.5, 1, 2]]]}), epochs=0)
    figure = result.plot_boundary()
    [line], [rings] = traces(figure, "Boundary"), traces(figure, "Misclassified")
    assert np.nanmax(abs(line.x + 2 * line.y - 0.5)) < 1e-9
    assert np.column_stack([rings.x, rings.y]).tolist() == [[0, 1], [1, 0]]


def test_a_hidden_units_picture_is_its_activation():
    result = train(bare(CORNERS, AND, {"weights": [[[0.5, 1, -2]], [[0, 1]]]}), epochs=0)
    [unit] = result.plot_hidden().data
    assert unit.z == pytest.approx(np.tanh(0.5 + unit.x - 2 * unit.y[:, None]), abs=1e-6)


@pytest.mark.parametrize("dimension", [1, 2, 5])
@pytest.mark.parametrize(
    ("task", "width"), [("classification", 2), ("classification", 11), ("regression", 2)]
)
def test_every_kind_of_data_has_its_three_figures(dimension, task, width):
    inputs, targets, _ = problem(task, width, dimension=dimension)
    result = train(Experiment(task=task, data=points(inputs, targets)), hidden=[2, 1], epochs=3)
    marked = list(result.plot_boundary().select_traces({"mode": "markers"}))
    assert sum(len(t.x) for t in marked if t.name != "Misclassified") == len(inputs)
    assert result.plot_curves().data[0].y[-1] == result.metrics.train_error
    assert len(result.plot_hidden().data) == 3


def test_the_inputs_that_matter_are_the_default_axes():
    x = np.random.default_rng(0).normal(size=(200, 5))
    result = train(x, x[:, 1] + x[:, 4], epochs=0)
    for chosen, expected in (((), ["x2", "x5"]), (("x3", 0), ["x3", "x1"])):
        layout = result.plot_boundary(*chosen).layout
        assert [layout.xaxis.title.text, layout.yaxis.title.text] == expected


def test_no_name_reaches_plotly_as_markup():
    result = train(hostile_experiment(), epochs=0)
    for figure in (result.plot_boundary(0, 1), result.plot_hidden(0, 1)):
        text = str(json.loads(figure.to_json()))
        assert "&lt;img src=x" in text
        assert [sign for sign in ("<img", "<a ", "$") if sign in text] == []


def test_runs_with_little_to_draw():
    empty = train(generated("empty"), hidden=[])
    assert traces(empty.plot_boundary(), "Boundary")
    assert not empty.plot_curves().data
    with pytest.raises(InvalidInputError, match="no hidden units"):
        empty.plot_hidden()
    series = train({"data": {"kind": "series", "count": 30}, "model": {"kind": "recurrent"}})
    assert [len(trace.y) for trace in series.plot_boundary().data] == [30, 30]
