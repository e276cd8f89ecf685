"""Short ways to describe experiments, and a textbook network in NumPy to compare with."""

from itertools import pairwise

import numpy as np
from numpy.testing import assert_allclose

from perceptarium import Experiment, State, train

CORNERS = [[0, 0], [0, 1], [1, 0], [1, 1]]
AND, XOR = [0, 0, 0, 1], [0, 1, 1, 0]
FUNCTIONS = {
    "sigmoid": lambda a: 1 / (1 + np.exp(-a)),
    "tanh": np.tanh,
    "relu": lambda a: np.maximum(a, 0),
    "leaky_relu": lambda a: np.maximum(a, 0.01 * a),
    "linear": lambda a: a,
    "step": lambda a: 1.0 * (a > 0),
}


def points(inputs, targets, **more):
    rows = {"inputs": np.asarray(inputs).tolist(), "targets": np.asarray(targets).tolist()}
    return {"kind": "points"} | rows | more


def bare(inputs, targets, model, task="classification", **training):
    """No scaling, no test points and no shuffling: nothing but the learning rule."""
    return Experiment(
        task=task,
        data=points(inputs, targets),
        test_fraction=0,
        features={"scaling": "none"},
        model=model,
        training={"shuffle": False} | training,
    )


def generated(name, data=None, **settings):
    return Experiment(data={"kind": "generated", "name": name} | (data or {}), **settings)


def series(data, **settings):
    return Experiment(data={"kind": "series"} | data, **settings)


def elman(weights, activation, inputs):
    """The hidden values and the scores at each step of one sequence."""
    first, second = map(np.array, weights)
    z = [np.zeros(len(first))]
    for x in inputs:
        z.append(FUNCTIONS[activation](first @ [1, *x, *z[-1]]))
    return np.array(z[1:]), z[1:] @ second[:, 1:].T + second[:, 0]


def data_of(experiment):
    return train(experiment, epochs=0, frames=0, views={"data": True}).data


def through_json(state):
    return State.model_validate_json(state.model_dump_json())


def problem(task, width, count=23, dimension=3):
    """Random inputs and targets, and how many outputs they need. `width` is classes or columns."""
    random = np.random.default_rng(1)
    inputs = random.normal(size=(count, dimension))
    if task == "regression":
        return inputs, random.normal(size=(count, width)), width
    return inputs, np.arange(count) % width, 1 if width == 2 else width


def random_weights(sizes):
    random = np.random.default_rng(2)
    return [random.uniform(-0.7, 0.7, (b, 1 + a)).tolist() for a, b in pairwise(sizes)]


def flat(weights):
    return np.concatenate(weights, axis=None)


def shaped_like(weights, numbers):
    parts = np.split(numbers, np.cumsum([np.size(layer) for layer in weights])[:-1])
    return [part.reshape(np.shape(layer)) for part, layer in zip(parts, weights, strict=True)]


def textbook_outputs(weights, activation, task, x):
    for w in map(np.array, weights):
        a = x @ w[:, 1:].T + w[:, 0]
        x = FUNCTIONS[activation](a)
    if task == "regression":
        return a
    if a.shape[1] == 1:
        return FUNCTIONS["sigmoid"](a)
    return np.exp(a) / np.exp(a).sum(axis=1, keepdims=True)


def assert_close(actual, expected, tolerance=1e-12):
    assert np.shape(actual) == np.shape(expected)
    assert_allclose(actual, expected, rtol=0, atol=tolerance, equal_nan=False)
