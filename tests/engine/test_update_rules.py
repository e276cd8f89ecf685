"""Each rule for changing the weights, against the same rule written out for linear regression."""

import numpy as np
import pytest

from perceptarium import train
from tests.engine.specs import AND, CORNERS, assert_close, bare, flat, problem

X, R, _ = problem("regression", 1)
WITH_ONES = np.column_stack([np.ones(len(X)), X])
START = np.array([0.3, -0.5, 0.0, 0.8])
NOT_BIAS = np.array([0, 1, 1, 1])
BATCHES = [slice(0, 10), slice(10, 20), slice(20, 23)]


def linear(**training):
    return bare(X, R, {"weights": [[START.tolist()]]}, "regression", **training)


def gradient(w, rows=slice(None), combine=np.mean):
    return combine((WITH_ONES @ w - R[:, 0])[rows, None] * WITH_ONES[rows], axis=0)


def error(w):
    return 0.5 * np.mean((WITH_ONES @ w - R[:, 0]) ** 2)


def test_adam_follows_its_published_update():
    w, m, v = START, 0, 0
    for t, rows in enumerate(BATCHES * 30, 1):
        g = gradient(w, rows)
        m, v = 0.9 * m + 0.1 * g, 0.999 * v + 0.001 * g**2
        w = w - 0.05 * (m / (1 - 0.9**t)) / (np.sqrt(v / (1 - 0.999**t)) + 1e-8)
    state = train(linear(optimizer="adam", learning_rate=0.05), epochs=30).state
    assert_close(flat(state.weights), w)


@pytest.mark.parametrize("reduction", ["mean", "sum"])
@pytest.mark.parametrize(("l1", "l2", "alpha"), [(0, 0, 0), (0.2, 0, 0), (0, 0.4, 0), (1, 1, 0.7)])
def test_sgd_with_penalties_and_momentum_follows_the_formula(reduction, l1, l2, alpha):
    w, change = START, 0
    for rows in BATCHES * 10:
        g = gradient(w, rows, getattr(np, reduction)) + NOT_BIAS * (l1 * np.sign(w) + l2 * w)
        change = -0.01 * g + alpha * change
        w = w + change
    experiment = linear(learning_rate=0.01, reduction=reduction, l1=l1, l2=l2, momentum=alpha)
    assert_close(flat(train(experiment, epochs=10).state.weights), w)


def test_the_adaptive_rate_rises_by_a_and_falls_by_a_share_b():
    w, eta, earlier, rates = START, 1.0, error(START), []
    for epoch in range(1, 21):
        w = w - eta * gradient(w)
        if epoch % 2 == 0:
            eta, earlier = eta + 0.6 if error(w) < earlier else 0.75 * eta, error(w)
        rates.append(eta)
    assert set(np.sign(np.diff(rates))) == {-1, 0, 1}

    adaptive = {"every": 2, "increase": 0.6, "decrease": 0.25}
    experiment = linear(learning_rate=1, batch_size=None, adaptive=adaptive)
    result = train(experiment, epochs=20, frames=20)
    assert_close([frame.learning_rate for frame in result.frames], rates)
    assert_close(flat(result.state.weights), w)


def test_a_newly_chosen_rate_replaces_the_adapted_one():
    state = train(linear(adaptive={}), epochs=20).state
    [frame] = train(linear(adaptive={}, learning_rate=0.5), state, epochs=0).frames
    assert frame.learning_rate == 0.5


def test_a_change_of_optimiser_leaves_the_old_memory_behind():
    state = train(linear(optimizer="adam"), epochs=2).state
    w = flat(state.weights)
    after = train(linear(momentum=0.9, learning_rate=0.1), state, updates=1).state
    assert_close(flat(after.weights), w - 0.1 * gradient(w, BATCHES[0]))


def test_the_batch_perceptron_sums_the_corrections():
    # Everything is called class 1, so 00, 01 and 10 each subtract η (1, x₁, x₂).
    model = {"kind": "perceptron", "weights": [[[1, 0, 0]]]}
    state = train(bare(CORNERS, AND, model, learning_rate=0.5, batch_size=None), updates=1).state
    assert (state.weights, state.corrections) == ([[[-0.5, -0.5, -0.5]]], 3)


def test_a_converged_perceptron_goes_on_when_a_point_is_added_on_the_wrong_side():
    model = {"kind": "perceptron"}
    done = train(bare(CORNERS, AND, model), epochs=1000)
    more = train(bare([*CORNERS, [5, 5]], [*AND, 0], model), done.state, epochs=3)
    assert (done.status, more.status) == ("converged", "running")
    assert more.state.epoch == done.state.epoch + 3


def test_shuffling_visits_every_point_once_in_a_new_order_each_epoch():
    # With x = 0 and η = 1, an online update sets the bias to the target that it has just seen.
    settings = {"learning_rate": 1, "batch_size": 1, "shuffle": True}
    experiment = bare([[0]] * 12, range(12), {"weights": [[[0, 0]]]}, "regression", **settings)
    seen = [frame.weights[0][0][0] for frame in train(experiment, updates=24, frames=24).frames]
    assert sorted(seen[:12]) == sorted(seen[12:]) == list(range(12))
    assert list(range(12)) != seen[:12] != seen[12:]
