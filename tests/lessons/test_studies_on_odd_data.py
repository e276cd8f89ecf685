"""Whatever the experiment, a study gives finite numbers or a clear refusal."""

import json
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from perceptarium import Experiment, InvalidInputError, Studies, train
from perceptarium_app.course import library

FOR_TINY_DATA = {"characters": {"columns": 1, "noise": 0.2}, "stream": {"window": 5}}


@st.composite
def experiments(draw):
    """Mostly the small, plain kinds that studies accept, so that refusals do not hide faults."""
    dimension = draw(st.sampled_from([2, 2, 2, 1, 1, 3, 35]))
    task = draw(st.sampled_from(["classification"] * 3 + ["regression"]))
    size = draw(st.sampled_from([1, 1, 1, 1e-200, 1e30]))
    value = st.sampled_from([0, 1, 1, -1, 0.5, -0.25]).map(lambda x: x * size)
    rows = draw(st.lists(st.lists(value, min_size=dimension, max_size=dimension), max_size=8))
    target = st.integers(0, draw(st.sampled_from([1, 1, 2]))) if task != "regression" else value
    kinds = ["network"] if task == "regression" else ["network", "perceptron"]
    return Experiment.model_validate(
        {
            "task": task,
            "data": {
                "kind": "points",
                "inputs": rows,
                "targets": [draw(target) for _ in rows],
                "input_names": ["x"] * dimension,
            },
            "test_fraction": draw(st.sampled_from([0, 0, 0.5])),
            "features": {
                "scaling": draw(st.sampled_from(["none", "none", "standard"])),
                "degree": draw(st.sampled_from([1, 1, 1, 2])),
            },
            "model": {
                "kind": draw(st.sampled_from(kinds)),
                "hidden": draw(st.sampled_from([[], [], [], [2]])),
                "start": draw(st.sampled_from(["auto", "zeros"])),
            },
            "training": {
                "batch_size": draw(st.sampled_from([1, 1, None])),
                "shuffle": draw(st.booleans()),
            },
        }
    )


def not_a_number(text):
    raise AssertionError(f"the answer holds {text}")


@pytest.mark.parametrize("name", Studies.model_fields)
def test_a_study_answers_or_refuses(name):
    stages = (step.stage for lesson in library.listings() for step in library.lesson(lesson).steps)
    suited = next(stage.experiment for stage in stages if name in stage.studies)
    findings = []

    @example(suited, 1, "json")
    @settings(max_examples=200)
    @given(experiments(), st.integers(0, 3), st.sampled_from(["json", "packed"]))
    def ask(experiment, updates, encoding):
        with suppress(InvalidInputError):
            result = train(
                experiment,
                updates=updates,
                studies={name: FOR_TINY_DATA.get(name, {})},
                views={"encoding": encoding},
            )
            answer = json.loads(result.model_dump_json(), parse_constant=not_a_number)
            findings.append(answer["frames"][0]["studies"][name])

    ask()
    assert findings
    assert None not in findings
