"""Elman's network and backpropagation through time, against a textbook version in NumPy."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from perceptarium import InvalidInputError, predict, race, train, try_seeds
from perceptarium_app.course import library
from tests.engine.specs import FUNCTIONS, data_of, elman, flat, series, through_json

BARE = {"test_fraction": 0, "features": {"scaling": "none"}}


def mean_loss(weights, activation, data, length):
    """The mean over every step, with each sequence starting from an empty memory."""
    sequences = np.reshape(data.inputs, (-1, length, len(data.input_names)))
    o = np.concatenate([elman(weights, activation, x)[1] for x in sequences])
    r = np.array(data.targets)
    if not data.classes:
        return np.mean(0.5 * (r - o[:, 0]) ** 2)
    o = np.column_stack([0 * o, o]) if len(data.classes) == 2 else o
    return np.mean(np.log(np.exp(o).sum(axis=1)) - o[np.arange(len(r)), r.astype(int)])


@pytest.mark.parametrize(
    ("activation", "units", "length", "data"),
    [
        *[(name, 3, 6, {"name": "parity", "count": 30}) for name in FUNCTIONS if name != "step"],
        ("tanh", 9, 12, {"name": "two_waves", "count": 12, "window": 2}),
        ("sigmoid", 1, 3, {"name": "echo", "lag": 1, "count": 3 * 67}),
        ("tanh", 2, 1, {"name": "chaos", "count": 4}),
        ("tanh", 2, 3, {"values": [1, -2, 0, 3, 1, 1], "targets": [0, 2, 1, 1, 0, 2]}),
    ],
)
def test_an_update_follows_the_finite_difference_gradient(activation, units, length, data):
    experiment = series(
        data | {"length": length},
        model={"kind": "recurrent", "hidden": [units], "activation": activation},
        training={"optimizer": "sgd", "learning_rate": 1, "batch_size": None},
        **BARE,
    )
    [start] = train(experiment, epochs=0).frames
    weights, rows = [np.array(layer) for layer in start.weights], data_of(experiment)
    assert start.metrics.train_error == pytest.approx(mean_loss(weights, activation, rows, length))
    slopes = []
    for layer in weights:
        for place in np.ndindex(layer.shape):
            kept, losses = layer[place], []
            for shift in (1e-6, -1e-6):
                layer[place] = kept + shift
                losses.append(mean_loss(weights, activation, rows, length))
            layer[place] = kept
            slopes.append((losses[0] - losses[1]) / 2e-6)
    after = train(experiment, updates=1).state.weights
    assert_allclose(flat(weights) - flat(after), slopes, rtol=1e-5, atol=1e-7)


def test_a_sum_over_a_batch_counts_every_step():
    mean = series(
        {"name": "parity", "count": 60},
        model={"kind": "recurrent"},
        training={"optimizer": "sgd", "learning_rate": 0.3, "batch_size": 3},
        **BARE,
    )
    summed = mean.patched({"training": {"reduction": "sum", "learning_rate": 0.3 / 30}})
    assert_allclose(*(flat(train(one, epochs=2).state.weights) for one in (mean, summed)))


@pytest.mark.parametrize(
    "training",
    [{}, {"optimizer": "sgd", "momentum": 0.9, "l2": 0.01}, {"adaptive": {"every": 1}}],
)
@pytest.mark.parametrize("data", [{"name": "parity", "count": 290}, {"name": "wave"}])
def test_a_run_resumes_to_the_last_bit(data, training):
    experiment = series(data, model={"kind": "recurrent"}, training=training | {"batch_size": 4})
    state = None
    for updates in (1, 0, 7, 2, 9):
        state = through_json(train(experiment, state, updates=updates).state)
    assert state == train(experiment, updates=19).state


def test_the_position_counts_steps_and_a_batch_counts_sequences():
    result = train(series({"name": "parity"}, model={"kind": "recurrent"}), updates=3)
    assert (result.state.position, result.updates_per_epoch) == (3 * 10 * 10, 32)


def test_the_adaptive_rate_judges_the_error_with_memory_as_it_now_is():
    training = {"adaptive": {"every": 1}}
    result = train(series({"name": "echo"}, model={"kind": "recurrent"}, training=training))
    assert result.state.rate.error == result.frames[0].metrics.train_error


def test_the_rows_of_a_prediction_are_one_sequence():
    experiment = series({"name": "wave", "window": 2}, model={"kind": "recurrent"}, **BARE)
    state, x = train(experiment).state, np.random.default_rng(0).normal(size=(70, 2))
    z, o = elman(state.weights, "tanh", x)
    answer = predict(experiment, state, inputs=x, layers=True)
    assert_allclose(answer.outputs, o, atol=1e-12)
    assert_allclose(np.array(answer.layers[0])[1:, 2:], z[:-1], atol=1e-12)
    assert predict(experiment, state, inputs=[]).outputs == []


@pytest.mark.parametrize("change", [{"model": {"hidden": [9]}}, {"data": {"window": 3}}])
def test_a_new_unit_or_a_wider_window_leaves_the_outputs_as_they_were(change):
    experiment = series({"name": "wave"}, model={"kind": "recurrent"})
    before, changed = train(experiment, epochs=20), experiment.patched(change)
    after = train(changed, before.state, epochs=0, reshape=True)
    assert after.frames[0].metrics.test_error == pytest.approx(before.frames[0].metrics.test_error)
    with pytest.raises(InvalidInputError, match="reshape"):
        train(changed, before.state)


def test_a_run_that_explodes_stops_at_its_last_sound_weights():
    experiment = series(
        {"name": "wave"},
        model={"kind": "recurrent", "activation": "linear"},
        training={"optimizer": "sgd", "learning_rate": 100},
    )
    result = train(experiment, epochs=50)
    assert result.status == "diverged"
    assert result.state == train(experiment, updates=result.state.updates).state


def test_rivals_and_seeds_are_plain_recurrent_runs():
    experiment = series({"name": "parity", "count": 500}, model={"kind": "recurrent"})
    fork, change = train(experiment, updates=3).state, {"training": {"batch_size": 5}}
    raced = race(experiment, [{}, change], fork, epochs=2).progress.rivals
    plain = [train(one, fork, epochs=2).state for one in (experiment, experiment.patched(change))]
    assert [rival.state for rival in raced] == plain
    [tried] = try_seeds(experiment, seeds=[0], epochs=2).runs
    assert tried.metrics == train(experiment, epochs=2).frames[0].metrics
    with pytest.raises(InvalidInputError, match="cannot race"):
        race(experiment, [{"model": {"kind": "network", "hidden": [8]}}])


def test_the_preset_learns_parity_and_stays_right_on_sequences_ten_times_as_long():
    steps = library.lesson("recurrent").steps
    preset = next(step.stage.experiment for step in steps if step.title == "Running parity")
    longer = np.random.default_rng(1).integers(0, 2, (20, 10 * preset.data.length, 1))
    right = 0
    for seed in range(20):
        experiment = preset.patched({"seed": seed})
        result = train(experiment, epochs=100)
        labels = [predict(experiment, result.state, inputs=bits).labels for bits in longer]
        learnt = result.frames[0].metrics.test_accuracy == 1
        right += learnt and np.array_equal(labels, longer[..., 0].cumsum(axis=1) % 2)
    assert right >= 18
