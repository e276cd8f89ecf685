import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.preprocessing import StandardScaler

from perceptarium import Experiment, InvalidInputError, train
from tests.engine.specs import data_of, generated, points


def scales(experiment):
    [frame] = train(experiment, epochs=0, studies={"feature_scales": {}}).frames
    return frame.studies.feature_scales


def test_unscaled_features_reach_the_network_as_they_are():
    data = points([[100, 1], [300, 5]], [0, 1])
    found = scales(Experiment(data=data, features={"scaling": "none"}))
    assert (found.mean, found.deviation, found.spread) == ([200, 3], [100, 2], [100, 2])
    assert (found.ratio, found.points) == (50, [[100, 1], [300, 5]])


def test_a_constant_feature_has_no_ratio():
    assert scales(Experiment(data=points([[0.1, 1], [0.1, 5], [0.1, 2]], [0, 1, 0]))).ratio is None


@settings(max_examples=10, derandomize=True)
@given(st.floats(1e-3, 1e3))
def test_standardising_cancels_any_stretch(stretch):
    plain, stretched = (generated("moons", {"stretch": k}, test_fraction=0) for k in (1, stretch))
    inputs = np.array(data_of(plain).inputs)
    assert np.allclose(data_of(stretched).inputs, inputs * [stretch, 1])
    assert np.allclose(scales(stretched).points, StandardScaler().fit_transform(inputs))


def test_it_needs_a_point():
    with pytest.raises(InvalidInputError, match="at least one training point"):
        scales(generated("empty"))
