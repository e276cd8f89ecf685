import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from perceptarium import InvalidInputError, train
from tests.engine.specs import elman, series


def study(experiment, **options):
    [frame] = train(experiment, epochs=0, studies={"unrolled": options}).frames
    return frame.studies.unrolled, [np.array(layer) for layer in frame.weights]


def test_the_gradient_at_each_distance_matches_finite_differences():
    values = [0.5, -1, 0.3, 0.8, -0.2, 0.9]
    model = {"kind": "recurrent", "hidden": [3]}
    found, (w, v) = study(series({"values": values}, model=model, features={"scaling": "none"}))
    assert_allclose(found.z, elman([w, v], "tanh", np.c_[values[:-1]])[0], atol=1e-12)

    def last_error(when, nudge):
        z = np.zeros(3)
        for t, x in enumerate(values[:-1]):
            z = np.tanh(w @ [1, x, *z] + nudge * (t == when))
        return 0.5 * (values[-1] - v[0] @ [1, *z]) ** 2

    for k, size in enumerate(found.gradient):
        slopes = [(last_error(4 - k, e) - last_error(4 - k, -e)) / 2e-6 for e in 1e-6 * np.eye(3)]
        assert size == pytest.approx(np.linalg.norm(slopes), rel=1e-5)
    assert len(found.gradient) == 5


@settings(max_examples=30)
@given(st.floats(0.1, 3), st.integers(1, 30), st.integers(0, 500))
def test_one_linear_unit_multiplies_the_gradient_by_its_own_weight(u, length, example):
    model = {"kind": "recurrent", "activation": "linear", "weights": [[[0, 1, -u]], [[0, 1]]]}
    found, _ = study(series({"name": "chaos", "length": length}, model=model), example=example)
    assert_allclose(found.share, u ** np.arange(min(length, 16)))


def test_looking_leaves_the_training_as_it_was():
    experiment = series({"name": "parity"}, model={"kind": "recurrent"})
    watched = train(experiment, updates=6, frames=6, studies={"unrolled": {}, "long_sequences": {}})
    assert watched.state == train(experiment, updates=6).state


def test_step_units_pass_no_gradient():
    assert study(series({}, model={"kind": "recurrent", "activation": "step"}))[0].share is None


def test_it_refuses_a_feedforward_network_and_other_studies_refuse_a_recurrent_one():
    with pytest.raises(InvalidInputError, match="a recurrent network"):
        study(series({}))
    with pytest.raises(InvalidInputError, match="a feedforward network"):
        train(series({}, model={"kind": "recurrent"}), studies={"error_surface": {}})
