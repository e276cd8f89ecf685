"""Small perceptrons for the studies to look at, and the rule as the textbook writes it."""

import numpy as np
from hypothesis import strategies as st

from perceptarium import train
from tests.engine.specs import bare

# Whole numbers, so that no score is near 0 only by rounding.
ROWS = st.lists(
    st.tuples(st.integers(-4, 4), st.integers(-4, 4), st.integers(0, 1)), min_size=1, max_size=9
).map(np.array)


def perceptron(inputs, targets, start=(0, 0, 0), **training):
    model = {"kind": "perceptron", "weights": [[list(start)]]}
    return bare(inputs, targets, model, **{"learning_rate": 0.5} | training)


def found(study, experiment, updates=0, state=None, **options):
    result = train(experiment, state, updates=updates, studies={study: options})
    return getattr(result.frames[-1].studies, study)


def textbook_weights(rows, updates):
    """The weights at the start and after each online update, from zero with η = 0.5."""
    history = [np.zeros(3)]
    for update in range(updates):
        *inputs, r = rows[update % len(rows)]
        w, x = history[-1], np.array([1, *inputs])
        history.append(w + 0.5 * (r - (w @ x > 0)) * x)
    return [w.tolist() for w in history]
