"""For each built-in data set, settings under which it is learnt, and where to look at it."""

from typing import Any

from perceptarium.data.generators import GENERATORS
from perceptarium.data.measured import MEASURED
from perceptarium.experiment import Experiment
from perceptarium.schema import Schema

Range = tuple[float, float]
WIDE: list[Range] = [(-6, 6), (-6, 6)]
CORNERS: list[Range] = [(-0.5, 1.5), (-0.5, 1.5)]


class Preset(Schema):
    title: str
    experiment: Experiment
    bounds: list[Range]
    """The plot's two ranges. With one input, the second is the target's."""
    axes: tuple[int, int] | None = None
    """Which inputs those are, if not the first two."""
    most_noise: float
    """The noise at which little of the pattern is left."""
    epochs_per_second: float
    """A pace at which the learning is worth watching."""
    credit: str | None = None
    """Whose measurements these are, if they are real."""


def preset(
    name: str,
    title: str,
    bounds: list[Range] = WIDE,
    most_noise: float = 2,
    pace: float = 60,
    axes: tuple[int, int] | None = None,
    **settings: Any,
) -> Preset:
    data: dict[str, Any] = {"kind": "generated", "name": name}
    if measured := MEASURED.get(name):
        data |= {"count": measured.count}
    else:
        recipe = GENERATORS[name]
        data |= {"count": recipe.count, "noise": recipe.noise}
        data |= {"classes": recipe.classes} if recipe.any_classes else {}
    experiment = Experiment.model_validate({"data": data, "test_fraction": 0.2} | settings)
    return Preset(
        title=title,
        experiment=experiment,
        bounds=bounds,
        axes=axes,
        most_noise=most_noise,
        epochs_per_second=pace,
        credit=measured.credit if measured else None,
    )


def network(*hidden: int, activation: str = "tanh") -> dict[str, Any]:
    return {"hidden": hidden, "activation": activation}


def sgd(rate: float, **more: Any) -> dict[str, Any]:
    return {"learning_rate": rate} | more


def adam(rate: float, batch_size: int) -> dict[str, Any]:
    return {"optimizer": "adam", "learning_rate": rate, "batch_size": batch_size}


UNSCALED = {"scaling": "none"}
GATE: dict[str, Any] = {"bounds": CORNERS, "most_noise": 0.4, "test_fraction": 0}
PERCEPTRON: dict[str, Any] = {
    "model": {"kind": "perceptron"},
    "training": sgd(0.1),
    "features": UNSCALED,
    "pace": 1,
}
REAL: dict[str, Any] = {
    "model": network(5),
    "training": sgd(0.03, l2=0.003),
    "most_noise": 0,
    "pace": 30,
}

PRESETS = {
    "circles": preset("circles", "Circles", model=network(6, 3), training=sgd(0.05)),
    "moons": preset("moons", "Moons", model=network(6, 4), training=sgd(0.1)),
    "quadrants": preset("quadrants", "XOR quadrants", model=network(6, 4), training=sgd(0.05)),
    "spiral": preset(
        "spiral",
        "Two spirals",
        most_noise=1,
        pace=180,
        model=network(8, 8, 8),
        training=adam(0.005, 32),
    ),
    "separable": preset("separable", "Separable blobs", **PERCEPTRON),
    "overlapping": preset(
        "overlapping",
        "Overlapping blobs",
        pace=10,
        most_noise=3,
        model=network(),
        training=sgd(0.01),
    ),
    "blobs": preset("blobs", "K blobs", pace=10, model=network(), training=sgd(0.03)),
    "three_spirals": preset(
        "three_spirals",
        "Three spirals",
        pace=180,
        most_noise=1,
        model=network(8, 8),
        training=adam(0.005, 32),
    ),
    "and": preset("and", "AND gate", **GATE, **PERCEPTRON),
    "or": preset("or", "OR gate", **GATE, **PERCEPTRON),
    "xor": preset("xor", "XOR gate", **GATE, model=network(4), training=sgd(0.1, batch_size=1)),
    "checkerboard": preset(
        "checkerboard",
        "Checkerboard",
        [(-6.5, 6.5), (-6.5, 6.5)],
        most_noise=1,
        features={"terms": ["x1", "x2", "sin(x1)", "sin(x2)"]},
        model=network(6, 4),
        training=sgd(0.03),
    ),
    "sine": preset(
        "sine",
        "Curve sin(6x)",
        [(-0.6, 0.6), (-1.5, 1.5)],
        0.5,
        model=network(6),
        training=adam(0.01, 10),
    ),
    "line": preset(
        "line",
        "Line",
        [(-1.2, 1.2), (-1, 1.6)],
        0.5,
        pace=10,
        features=UNSCALED,
        model=network(),
        training=sgd(0.05),
    ),
    "surface": preset(
        "surface", "Hill and hollow", most_noise=0.5, model=network(8, 6), training=sgd(0.1)
    ),
    "iris": preset("iris", "Iris", [(0.5, 7.4), (-0.1, 2.7)], axes=(2, 3), **REAL),
    "penguins": preset("penguins", "Palmer penguins", [(30, 62), (12.4, 22.2)], **REAL),
    # Scaling fitted on the first few clicks would not suit the later ones.
    "empty": preset(
        "empty",
        "Empty canvas",
        [(-2, 2), (-2, 2)],
        features=UNSCALED,
        model=network(8, 8),
        training=adam(0.01, 10),
    ),
}
