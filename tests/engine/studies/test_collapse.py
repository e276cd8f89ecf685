import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptarium import InvalidInputError, train
from tests.engine.specs import (
    CORNERS,
    XOR,
    bare,
    generated,
    problem,
    random_weights,
    textbook_outputs,
)

LINEAR = {"activation": "linear", "weights": [[[1, 1, -1], [-2, 1, 1]], [[-3, 2, -1]]]}


def collapse(experiment, **options):
    return train(experiment, epochs=0, studies={"collapse": options}).frames[0].studies.collapse


@settings(max_examples=25)
@given(st.lists(st.integers(1, 9), max_size=4))
def test_the_product_gives_the_linear_networks_outputs(hidden):
    x, r, outputs = problem("regression", 2)
    weights = random_weights([3, *hidden, outputs])
    found = collapse(bare(x, r, {"activation": "linear", "weights": weights}, "regression"))
    single = np.array(found.single)
    expected = textbook_outputs(weights, "linear", "regression", x)
    assert x @ single[:, 1:].T + single[:, 0] == pytest.approx(expected)
    assert found.gap < 1e-12


def test_a_guess_that_forgets_the_first_biases_is_out_by_their_share():
    found = collapse(bare(CORNERS, XOR, LINEAR), guess={"w0": -3, "w1": 1, "w2": -3})
    assert (found.gap, found.accuracy) == (2 * 1 + -1 * -2, 0.5)


def test_a_bend_between_the_layers_opens_a_gap():
    # At (0, 0) the ReLU turns z₂ = −2 into 0, and its weight is −1.
    assert collapse(bare(CORNERS, XOR, LINEAR | {"activation": "relu"})).gap == 2


def test_an_unsuitable_guess_and_too_much_work_are_refused():
    with pytest.raises(InvalidInputError, match="two features and one output"):
        collapse(generated("blobs"), guess={})
    with pytest.raises(InvalidInputError, match="at most 200,000,000"):
        collapse(generated("moons", {"count": 5000}, model={"hidden": [256, 256]}))
