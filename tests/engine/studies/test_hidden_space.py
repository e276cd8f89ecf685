from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import pdist
from sklearn.decomposition import PCA

from perceptarium import train
from perceptarium.views.principal import SLACK, following
from tests.engine.specs import (
    CORNERS,
    XOR,
    bare,
    generated,
    problem,
    random_weights,
    textbook_outputs,
)

GATES = {"activation": "step", "weights": [[[-2.5, 5, 5], [7.5, -5, -5]], [[-7.5, 5, 5]]]}
SQUARE = {"bounds": [(-1, 2), (-1, 2)]}


def look(experiment, views=None, **options):
    [frame] = train(experiment, epochs=0, views=views, studies={"hidden_space": options}).frames
    return frame.studies.hidden_space


def network(*sizes, classes=2):
    x, r, outputs = problem("classification", classes, count=60, dimension=2)
    weights = random_weights([2, *sizes, outputs])
    return bare(3 * x, r, {"weights": weights}), 3 * x, [np.array(layer) for layer in weights]


def through(layer, x):
    return np.tanh(x @ layer[:, 1:].T + layer[:, 0])


def test_two_units_are_shown_as_they_are_with_the_outputs_own_line():
    found = look(bare(CORNERS, XOR, GATES))
    assert found.points.T.tolist() == [[0, 1], [1, 1], [1, 1], [1, 0]]
    assert (found.variance, found.agreement, found.last) == (None, 1, True)
    z1, z2 = found.field.boundary[:2]
    assert len(z1)
    assert z1 + z2 == pytest.approx(1.5)


def test_the_mesh_is_the_image_of_level_and_then_upright_lines():
    experiment, _, weights = network(2)
    mesh, steps = look(experiment, SQUARE).mesh, np.linspace(-1, 2, 41)
    assert pytest.approx(through(weights[0], np.c_[steps, np.full(41, -1)])) == mesh[:, 0].T
    assert pytest.approx(through(weights[0], np.c_[np.full(41, 2), steps])) == mesh[:, -1].T


def test_in_three_dimensions_the_boundary_is_where_the_score_is_zero():
    experiment, _, weights = network(3)
    sheet = np.array(look(experiment).sheet)
    assert len(sheet) >= 3
    assert sheet @ weights[1][0, 1:] + weights[1][0, 0] == pytest.approx(0, abs=1e-9)

    experiment, _, weights = network(3, classes=3)
    starts = look(experiment).wires[:3].T
    scores = np.sort(starts @ weights[1][:, 1:].T + weights[1][:, 0])
    assert len(starts) > 20
    assert np.median(scores[:, -1] - scores[:, -2]) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("count", [2, 3])
def test_a_wide_layer_is_shown_as_scikit_learn_projects_it(count):
    experiment, x, weights = network(7, 4)
    found = look(experiment, layer=1, components=count)
    z = through(weights[0], x)
    pca = PCA(count).fit(z)
    assert found.variance == pytest.approx(pca.explained_variance_ratio_.sum())
    assert pdist(found.points.T) == pytest.approx(pdist(pca.transform(z)))
    real, shown = (
        textbook_outputs(weights[1:], "tanh", "classification", values) > 0.5
        for values in (z, pca.inverse_transform(pca.transform(z)))
    )
    assert (found.agreement, found.last) == (np.mean(real == shown), False)


def test_axes_turn_smoothly_while_two_eigenvalues_cross():
    tilt = np.linalg.qr(np.random.default_rng(0).normal(size=(3, 3)))[0]
    axes = tilt[:, :2]
    for shift in np.linspace(-0.05, 0.05, 2001):
        shares = tilt @ np.diag([0.6, 0.2 - shift, 0.2 + shift]) @ tilt.T
        axes, before = following(shares, axes), axes
        assert np.abs(axes - before).max() < 0.25  # the eigenvectors jump by about 1
        assert np.trace(axes.T @ shares @ axes) >= 0.8 + abs(shift) - SLACK - 1e-9


def test_axes_go_on_across_requests_as_they_do_within_one():
    experiment = generated("spiral", model={"hidden": [8, 8]}, training={"optimizer": "adam"})
    whole = train(experiment, updates=60, frames=60, studies={"hidden_space": {}})
    axes = [np.array(frame.studies.hidden_space.carry.axes) for frame in whole.frames]
    assert min((a * b).sum(axis=1).min() for a, b in pairwise(axes)) > 0.9

    carried = {"hidden_space": {"carry": whole.frames[29].studies.hidden_space.carry}}
    rest = train(
        experiment, train(experiment, updates=30).state, updates=30, frames=30, studies=carried
    )
    assert rest.frames[-1].studies.hidden_space.carry.axes == pytest.approx(axes[-1])


def test_each_units_line_is_where_its_sum_is_zero_and_its_arrow_points_uphill():
    lines = look(bare(CORNERS, XOR, GATES), SQUARE).lines
    assert lines.counts == [1, 1]
    assert lines.segments[0] + lines.segments[1] == pytest.approx([0.5, 1.5])
    assert np.array([tag.uphill for tag in lines.tags]) * 2**0.5 == pytest.approx(
        np.array([[1, 1], [-1, -1]])
    )


def test_with_basis_functions_a_units_line_is_a_curve():
    experiment = bare(CORNERS, XOR, {"weights": [[[-4, 1, 1]], [[0, 1]]]})
    experiment = experiment.patched({"features": {"terms": ["x1^2", "x2^2"]}})
    x, y, *_ = look(experiment, {"bounds": [(-3, 3), (-3, 3)]}).lines.segments
    assert len(x) > 50
    assert np.hypot(x, y) == pytest.approx(2, abs=0.01)


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(1, 2), st.integers(0, 2)), min_size=1, max_size=4))
def test_switching_units_off_is_cutting_their_outgoing_weights(off):
    experiment, x, weights = network(3, 3)
    for layer, index in off:
        weights[layer][:, 1 + index] = 0
    y, r = textbook_outputs(weights, "tanh", "classification", x)[:, 0], np.arange(60) % 2
    without = look(experiment, {"points": True}, off=off).without
    assert without.points.predicted == (y > 0.5).tolist()
    assert without.metrics.train_error == pytest.approx(-np.log(np.where(r, y, 1 - y)).mean())


def test_training_and_the_rest_of_the_frame_keep_every_unit():
    experiment = generated("circles")
    plain, studied = (
        train(experiment, epochs=3, frames=3, views={"grid": {"size": 8}}, studies=studies)
        for studies in (None, {"hidden_space": {"off": [(1, 0), (2, 3)]}})
    )
    assert studied.state == plain.state
    frame = studied.frames[-1]
    assert frame.metrics == plain.frames[-1].metrics
    assert np.array_equal(frame.grid.outputs, plain.frames[-1].grid.outputs)
    assert not np.array_equal(frame.grid.outputs, frame.studies.hidden_space.without.grid.outputs)


@pytest.mark.parametrize(
    ("name", "settings", "layer", "axes"),
    [
        ("empty", {}, 2, 3),
        ("separable", {"model": {"kind": "perceptron"}}, 0, 2),
        ("blobs", {"data": {"classes": 32}, "model": {"hidden": [4]}}, 1, 3),
        ("sine", {"model": {"hidden": [1]}}, 1, 1),
        ("surface", {"model": {"hidden": [5], "start": "zeros"}}, 1, 3),
        ("moons", {"model": {"hidden": []}, "features": {"degree": 4}}, 0, 3),
        ("moons", {"model": {"activation": "relu"}, "training": {"learning_rate": 1e12}}, 2, 3),
        ("moons", {"data": {"count": 5000}, "model": {"hidden": [256, 256]}}, 2, 3),
    ],
)
def test_every_run_has_an_answer_whatever_options_are_left_over(name, settings, layer, axes):
    stale = {"layer": 8, "components": 3, "off": [(7, 0), (1, 300)]}
    stale["carry"] = {"layer": layer, "axes": [[1e30], [], [0, 1]]}
    result = train(generated(name, **settings), updates=3, studies={"hidden_space": stale})
    found = result.frames[-1].studies.hidden_space
    assert (found.layer, len(found.points), found.off) == (layer, axes, [])
    assert found.points.shape[1] <= 1000
    assert np.isfinite(found.mesh).all()
