"""The requests that /docs offers to try."""

from typing import Any

from fastapi.openapi.models import Example

CORNERS = [[0, 0], [0, 1], [1, 0], [1, 1]]


def gate(targets: list[int], **settings: Any) -> dict[str, Any]:
    data = {"kind": "points", "inputs": CORNERS, "targets": targets}
    return {"data": data, "features": {"scaling": "none"}} | settings


TRAIN = {
    "circles": Example(
        summary="A network on a built-in data set, with a small decision grid",
        value={
            "experiment": {
                "data": {"kind": "generated", "name": "circles"},
                "model": {"hidden": [4], "activation": "tanh"},
                "training": {"learning_rate": 0.1},
            },
            "epochs": 200,
            "views": {"grid": {"size": 5}, "hidden": {"size": 3}},
        },
    ),
    "perceptron": Example(
        summary="The perceptron's rule on AND, until it converges",
        value={
            "experiment": gate(
                [0, 0, 0, 1],
                model={"kind": "perceptron", "start": "zeros"},
                training={"learning_rate": 0.5, "shuffle": False},
            ),
            "epochs": 100,
        },
    ),
    "regression": Example(
        summary="A curve fitted by Adam, seen at three moments",
        value={
            "experiment": {
                "data": {"kind": "generated", "name": "sine"},
                "model": {"hidden": [4]},
                "training": {"optimizer": "adam", "learning_rate": 0.01},
            },
            "epochs": 300,
            "frames": 3,
            "views": {"grid": {"size": 9}},
        },
    ),
    "series": Example(
        summary="A time-delay network that predicts a wave from its last four values",
        value={
            "experiment": {
                "data": {"kind": "series", "name": "wave", "window": 4},
                "model": {"hidden": [6]},
            },
            "epochs": 100,
        },
    ),
    "recurrent": Example(
        summary="A recurrent network that echoes a bit three steps later, by Adam at 0.02",
        value={
            "experiment": {
                "data": {"kind": "series", "name": "echo", "lag": 3, "length": 20},
                "model": {"kind": "recurrent"},
            },
            "epochs": 60,
        },
    ),
}

PREDICT = {
    "xor": Example(
        summary="XOR from weights chosen by hand: OR and NAND, joined by AND",
        value={
            "experiment": gate(
                [0, 1, 1, 0],
                model={
                    "hidden": [2],
                    "activation": "sigmoid",
                    "weights": [[[-2.5, 5, 5], [7.5, -5, -5]], [[-7.5, 5, 5]]],
                },
            ),
            "inputs": CORNERS,
        },
    ),
}

RACE = {
    "rates": Example(
        summary="The experiment as it is, against a larger rate and against momentum",
        value={
            "experiment": {"data": {"kind": "generated", "name": "moons"}},
            "rivals": [{}, {"training": {"learning_rate": 0.3}}, {"training": {"momentum": 0.9}}],
            "epochs": 50,
        },
    ),
}

SEEDS = {
    "xor": Example(
        summary="How often two hidden units learn XOR",
        value={
            "experiment": gate(
                [0, 1, 1, 0], model={"hidden": [2]}, training={"learning_rate": 0.5}
            ),
            "epochs": 1000,
            "samples": 4,
            "success": {"of": "metrics.train_accuracy", "equals": 1},
        },
    ),
}

SEPARABILITY = {
    "and": Example(
        summary="AND, which a line separates", value={"data": gate([0, 0, 0, 1])["data"]}
    ),
    "xor": Example(
        summary="XOR, whose classes cross in the middle", value={"data": gate([0, 1, 1, 0])["data"]}
    ),
}
