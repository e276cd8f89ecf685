"""Every picture agrees with `predict` at the same places."""

import base64

import numpy as np
import pytest
from sklearn.metrics import confusion_matrix

from perceptarium import Budget, Experiment, TrainRequest, answer_training, predict, train
from tests.engine.specs import CORNERS, XOR, assert_close, bare, generated, points, problem

BOUNDS = [(-6, 5), (-3, 4)]


def look(name, **views):
    """A trained network's frame, and a function that predicts with its weights."""
    experiment = generated(name, model={"hidden": [5, 3]})
    result = train(experiment, epochs=50, views=views)
    return result.frames[0], lambda x: predict(experiment, result.state, inputs=x, layers=True)


def places(size, bounds=BOUNDS):
    sides = np.meshgrid(*[np.linspace(low, high, size) for low, high in bounds])
    return np.column_stack([side.ravel() for side in sides])


def as_maps(rows, size, dimension=2):
    return np.transpose(rows).reshape(-1, *[size] * dimension)


@pytest.mark.parametrize(
    ("name", "axes"), [("moons", 2), ("blobs", 2), ("surface", 2), ("sine", 1)]
)
def test_grids_and_hidden_maps_hold_the_predictions(name, axes):
    views = {"grid": {"size": 9, "unit": (2, 1)}, "hidden": {"size": 9}}
    frame, ask = look(name, bounds=BOUNDS[:axes], **views)
    answer = ask(places(9, BOUNDS[:axes]))
    assert_close(frame.grid.outputs, as_maps(answer.outputs, 9, axes))
    assert_close(frame.grid.unit, as_maps(answer.layers[2], 9, axes)[1:2])
    for maps, rows in zip(frame.hidden, answer.layers[1:], strict=True):
        assert_close(maps, as_maps(rows, 9, axes))
    assert (frame.grid.boundary is None) == (answer.labels is None)


def test_a_range_of_units_can_be_drawn_from_every_layer():
    hidden = {"size": 4, "all_layers": True, "first": [0, 2, 7], "count": 2}
    frame, ask = look("blobs", bounds=BOUNDS, hidden=hidden)
    answer = ask(places(4))
    layers = [*answer.layers, answer.outputs]
    for maps, rows, first in zip(frame.hidden, layers, [0, 2, 7, 0], strict=True):
        assert_close(maps, as_maps(rows, 4)[first : first + 2])


def test_inputs_off_the_plane_are_held_at_their_means():
    x, r, _ = problem("classification", 2)
    experiment = Experiment(data=points(x, r), test_fraction=0)
    views = {"grid": {"size": 4}, "axes": (2, 0), "bounds": BOUNDS}
    across, up = places(4).T
    answer = predict(experiment, inputs=np.column_stack([up, [x[:, 1].mean()] * 16, across]))
    grid = train(experiment, epochs=0, views=views).frames[0].grid
    assert_close(grid.outputs, as_maps(answer.outputs, 4))


def test_a_single_units_boundary_is_its_line_from_edge_to_edge():
    experiment = bare(CORNERS, XOR, {"kind": "perceptron", "weights": [[[-1, 1, 2]]]})
    grid = train(experiment, epochs=0, views={"grid": {"size": 7}}).frames[0].grid
    x0, y0, x1, y1 = grid.boundary
    assert_close(grid.bounds, [[-0.1, 1.1]] * 2)
    assert_close([x0 + 2 * y0, x1 + 2 * y1], np.ones((2, len(x0))))
    assert np.hypot(x1 - x0, y1 - y0).sum() == pytest.approx(np.hypot(1.2, 0.6))


@pytest.mark.parametrize("name", ["circles", "blobs"])
def test_the_boundary_runs_between_different_classes(name):
    frame, ask = look(name, grid={"size": 128})
    starts = frame.grid.boundary[:2].T
    around = [ask(starts + offset).labels for offset in [(0.1, 0), (-0.1, 0), (0, 0.1), (0, -0.1)]]
    assert len(starts) > 100
    assert (np.ptp(around, axis=0) > 0).all()


@pytest.mark.parametrize("name", ["blobs", "surface", "sine"])
def test_packed_arrays_unpack_to_within_half_a_level(name):
    views = {"grid": {"size": 12, "unit": (1, 0)}, "hidden": {"size": 5}}
    plain, packed = (
        [f.grid.outputs, f.grid.unit, *f.hidden, *[f.grid.boundary] * (name == "blobs")]
        for f, _ in (look(name, encoding=encoding, **views) for encoding in ("json", "packed"))
    )
    for expected, array in zip(plain, packed, strict=True):
        kind, top = {"uint8": ("u1", 255), "uint16": ("<u2", 65535)}[array.type]
        levels = np.frombuffer(base64.b64decode(array.levels), kind).reshape(array.shape)
        for true, level, low, high in zip(expected, levels, array.low, array.high, strict=True):
            assert_close(low + (high - low) * (level / top), true, 0.501 * np.ptp(true) / top)


def test_confusion_matrices_and_accuracy_count_the_predictions():
    experiment = generated("three_spirals")
    result = train(experiment, epochs=5, views={"points": True, "data": True})
    [frame], test = result.frames, np.array(result.data.test)
    r = np.array(result.data.targets)
    y = np.array(predict(experiment, result.state, inputs=result.data.inputs).labels)
    assert frame.points.predicted == y.tolist()
    assert frame.points.train_confusion == confusion_matrix(r[~test], y[~test]).tolist()
    assert frame.points.test_confusion == confusion_matrix(r[test], y[test]).tolist()
    assert frame.metrics.test_accuracy == (r == y)[test].mean()


def test_a_tangled_boundary_ends_the_answer_before_it_outgrows_the_budget():
    experiment = generated("moons", features={"terms": ["sin(x1)", "sin(x2)"]})
    views = {"grid": {"size": 64}, "bounds": [(0, 1e6)] * 2}
    request = TrainRequest(experiment=experiment, epochs=10, frames=10, views=views)
    result = answer_training(request, Budget(answer_bytes=10**6))
    assert result.state.epoch == len(result.frames) < 10
    assert len(result.model_dump_json()) <= 10**6
