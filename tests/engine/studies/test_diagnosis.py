import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptarium import PRESETS, Experiment, train
from tests.engine.specs import data_of, points

ASK = {"diagnosis": {}}
UNSCALED = {"features": {"scaling": "none"}}
ADAM = {"optimizer": "adam", "learning_rate": 0.01}
RELU = {"activation": "relu", "hidden": [8, 8]}


def preset(name, **patch):
    return PRESETS[name].experiment.patched(patch)


def uniform(a, **more):
    return {"start": "uniform", "start_range": a} | more


def examine(experiment, state=None, epochs=0):
    """The state is passed on, so the study knows no more than any caller could tell it."""
    state = train(experiment, state, epochs=epochs, frames=0).state
    return state, train(experiment, state, epochs=0, studies=ASK).frames[0].studies.diagnosis


def after_fix(experiment, state, fix):
    mended = experiment.patched(fix.patch)
    state, found = examine(mended, None if fix.restart else state, 1000)
    return train(mended, state, epochs=0).frames[0].metrics, found


def score(metrics):
    return metrics.train_r2 if metrics.train_accuracy is None else metrics.train_accuracy


FAULTS = {
    "a large rate in regression": ("diverges", preset("line", training={"learning_rate": 5})),
    "an absurd rate": ("diverges", preset("surface", training={"learning_rate": 1e12})),
    "a penalty that overshoots": ("diverges", preset("moons", training={"l2": 100})),
    "a large rate with classes": ("oscillates", preset("circles", training={"learning_rate": 10})),
    "a large rate for one unit": (
        "oscillates",
        preset("overlapping", training={"learning_rate": 30}),
    ),
    "a minute rate": ("crawls", preset("moons", training={"learning_rate": 1e-5})),
    "a huge start": ("saturates", preset("circles", model=uniform(30))),
    "confident mistakes under squared error": (
        "saturates",
        preset("overlapping", model={"loss": "squared", "weights": [[[0, -40, -40]]]}),
    ),
    "ReLUs killed by the rate": (
        "dead_relus",
        preset("circles", model=RELU, training={"learning_rate": 10}),
    ),
    "zeros": ("symmetric_start", preset("moons", model={"start": "zeros"})),
    "zeros, which also leave ReLUs dead": (
        "symmetric_start",
        preset("circles", model=RELU | {"start": "zeros"}),
    ),
    "equal weights": (
        "symmetric_start",
        preset("xor", model={"weights": [[[0.5] * 3] * 4, [[0.5] * 5]]}),
    ),
    "±0.01 on XOR": ("tiny_start", preset("xor", model=uniform(0.01, activation="sigmoid"))),
    "±0.001 in two layers": ("tiny_start", preset("circles", model=uniform(0.001))),
    "no hidden layer": ("too_simple", preset("circles", model={"hidden": []})),
    "linear units": ("too_simple", preset("moons", model={"activation": "linear"})),
    "one unit for a sine": ("too_simple", preset("sine", model={"hidden": [1]})),
    "two units for spirals": ("too_simple", preset("three_spirals", model={"hidden": [2]})),
    "a perceptron on XOR": ("too_simple", preset("xor", model={"kind": "perceptron"})),
    "a penalty, which also leaves the weights tiny": (
        "too_simple",
        preset("circles", training={"l2": 0.3}),
    ),
    "a stretch, which also saturates": (
        "badly_scaled",
        preset("circles", data={"stretch": 100}, **UNSCALED),
    ),
    "a stretch, which also diverges": ("badly_scaled", preset("line", data={"stretch": 100})),
    "a shrunken input": ("badly_scaled", preset("quadrants", data={"stretch": 0.001}, **UNSCALED)),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_named_with_numbers_and_its_fix_cures_it(name):
    cause, experiment = FAULTS[name]
    state, found = examine(experiment, epochs=150)
    assert found.cause == cause
    assert re.search("[0-9]", found.evidence)
    metrics, later = after_fix(experiment, state, found.fix)
    assert later.cause is None
    assert score(metrics) > 0.9


@pytest.mark.parametrize("data", [("moons", 60, 1.2), ("sine", 40, 0.3)], ids=str)
def test_overfitting_is_named_and_its_fix_lowers_the_test_error(data):
    name, count, noise = data
    settings = {"model": {"hidden": [16, 16]}, "training": ADAM, "test_fraction": 0.5, "seed": 1}
    experiment = preset(name, data={"count": count, "noise": noise}, **settings)
    state, found = examine(experiment, epochs=5000)
    before = train(experiment, state, epochs=0).frames[0].metrics
    assert found.cause == "overfits"
    metrics, later = after_fix(experiment, state, found.fix)
    assert later.cause is None
    assert metrics.test_error < 0.75 * before.test_error


def test_the_evidence_quotes_the_inputs_own_spreads():
    data = points([[-300, -2], [-300, 2], [300, -2], [300, 2]], [0, 1, 1, 0])
    _, found = examine(preset("xor", data=data, **UNSCALED), epochs=50)
    assert found.evidence == "The spread of x₁ is 300 and that of x₂ is 2."


def test_a_scaling_fitted_on_other_points_is_fitted_again():
    state, _ = examine(preset("circles"), epochs=1)
    _, found = examine(preset("circles", data={"stretch": 100}), state, 100)
    assert (found.cause, found.fix.label) == ("badly_scaled", "Standardise again")


def test_a_rate_lowered_after_divergence_is_kept():
    state, _ = examine(preset("line", training={"learning_rate": 5}), epochs=100)
    _, found = examine(preset("line"), state)
    assert (found.cause, found.fix.patch, found.fix.restart) == ("diverges", {}, True)


def test_a_perceptron_that_cannot_settle_is_offered_a_smooth_unit():
    experiment = preset(
        "overlapping", model={"kind": "perceptron"}, training={"batch_size": 1}, data={"noise": 2}
    )
    state, found = examine(experiment, epochs=200)
    assert found.cause == "oscillates"
    assert after_fix(experiment, state, found.fix)[1].cause is None


def causes_along(experiment, *stretches):
    state, causes = None, set()
    for epochs in stretches:
        state, found = examine(experiment, state, epochs)
        causes.add(found.cause)
    return causes


@pytest.mark.parametrize("name", PRESETS)
def test_no_preset_is_diagnosed_over_20_seeds(name):
    for seed in range(20):
        assert causes_along(preset(name, seed=seed), 0, 1, 20, 100, 1000) == {None}, seed


@pytest.mark.parametrize("name", ["moons", "sine", "overlapping"])
def test_a_very_long_run_is_not_taken_for_overfitting(name):
    assert causes_along(preset(name, seed=1), 30_000) == {None}


@pytest.mark.parametrize(
    "patch",
    [
        {"training": {"learning_rate": 0.0001}},
        {"training": {"batch_size": None}},
        {"training": {"batch_size": 1, "l2": 0.001}},
        {"model": {"activation": "sigmoid"}},
        {"data": {"noise": 1.5}},
        UNSCALED,
    ],
    ids=str,
)
def test_a_run_that_is_only_slow_or_noisy_is_left_alone(patch):
    assert causes_along(preset("circles", **patch), 1, 30, 100, 1000) == {None}


@pytest.mark.parametrize("classes", [8, 16, 32])
def test_many_blobs_are_slow_to_part_but_need_no_hidden_layer(classes):
    assert causes_along(preset("blobs", data={"classes": classes}), 1, 100, 1000) == {None}


@pytest.mark.parametrize("name", ["separable", "circles", "moons"])
def test_a_few_stray_points_are_no_fault(name):
    data = data_of(preset(name))
    strays = points([*data.inputs, [2, 2], [-2, -2], [0, 4]], [*data.targets, 0, 1, 1])
    experiment = preset(name, data=strays | {"test": [*data.test, False, False, False]})
    assert causes_along(experiment, 2, 20, 100, 1000) == {None}


def test_a_student_drawing_point_by_point_is_left_alone():
    drawn, state = data_of(preset("moons")), None
    for count in range(1, 40):
        data = points(np.divide(drawn.inputs[:count], 3), drawn.targets[:count])
        state, found = examine(preset("empty", data=data | {"test": [False] * count}), state, 30)
        assert found.cause is None, count


@pytest.mark.parametrize(("rate", "cause"), [(0.02, None), (1e6, "diverges")])
def test_a_recurrent_network_is_examined_too(rate, cause):
    experiment = Experiment(
        data={"kind": "series", "name": "wave"},
        model={"kind": "recurrent"},
        training={"optimizer": "sgd", "learning_rate": rate},
    )
    assert examine(experiment, epochs=50)[1].cause == cause


def test_untrained_weights_and_step_units_are_left_alone():
    assert examine(preset("circles", model={"start": "zeros"}))[1].cause is None
    state, _ = examine(preset("circles"), epochs=1)
    assert examine(preset("circles", model={"activation": "step"}), state)[1].cause is None


def test_a_network_too_large_for_trials_still_gets_what_needs_none():
    experiment = preset("circles", model={"hidden": [256] * 3, "start": "zeros"})
    assert examine(experiment, epochs=1)[1].cause == "symmetric_start"


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.sampled_from(["moons", "sine", "xor", "blobs"]),
    st.sampled_from(["tanh", "relu", "linear"]),
    st.sampled_from([[], [1], [3, 3]]),
    st.sampled_from([1e-6, 0.1, 10, 1e12]),
    st.sampled_from([1e-6, 1, 1e6]),
)
def test_asking_changes_nothing_and_any_fix_is_a_valid_patch(
    name, activation, hidden, rate, stretch
):
    experiment = Experiment(
        data={"kind": "generated", "name": name, "count": 24, "stretch": stretch},
        model={"hidden": hidden, "activation": activation},
        training={"learning_rate": rate, "momentum": 0.5},
        **UNSCALED,
    )
    watched = train(experiment, epochs=6, frames=2, studies=ASK)
    assert watched.state == train(experiment, epochs=6).state
    found = watched.frames[-1].studies.diagnosis
    assert found == examine(experiment, watched.state)[1]
    if found.fix:
        assert not re.search("nan|inf", found.evidence)
        train(experiment.patched(found.fix.patch), None if found.fix.restart else watched.state)
