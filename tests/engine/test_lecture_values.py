"""The worked values of the lectures, computed independently of the engine. Biases come first."""

import numpy as np
import pytest

from perceptarium import predict, train
from tests.engine.specs import AND, CORNERS, XOR, assert_close, bare, generated

OR_UNIT, NAND_UNIT = [-2.5, 5, 5], [7.5, -5, -5]
XOR_BY_STEPS = [np.array([[-0.5, 1, -1], [-0.5, -1, 1]]), np.array([[-0.5, 1, 1]])]


def answer(weights, inputs=CORNERS, **model):
    return predict(bare(CORNERS, XOR, model | {"weights": weights}), inputs=inputs)


@pytest.mark.parametrize("kind", ["perceptron", "network"])
@pytest.mark.parametrize(("unit", "truth"), [(OR_UNIT, [0, 1, 1, 1]), (NAND_UNIT, [1, 1, 1, 0])])
def test_single_units_compute_or_and_nand(kind, unit, truth):
    assert answer([[unit]], kind=kind).labels == truth


def test_six_times_the_weights_is_the_same_boundary_six_times_as_sharp():
    near = [[0.75, 0.75], [1.5, 0], [0.7, 0.7], [1, 0.6]]
    soft, sharp = (np.array(answer([[u]], near).outputs) for u in (NAND_UNIT, [45, -30, -30]))
    assert_close(sharp[:2], [[0.5], [0.5]])
    assert_close(np.log(sharp / (1 - sharp)), 6 * np.log(soft / (1 - soft)))


def test_sigmoid_or_and_nand_joined_by_and_give_a_soft_xor():
    outputs = answer([[OR_UNIT, NAND_UNIT], [[-7.5, 5, 5]]], activation="sigmoid").outputs
    assert_close(outputs, [[0.107], [0.851], [0.851], [0.107]], 5e-4)


@pytest.mark.parametrize(
    ("model", "factor", "labels"),
    [
        ({"kind": "perceptron"}, 1, XOR),
        ({"activation": "step"}, 1, XOR),
        ({"activation": "sigmoid"}, 1, [1, 1, 1, 1]),
        ({"activation": "sigmoid"}, 3, XOR),
    ],
)
def test_the_step_weights_for_xor_suit_sigmoids_only_when_tripled(model, factor, labels):
    assert answer([(factor * layer).tolist() for layer in XOR_BY_STEPS], **model).labels == labels


def test_a_step_gives_zero_at_zero():
    result = answer([[[0, 0, 0]]], kind="perceptron")
    assert (result.outputs, result.labels) == ([[0]] * 4, [0] * 4)


def test_the_perceptron_learns_and_with_ten_corrections_and_a_clean_sixth_pass():
    experiment = bare(CORNERS, AND, {"kind": "perceptron", "start": "zeros"}, learning_rate=0.5)
    result = train(experiment, epochs=100)
    assert (result.status, result.state.epoch, result.state.corrections) == ("converged", 6, 10)
    assert result.state.weights == [[[-1, 1, 0.5]]]


def test_the_perceptron_never_converges_on_xor():
    result = train(bare(CORNERS, XOR, {"kind": "perceptron"}), epochs=2000)
    assert (result.status, result.state.epoch) == ("running", 2000)


def final_metrics(name, data, start_range, rate, epochs):
    """Two sigmoid hidden units trained online, for each of 20 seeds."""
    model = {"hidden": [2], "activation": "sigmoid", "start": "uniform", "start_range": start_range}
    training = {"learning_rate": rate, "batch_size": 1}
    settings = {"features": {"scaling": "none"}, "test_fraction": 0}
    runs = (
        generated(name, data, model=model, training=training, seed=seed, **settings)
        for seed in range(20)
    )
    return [train(run, epochs=epochs).frames[0].metrics for run in runs]


# The references come from other random draws, so a count or a median is only near them.
@pytest.mark.parametrize(("start_range", "fewest", "most"), [(0.01, 0, 1), (1, 11, 19)])
def test_a_tiny_start_stalls_on_xor_and_a_wide_one_mostly_solves_it(start_range, fewest, most):
    runs = final_metrics("xor", {}, start_range, rate=0.5, epochs=2000)
    assert fewest <= sum(run.train_accuracy == 1 for run in runs) <= most


@pytest.mark.parametrize(
    ("rate", "epochs", "reference"), [(0.1, 100, 0.15), (0.1, 1000, 0.018), (0.3, 300, 0.031)]
)
def test_two_units_fit_the_sine_at_the_reference_pace(rate, epochs, reference):
    runs = final_metrics("sine", {"count": 25, "noise": 0.1}, 0.01, rate, epochs)
    median = np.median([2 * run.train_error for run in runs])
    assert reference / 1.5 < median < reference * 1.5
