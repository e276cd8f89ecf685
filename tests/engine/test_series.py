"""A series becomes examples in the order of time, and a time-delay network is an ordinary one."""

import doctest
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from perceptarium import Experiment, InvalidInputError, train
from perceptarium.data.signals import SIGNALS
from tests.engine.specs import data_of, points, series


def test_each_step_sees_its_window_and_is_asked_for_the_next_value():
    data = data_of(series({"values": [5, 6, 7, 8, 9], "window": 3}))
    assert data.inputs == [[5, 0, 0], [6, 5, 0], [7, 6, 5], [8, 7, 6]]
    assert data.targets == [6, 7, 8, 9]
    assert data.input_names == ["x(t)", "x(t−1)", "x(t−2)"]


def test_a_window_does_not_reach_into_the_sequence_before():
    given = {"values": [1, 2, 3, 4], "targets": [0, 1, 2, 0], "window": 2, "length": 2}
    data = data_of(series(given))
    assert data.inputs == [[1, 0], [2, 1], [3, 0], [4, 3]]
    assert len(data.classes) == 3


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("echo", lambda past: len(past) > 3 and past[-4] == "1"),
        ("parity", lambda past: past.count("1") % 2),
        ("pattern", lambda past: past.endswith("1011")),
    ],
)
def test_a_built_in_target_is_what_its_name_says(name, wanted):
    data = data_of(series({"name": name, "count": 300, "length": 30}))
    bits = "".join(str(int(x)) for (x,) in data.inputs)
    assert data.targets == [wanted(bits[t - t % 30 : t + 1]) for t in range(300)]
    assert 0 < sum(data.targets) < 300


@given(st.integers(1, 200), st.none() | st.integers(1, 30), st.floats(0, 0.9), st.integers(0, 9))
def test_test_data_comes_after_all_training_data(count, length, fraction, seed):
    data = {"name": "wave", "count": count, "length": length}
    test = data_of(series(data, test_fraction=fraction, seed=seed)).test
    assert test == sorted(test)
    assert not test[0]
    size = length if length and length < len(test) else 1
    assert sum(test) % size == 0
    assert abs(sum(test) - fraction * len(test)) <= size


@pytest.mark.parametrize("kind", ["network", "recurrent"])
def test_the_test_part_has_no_say_in_the_weights(kind):
    values = np.random.default_rng(0).normal(size=41).tolist()
    states = [
        train(series({"values": given, "window": 3}, model={"kind": kind}), epochs=5).state
        for given in (values, values[:33] + [99] * 8)
    ]
    assert states[0] == states[1]


def test_a_time_delay_network_is_the_ordinary_network_on_its_windows():
    experiment = series({"name": "two_waves", "window": 5})
    data = data_of(experiment)
    plain = Experiment(task="regression", data=points(data.inputs, data.targets, test=data.test))
    assert train(experiment, epochs=5).state == train(plain, epochs=5).state


@pytest.mark.parametrize(
    ("data", "settings", "cause"),
    [
        ({"values": []}, {}, "at least 2"),
        ({"values": [0] * 20_001}, {}, "at most 20000"),
        ({"values": [[1, 2], [3]]}, {}, "valid number"),
        ({"values": [1, 2], "targets": [1, 0, 1]}, {}, "one number for each"),
        ({"values": [1, 2, 3, 4], "length": 2}, {}, "do not divide"),
        ({"values": [1, 2], "name": "wave"}, {}, "built-in series"),
        ({"targets": [1, 0]}, {}, "targets need values"),
        ({"name": "spiral"}, {}, "choose from wave"),
        ({"window": 65}, {}, "less than or equal to 64"),
        ({"name": "parity"}, {"task": "regression"}, "must be classification"),
        ({"values": [0, 1]}, {"task": "classification"}, "must be regression"),
        ({}, {"model": {"kind": "recurrent", "hidden": []}}, "one hidden layer"),
        ({}, {"model": {"kind": "recurrent", "hidden": [4, 4]}}, "one hidden layer"),
        ({}, {"model": {"kind": "recurrent", "hidden": [65]}}, "at most 64 units"),
    ],
)
def test_a_malformed_series_or_model_is_refused(data, settings, cause):
    with pytest.raises(ValidationError, match=cause):
        series(data, **settings)


def test_a_recurrent_network_refuses_points_that_have_no_order():
    with pytest.raises(ValidationError, match="must be series"):
        Experiment(data=points([[0]], [0]), model={"kind": "recurrent"})


def test_the_context_counts_towards_the_limit_on_features():
    model = {"kind": "recurrent", "hidden": [64]}
    with pytest.raises(InvalidInputError, match="1,000 together"):
        train(series({"window": 43}, model=model, features={"degree": 2}))


def test_the_manual_prints_what_it_shows_and_lists_every_series():
    page = (Path(__file__).parents[2] / "docs" / "series.md").read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(page, {}, "docs/series.md", None, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(examples)
    assert failed == 0 < attempted
    for name, signal in SIGNALS.items():
        assert f"| `{name}` | {signal.steps} | {signal.length or 'unbroken'} |" in page
