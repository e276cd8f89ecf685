"""Changing the network in place keeps what it has learnt."""

import numpy as np
import pytest

from perceptarium import InvalidInputError, predict, train
from tests.engine.specs import assert_close, bare, data_of, generated

PLACES = np.random.default_rng(0).uniform(-6, 6, (200, 2))


def before_and_after(old, new):
    state = train(old, epochs=30).state
    carried = train(new, state, epochs=0, reshape=True).state
    assert carried.epoch == state.epoch
    return predict(old, state, inputs=PLACES), predict(new, carried, inputs=PLACES)


@pytest.mark.parametrize("name", ["moons", "blobs", "surface"])
@pytest.mark.parametrize(
    "patch",
    [
        {"model": {"hidden": [9, 3]}},
        {"model": {"hidden": [4, 4]}},
        {"features": {"terms": ["sin(x1)", "x2", "x1"]}},
        {"features": {"terms": ["x2", "x1"]}},
        {"features": {"degree": 3}, "model": {"hidden": [5, 5]}},
    ],
    ids=str,
)
def test_adding_units_or_features_keeps_the_outputs(name, patch):
    old = generated(name, model={"hidden": [4, 3]}, training={"optimizer": "adam"})
    before, after = before_and_after(old, old.patched(patch))
    assert_close(after.outputs, before.outputs)


def with_classes(name, count, model):
    experiment = generated(name, model=model)
    data = data_of(experiment).model_dump() | {"classes": list("abcdef")[:count]}
    return experiment.patched({"data": data})


@pytest.mark.parametrize(("name", "classes"), [("moons", 2), ("blobs", 4)])
def test_adding_a_class_keeps_the_regions_and_the_odds_between_the_old_classes(name, classes):
    old, new = (with_classes(name, count, {"hidden": [4]}) for count in (classes, classes + 1))
    before, after = before_and_after(old, new)
    assert after.labels == before.labels
    shares = np.array(after.outputs)[:, :classes]
    assert shares.sum(axis=1).min() > 0.99
    shares /= shares.sum(axis=1, keepdims=True)
    assert_close(shares[:, 1:] if classes == 2 else shares, before.outputs)


def test_removing_an_unused_class_keeps_the_regions():
    old, new = (with_classes("moons", count, {"hidden": [4]}) for count in (3, 2))
    before, after = before_and_after(old, new)
    assert after.labels == before.labels


def test_adding_a_regression_output_keeps_the_first():
    old, new = (bare(PLACES / 6, PLACES[:, :k], {"hidden": [3]}, "regression") for k in (1, 2))
    before, after = before_and_after(old, new)
    assert_close(np.array(after.outputs)[:, :1], before.outputs)


@pytest.mark.parametrize("hidden", [[4], [4, 3, 2], [4, 1]])
def test_layers_before_a_change_keep_their_weights(hidden):
    state = train(generated("moons", model={"hidden": [4, 3]}), epochs=3).state
    after = train(generated("moons", model={"hidden": hidden}), state, epochs=0, reshape=True).state
    assert [len(layer) for layer in after.weights] == [*hidden, 1]
    assert after.weights[0] == state.weights[0]


def test_a_new_unit_goes_on_to_learn():
    state = train(generated("moons", model={"hidden": [2]}), epochs=3).state
    after = train(generated("moons", model={"hidden": [3]}), state, epochs=3, reshape=True).state
    assert after.weights[1][0][3] != 0


@pytest.mark.parametrize(
    ("patch", "field"),
    [
        ({"model": {"hidden": [3]}}, "state.weights"),
        ({"features": {"degree": 2}}, "state.features"),
    ],
)
def test_without_reshape_a_changed_network_is_refused(patch, field):
    experiment = generated("moons")
    with pytest.raises(InvalidInputError, match=field):
        train(experiment.patched(patch), train(experiment).state)
