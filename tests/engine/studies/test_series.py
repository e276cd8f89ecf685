import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from perceptarium import InvalidInputError, predict, train
from tests.engine.specs import elman, generated, series

PLAIN = {"features": {"scaling": "none"}}


def study(experiment, state=None, **options):
    return train(experiment, state, epochs=0, studies={"series": options}).frames[0].studies.series


def test_the_exact_rule_for_a_sine_runs_on_its_own_to_the_end():
    rule = [[[0, 2 * np.cos(2 * np.pi / 20), -1]]]
    found = study(series({"window": 2}, model={"weights": rule}, **PLAIN), free=True, at=170)
    assert_allclose(found.free.y, np.sin(2 * np.pi * np.arange(161, 201) / 20), atol=1e-9)
    assert (found.first_test, found.free.on_track, found.here.is_test) == (160, 40, True)
    assert found.here.window == [found.x[170], found.x[169]]


@pytest.mark.parametrize("kind", ["network", "recurrent"])
def test_running_free_is_predicting_again_and_again_without_the_test_values(kind):
    values = (50 + 9 * np.random.default_rng(0).normal(size=21)).tolist()
    experiment = series({"values": values, "window": 2}, model={"kind": kind}, test_fraction=0.25)
    state, known = train(experiment, epochs=3).state, values[:16]
    for _ in range(5):
        windows = np.column_stack([known, [0, *known[:-1]]])
        known.append(predict(experiment, state, inputs=windows).outputs[-1][0])
    assert_allclose(study(experiment, state, free=True).free.y, known[16:])


def test_the_hidden_state_starts_afresh_with_each_sequence():
    experiment = series({"name": "parity"}, model={"kind": "recurrent"}, **PLAIN)
    found, weights = (
        study(experiment, span=30, free=True),
        train(experiment, epochs=0).state.weights,
    )
    z = [elman(weights, "tanh", x)[0] for x in np.reshape(found.x, (3, 10, 1))]
    assert_allclose(np.transpose(found.z), np.concatenate(z), atol=1e-12)
    assert (found.start, found.here.t, found.free) == (3180, 3180, None)


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from([0, 1, -1e30, 1e-200]), min_size=2, max_size=12),
    st.sampled_from(["network", "recurrent"]),
    st.sampled_from([0, 0.3, 0.9]),
    st.integers(2, 20),
    st.integers(1, 14),
)
def test_any_series_gives_a_whole_stretch(values, kind, fraction, span, window):
    model = {"kind": kind, "activation": "linear", "start": "uniform", "start_range": 1000}
    data = {"values": values, "window": window}
    found = study(series(data, model=model, test_fraction=fraction), span=span, free=True, at=7)
    assert len(found.x) == len(found.y) == len(found.r) == min(span, len(values) - 1)
    assert found.x[found.here.t - found.start] == found.here.window[0]


def test_it_refuses_points_and_running_free_through_basis_functions():
    with pytest.raises(InvalidInputError, match="a series"):
        study(generated("xor"))
    with pytest.raises(InvalidInputError, match="no basis functions"):
        study(series({}, features={"degree": 2}), free=True)
