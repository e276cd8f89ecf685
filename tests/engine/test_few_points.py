"""What the first clicks on an empty canvas make."""

import pytest

from perceptarium import Experiment, predict, train
from tests.engine.specs import assert_close, generated, points

VIEWS = {"grid": {"size": 4}, "hidden": {"size": 2}, "points": True, "data": True}


@pytest.mark.parametrize("encoding", ["json", "packed"])
@pytest.mark.parametrize(
    "experiment",
    [
        generated("empty"),
        generated("empty", task="regression"),
        generated("blobs", {"count": 0}, training={"adaptive": {}}),
        Experiment(data=points([], []), model={"kind": "perceptron"}),
        Experiment(data=points([[1, 2]], [1], test=[True])),
    ],
)
def test_with_no_training_points_the_network_is_drawn_but_stays_still(experiment, encoding):
    result = train(experiment, epochs=50, frames=5, views=VIEWS | {"encoding": encoding})
    [frame] = result.frames
    assert (result.status, result.state.updates, result.updates_per_epoch) == ("running", 0, 0)
    assert frame.metrics.train_error is frame.metrics.train_accuracy is None
    assert frame.grid.outputs.shape[-1] == 4


@pytest.mark.parametrize("kind", ["network", "perceptron"])
@pytest.mark.parametrize("inputs", [[[3, 4]], [[3, 4], [3, 5], [3, -1]]])
@pytest.mark.parametrize("label", [0, 1, 2])
def test_one_point_or_one_class_is_learnt(kind, inputs, label):
    labels = [label] * len(inputs)
    experiment = Experiment(data=points(inputs, labels), model={"kind": kind}, test_fraction=0.1)
    result = train(experiment, epochs=300, views=VIEWS)
    assert predict(experiment, result.state, inputs=inputs).labels == labels


@pytest.mark.parametrize("inputs", [[[2]], [[1], [2], [3]]])
def test_a_constant_target_is_learnt_and_has_no_r2(inputs):
    data = points(inputs, [0.1] * len(inputs))
    experiment = Experiment(task="regression", data=data, model={"hidden": []})
    result = train(experiment, epochs=1000, views=VIEWS)
    assert_close(predict(experiment, result.state, inputs=[[2]]).outputs, [[0.1]], 1e-6)
    assert result.frames[0].metrics.train_r2 is None


def test_a_run_begun_with_no_points_learns_those_that_arrive():
    state = train(generated("empty"), epochs=5).state
    drawn = Experiment(data=points([[1, 1], [-1, -1]], [0, 1]))
    assert train(drawn, state, epochs=200).frames[0].metrics.train_accuracy == 1
