"""Backpropagation against finite differences of a loss written out in NumPy."""

import numpy as np
import pytest

from perceptarium import InvalidInputError, predict, train
from tests.engine.specs import (
    FUNCTIONS,
    assert_close,
    bare,
    flat,
    problem,
    random_weights,
    shaped_like,
    textbook_outputs,
)


def textbook_loss(y, labels_or_targets, task, loss):
    r = labels_or_targets
    if task == "classification":
        r = r[:, None] if y.shape[1] == 1 else np.eye(y.shape[1])[r]
    if loss == "squared":
        return 0.5 * ((r - y) ** 2).sum(axis=1).mean()
    if y.shape[1] == 1:
        return -(r * np.log(y) + (1 - r) * np.log(1 - y)).mean()
    return -(r * np.log(y)).sum(axis=1).mean()


@pytest.mark.parametrize("activation", sorted(FUNCTIONS.keys() - {"step"}))
@pytest.mark.parametrize(
    ("task", "width", "loss"),
    [("classification", k, loss) for k in (2, 3) for loss in ("cross_entropy", "squared")]
    + [("regression", 1, "squared"), ("regression", 2, "squared")],
)
def test_one_update_steps_down_the_numerical_gradient(activation, task, width, loss):
    x, r, outputs = problem(task, width, count=70)  # more than one block of samples
    start = random_weights([3, 9, 4, outputs])
    model = {"activation": activation, "loss": loss, "weights": start}
    experiment = bare(x, r, model, task, learning_rate=1, batch_size=None)

    def error(w):
        y = textbook_outputs(shaped_like(start, w), activation, task, x)
        return textbook_loss(y, r, task, loss)

    w, h = flat(start), 1e-6
    slopes = [(error(w + nudge) - error(w - nudge)) / (2 * h) for nudge in h * np.eye(len(w))]
    assert_close(w - flat(train(experiment, updates=1).state.weights), slopes, 1e-8)
    assert_close(train(experiment, epochs=0).frames[0].metrics.train_error, error(w))


@pytest.mark.parametrize("activation", FUNCTIONS)
def test_the_deepest_network_gives_the_textbook_outputs(activation):
    x, r, outputs = problem("classification", 11, count=130)
    weights = random_weights([3, 1, 7, 8, 9, 17, 2, 5, 3, outputs])
    experiment = bare(x, r, {"activation": activation, "weights": weights})
    expected = textbook_outputs(weights, activation, "classification", x)
    assert_close(predict(experiment, inputs=x).outputs, expected)


@pytest.mark.parametrize("rows", [[[0, 1000]], [[0, 0], [0, 1000], [0, 0]]])
def test_cross_entropy_stays_exact_when_an_output_saturates(rows):
    targets = [0, 0] if len(rows) == 1 else [0, 2]
    experiment = bare([[1], [1]], targets, {"weights": [rows]})
    assert train(experiment, epochs=0).frames[0].metrics.train_error == 1000


@pytest.mark.parametrize(
    ("model", "reason"),
    [
        ({"activation": "step"}, "activation: .*derivative is zero"),
        ({"kind": "perceptron", "hidden": [2]}, "hidden: .*needs a target"),
    ],
)
def test_hidden_steps_can_be_looked_at_but_explain_why_they_cannot_train(model, reason):
    experiment = bare([[0], [1]], [0, 1], model)
    assert train(experiment, epochs=0).frames[0].metrics.train_accuracy is not None
    with pytest.raises(InvalidInputError, match=reason):
        train(experiment, epochs=1)
