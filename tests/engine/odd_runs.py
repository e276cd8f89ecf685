"""Runs of awkward shapes, and states that do not fit. As a program, it prints their results."""

import json

from perceptarium import Experiment, InvalidInputError, State, propagate, recall, stimulate, train
from tests.engine.specs import flat, generated, points, problem, series

VIEWS = {"grid": {"size": 9}, "hidden": {"size": 2, "all_layers": True}, "points": True}
# (task, classes or outputs, points, inputs, model, training)
SHAPES = [
    ("classification", 2, 1, 1, {"hidden": []}, {}),
    ("classification", 2, 9, 2, {"hidden": [1] * 8}, {"batch_size": 1, "momentum": 0.5}),
    ("classification", 9, 67, 2, {"hidden": [7, 9], "activation": "relu"}, {"batch_size": 65}),
    ("classification", 3, 13, 17, {"hidden": [8], "loss": "squared"}, {"optimizer": "adam"}),
    ("classification", 3, 11, 2, {"kind": "perceptron"}, {}),
    ("regression", 9, 5, 9, {"hidden": [17, 2], "activation": "leaky_relu"}, {"l1": 1, "l2": 1}),
    ("regression", 1, 6, 1, {"hidden": [3], "activation": "sigmoid"}, {"adaptive": {"every": 1}}),
]
# (series, recurrent units, training)
SEQUENCES = [
    ({"values": [1, 2]}, 1, {}),
    ({"name": "parity", "count": 170, "length": 2}, 9, {"batch_size": 65}),
    ({"name": "wave", "count": 9, "window": 11}, 8, {"adaptive": {"every": 1}}),
]
BAD_STATES = [
    {"position": 10**6},
    {"position": 3, "epoch": 10**14},
    {"weights": [[[]]]},
    {"weights": [[[0] * 4]]},
    {"weights": [[[0] * 3] * 9]},
    {"weights": [[[0] * 3]] * 2},
    {"memory": {"optimizer": "adam", "steps": 1, "values": "AAAAAAAAAAA="}},
    {"feature_scaling": {"mean": [0], "scale": [1]}},
    {"features": []},
]


def results():
    found = []
    for task, width, count, dimension, model, training in SHAPES:
        x, r, _ = problem(task, width, count, dimension)
        settings = {"task": task, "model": model, "training": training, "test_fraction": 0}
        [frame] = train(Experiment(data=points(x, r), **settings), epochs=3, views=VIEWS).frames
        boundary = [] if frame.grid.boundary is None else frame.grid.boundary
        parts = [*frame.weights, *frame.hidden, frame.grid.outputs, boundary]
        found.append(flat([*parts, frame.metrics.train_error]).tolist())
    for data, units, training in SEQUENCES:
        model = {"kind": "recurrent", "hidden": [units]}
        experiment = series(data, model=model, training=training, test_fraction=0.2)
        studies = {"series": {"free": True}, "unrolled": {}}
        [frame] = train(experiment, epochs=2, views=VIEWS, studies=studies).frames
        free = frame.studies.series.free
        parts = [*frame.weights, frame.studies.unrolled.gradient, free.y if free else []]
        found.append(flat(parts).tolist())
    experiment = generated("xor", model={"hidden": []}, training={"optimizer": "adam"})
    for fields in BAD_STATES:
        for reshape in (False, True):
            state = State.model_validate({"weights": [[[0.1, 0.2, 0.3]]]} | fields)
            try:
                state = train(experiment, state, epochs=2, reshape=reshape).state
                found.append(flat(state.weights).tolist())
            except InvalidInputError:
                found.append([])
    found.append(recall([[1, -1, 1, 1, -1], [1, 1, 1, -1, -1]], [-1] * 5).energies)
    found.append(
        stimulate(drive=99, duration=2, synapses=[{"weight": 1, "spikes": [2]}]).potentials
    )
    found.append(flat(propagate([[0, 1], [1, 0]], [1, 0]).states).tolist())
    return found


if __name__ == "__main__":
    print(json.dumps(results()))
