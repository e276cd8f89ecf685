"""From equal starting weights, training ends where scikit-learn's does."""

import numpy as np
import pytest
from sklearn.linear_model import Perceptron
from sklearn.neural_network import MLPClassifier, MLPRegressor

from perceptarium import predict, train
from tests.engine.specs import assert_close, bare, flat, problem, random_weights

EPOCHS, RATE, POINTS = 20, 0.02, 24
THEIR_NAMES = {"sigmoid": "logistic", "linear": "identity"}


@pytest.mark.parametrize(
    ("task", "width"),
    [("classification", 2), ("classification", 4), ("regression", 1), ("regression", 3)],
)
@pytest.mark.parametrize(
    ("activation", "hidden", "batch_size", "momentum", "alpha"),
    [
        pytest.param("tanh", [5, 3], 1, 0, 0, id="online"),
        pytest.param("sigmoid", [9], POINTS, 0, 0, id="batch"),
        pytest.param("relu", [17, 4], 7, 0, 0, id="short last batch"),
        pytest.param("tanh", [4], 5, 0.9, 0, id="momentum"),
        pytest.param("linear", [3], 6, 0.5, 0.3, id="L2"),
        pytest.param("tanh", [], 6, 0, 0, id="no hidden layer"),
    ],
)
def test_a_network_equals_their_mlp(task, width, activation, hidden, batch_size, momentum, alpha):
    x, r, outputs = problem(task, width, POINTS)
    start = random_weights([3, *hidden, outputs])
    theirs = (MLPRegressor if task == "regression" else MLPClassifier)(
        hidden_layer_sizes=hidden,
        activation=THEIR_NAMES.get(activation, activation),
        solver="sgd",
        alpha=alpha,
        batch_size=batch_size,
        learning_rate_init=RATE,
        momentum=momentum,
        nesterovs_momentum=False,
        shuffle=False,
    )
    classes = {} if task == "regression" else {"classes": range(width)}
    # One pass makes their arrays; then the weights are replaced and the momentum forgotten.
    theirs.partial_fit(x, r.squeeze(), **classes)
    theirs.intercepts_ = [np.array(w)[:, 0].copy() for w in start]
    theirs.coefs_ = [np.array(w)[:, 1:].T.copy() for w in start]
    del theirs._optimizer
    for _ in range(EPOCHS):
        theirs.partial_fit(x, r.squeeze())

    # They divide their penalty by the batch's size.
    training = {"momentum": momentum, "batch_size": batch_size, "l2": alpha / batch_size}
    model = {"activation": activation, "weights": start}
    ours = bare(x, r, model, task, learning_rate=RATE, **training)
    state = train(ours, epochs=EPOCHS).state
    answer = predict(ours, state, inputs=x)

    layers = zip(theirs.intercepts_, theirs.coefs_, strict=True)
    assert_close(flat(state.weights), flat([np.column_stack([b, w.T]) for b, w in layers]), 1e-9)
    if task == "regression":
        assert_close(answer.outputs, theirs.predict(x).reshape(r.shape), 1e-9)
    else:
        assert_close(answer.outputs, theirs.predict_proba(x)[:, -outputs:], 1e-9)
        assert answer.labels == theirs.predict(x).tolist()


@pytest.mark.parametrize("classes", [2, 4])
def test_the_perceptron_equals_theirs(classes):
    x, r, outputs = problem("classification", classes)
    [start] = np.array(random_weights([3, outputs]))
    theirs = Perceptron(eta0=0.3, shuffle=False, max_iter=EPOCHS, tol=None)
    theirs.fit(x, r, coef_init=start[:, 1:].copy(), intercept_init=start[:, 0].copy())

    ours = bare(x, r, {"kind": "perceptron", "weights": [start.tolist()]}, learning_rate=0.3)
    state = train(ours, epochs=EPOCHS).state

    assert_close(state.weights, [np.column_stack([theirs.intercept_, theirs.coef_])], 1e-9)
    assert predict(ours, state, inputs=x).labels == theirs.predict(x).tolist()
