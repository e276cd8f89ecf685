import csv
import io
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from latex2mathml.converter import convert

from perceptarium import Experiment, InvalidInputError, train
from tests.engine.specs import (
    CORNERS,
    FUNCTIONS,
    XOR,
    assert_close,
    bare,
    flat,
    generated,
    points,
    problem,
)

# Both hidden sums are 0 at the first point, so z = (½, ½) and y = ½.
BY_HAND = bare(
    [[1, 2], [0, 1]],
    [1.5, 0],
    {"activation": "sigmoid", "weights": [[[0, 1, -0.5], [-1, -1, 1]], [[0, 2, -1]]]},
    "regression",
    learning_rate=0.2,
    batch_size=1,
)
SPELLINGS = {"−": "-", "×": "*", "½": "0.5", "^{2}": "**2", "[": "(", "]": ")"}
CALCULATOR = {name: getattr(math, name) for name in ("exp", "log", "sqrt")}
CALCULATOR |= FUNCTIONS | {"leaky": FUNCTIONS["leaky_relu"]}


def worked(experiment, state=None, updates=0, **options):
    result = train(experiment, state, updates=updates, studies={"worked_update": options})
    return result.frames[0].studies.worked_update


def values(found):
    equations = [equation for line in found.lines for equation in line.equations]
    return {
        name: value for one in equations for name, value in zip(one.names, one.values, strict=True)
    }


def results_of(found, kind, like):
    weights = [np.full(np.shape(layer), np.nan) for layer in like]
    for line in (line for line in found.lines if line.kind == kind):
        for (layer, *place), value in zip(line.places, line.equations[-1].values, strict=True):
            weights[layer - 1][*place] = value
    return flat(weights)


def assert_arithmetic_holds(found):
    """A student who types each line into a calculator gets the result that is shown."""
    for equation in (one for line in found.lines for one in line.equations if one.pattern):
        pattern = equation.pattern
        for sign, spelling in SPELLINGS.items():
            pattern = pattern.replace(sign, spelling)
        for numbers, value in zip(equation.numbers, equation.values, strict=True):
            answer = eval(pattern.replace("#", "({})").format(*numbers), CALCULATOR)
            assert answer == pytest.approx(value, rel=1e-7, abs=1e-10), equation.formula


@st.composite
def experiments(draw):
    def pick(*choices):
        return draw(st.sampled_from(choices))

    task, width = pick(
        *[("classification", 2), ("classification", 4)], ("regression", 1), ("regression", 3)
    )
    x, r, _ = problem(task, width, count=pick(5, 12, 90), dimension=pick(1, 2, 3))
    training = {
        "learning_rate": pick(0.001, 0.003),
        "batch_size": pick(1, 4, 70, None),
        "reduction": pick("mean", "sum"),
        "shuffle": pick(True, False),
    }
    model = {"kind": "perceptron"}
    if task == "regression" or pick(True, True, True, False):
        model = {
            "hidden": draw(st.lists(st.integers(1, 10), max_size=3)),
            "activation": pick("sigmoid", "tanh", "relu", "leaky_relu", "linear"),
            "loss": pick(None, "squared"),
        }
        training |= pick({}, {"momentum": 0.8}, {"optimizer": "adam"})
        training |= pick({}, {"l1": 0.01}, {"l2": 0.1}, {"l1": 0.02, "l2": 0.03})
        training |= pick({}, {"adaptive": {"every": 1, "increase": 0.001}})
    features = {"scaling": pick("none", "standard"), "degree": pick(1, 2)}
    settings = {"model": model, "training": training, "features": features, "seed": pick(0, 1, 2)}
    return Experiment(task=task, data=points(x, r), **settings)


@settings(max_examples=150)
@given(experiments(), st.integers(0, 7), st.integers(0, 5))
def test_applying_the_changes_gives_the_engines_next_weights(experiment, updates, member):
    state = train(experiment, updates=updates, frames=0).state
    found = worked(experiment, state, member=member, width=32)
    [after] = train(experiment, state, updates=1).frames
    assert found.standing == "next"
    changes = results_of(found, "change", state.weights)
    assert_close(flat(state.weights) + changes, flat(after.weights), 1e-10)
    assert_close(results_of(found, "apply", state.weights), flat(after.weights), 1e-10)
    assert values(found).get("new η", experiment.training.learning_rate) == after.learning_rate
    assert_arithmetic_holds(found)


@settings(max_examples=60)
@given(experiments(), st.tuples(*[st.integers(0, 4)] * 3))
def test_a_page_of_units_still_adds_up_and_the_chain_rule_matches_a_nudge(experiment, weight):
    found = worked(experiment, updates=2, width=2, first=[0, 2, 500], weight=weight, nudge=1e-6)
    assert_arithmetic_holds(found)
    model = experiment.model
    # A unit whose inputs are all off sits exactly on its kink.
    if model.kind == "network" and not (model.activation == "relu" and len(model.hidden) > 1):
        assert found.check.gap < 1e-6


def test_an_update_worked_by_hand():
    found = values(worked(BY_HAND))
    expected = {"z_{1}": 0.5, "y": 0.5, "E": 0.5, "e": 1, "Δv_{0}": 0.2, "Δv_{1}": 0.1}
    expected |= {"δ_{1}": 0.5, "δ_{2}": -0.25, "Δw_{12}": 0.2, "Δw_{21}": -0.05}
    expected |= {"new v_{1}": 2.1, "new w_{12}": -0.3, "∂E/∂w_{11}": -0.5}
    assert {name: found[name] for name in expected} == pytest.approx(expected)


def test_another_point_is_worked_alone_and_says_when_its_turn_comes():
    found = worked(BY_HAND, point=1)
    alone = train(BY_HAND.patched({"data": points([[0, 1]], [0])}), updates=1).state.weights
    assert_close(results_of(found, "apply", alone), flat(alone))
    assert (found.standing, found.member, found.batch) == ("alone", None, [0])
    assert "reaches it in update 2" in found.summary
    assert "has used it" in worked(BY_HAND, updates=1, point=0).summary
    assert (
        "test point" in worked(BY_HAND.patched({"data": {"test": [False, True]}}), point=1).summary
    )
    assert worked(BY_HAND, point=2).point == 0


def test_looking_does_not_change_the_run():
    experiment = generated("xor", training={"optimizer": "adam", "adaptive": {"every": 1}})
    watched = train(experiment, updates=45, frames=9, studies={"worked_update": {}})
    assert watched.state == train(experiment, updates=45).state


def test_guesses_are_marked():
    found = worked(BY_HAND, questions=["y", "δ_{2}", "e"], guesses=[0.505, 0.25])
    assert [question.right for question in found.questions] == [True, False, None]
    assert found.right == 1
    with pytest.raises(InvalidInputError, match="q is not one"):
        worked(BY_HAND, questions=["q"])


def test_runs_that_cannot_go_on_are_explained():
    steps = worked(bare(CORNERS, XOR, {"hidden": [2], "activation": "step"}))
    assert (steps.standing, values(steps)["δ_{1}"]) == ("refused", 0)
    assert worked(generated("empty")).standing == "no_points"
    steep = bare([[1e20]], [0], {"weights": [[[0, 1]]]}, "regression")
    assert worked(steep).standing == "diverges"
    huge = {"weights": [[[0, 1e30]]] * 9, "activation": "linear"}
    assert worked(bare([[1e30]], [0], huge, "regression")).standing == "overflows"


def test_the_answer_for_a_wide_network_is_small():
    found = worked(generated("xor", {"count": 10}, model={"hidden": [256] * 3}), text="csv")
    assert len(found.model_dump_json()) < 300_000


def test_the_csv_holds_every_weight_at_full_precision():
    experiment = generated("xor", model={"hidden": [11]})
    rows = list(csv.DictReader(io.StringIO(worked(experiment, text="csv").text)))
    hidden, output = train(experiment, updates=1).state.weights
    new = [float(row["value"]) for row in rows if row["kind"] == "apply"]
    assert_close(new, flat([output, hidden]))
    assert worked(experiment).text is None


def test_the_latex_is_ascii_and_has_the_numbers():
    text = worked(BY_HAND, text="latex").text
    assert r"\Delta w_{21} &= 0.2 \times  (-0.25) \times  1 = -0.05" in text
    training = {"optimizer": "adam", "l1": 0.1, "adaptive": {}}
    deep = worked(generated("xor", model={"hidden": [2, 2]}, training=training), text="latex").text
    assert (text + deep).isascii()
    for block in deep.split(r"\begin{align*}")[1:]:
        assert "<mn>" in convert(block.split(r"\end{align*}")[0].replace("&", ""))
