"""Running one study on a single unit with given weights."""

import numpy as np
from hypothesis import strategies as st

import perceptarium

TENTHS = st.integers(-50, 50).map(lambda tenths: tenths / 10)


def study(name, weights, options=None, *, inputs=None, marker=None, bounds=None, **patch):
    """`patch` replaces parts of the experiment."""
    terms = patch.pop("terms", None)
    inputs = np.eye(2, 2 if terms else len(weights) - 1).tolist() if inputs is None else inputs
    targets = [row % 2 for row in range(len(inputs))]
    experiment = {
        "data": {"kind": "points", "inputs": inputs, "targets": targets},
        "test_fraction": 0,
        "features": {"scaling": "none", "terms": terms},
        "model": {"weights": [[list(weights)]]},
    }
    questions = {"studies": {name: options or {}}, "marker": marker, "views": {"bounds": bounds}}
    result = perceptarium.train(experiment | patch, epochs=0, **questions)
    return getattr(result.frames[-1].studies, name)
