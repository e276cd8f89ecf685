"""docs/api.md works as written, and leaves no field or setting out."""

import doctest
import json
import re
from pathlib import Path

import pytest
from pydantic import BaseModel

import perceptarium
from perceptarium.data.generators import GENERATORS
from perceptarium_app.settings import Settings
from tests.api.calls import post

MANUAL = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
# What each table row names in its first cell, and the row's other cells.
ROWS = [
    (re.findall(r"`([^`]+)`", cells[0]), cells[1:])
    for line in MANUAL.splitlines()
    if line.startswith("| `") and (cells := line.strip("| ").split(" | "))
]


def cells_of(name):
    found = [cells for names, cells in ROWS if name in names]
    assert found, f"docs/api.md has no row for {name}"
    return found


def holds(answer, shown):
    """The manual shows only some of an answer's fields, and rounds its numbers."""
    if isinstance(shown, dict):
        return all(holds(answer[key], value) for key, value in shown.items())
    if isinstance(shown, list):
        return len(answer) == len(shown) and all(map(holds, answer, shown))
    return shown == (round(answer, 3) if isinstance(answer, float) else answer)


def test_the_http_examples_give_the_answers_shown(client):
    calls = re.findall(r"curl \S+:8000(\S+) --json '(.*?)'\n```\s+```json(.*?)```", MANUAL, re.S)
    assert len(calls) == MANUAL.count("curl ") > 0
    for path, body, shown in calls:
        _, answer = post(client, path, body)
        assert holds(answer, json.loads(shown)), answer


def test_the_python_examples_print_what_is_shown():
    source = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL, re.S))
    examples = doctest.DocTestParser().get_doctest(source, {}, "docs/api.md", None, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(examples)
    assert (failed, attempted) == (0, MANUAL.count(">>> "))


def fields_in(model, prefix=""):
    """Every (dotted name, field), with those of nested descriptions."""
    for name, field in model.model_fields.items():
        kinds = getattr(field.annotation, "__args__", [field.annotation])
        nested = [kind for kind in kinds if isinstance(kind, type) and issubclass(kind, BaseModel)]
        for kind in nested:
            yield from fields_in(kind, f"{prefix}{name}.")
        if not nested:
            yield prefix + name, field


@pytest.mark.parametrize("model", [perceptarium.Experiment, perceptarium.Views])
def test_every_field_is_listed_with_its_default(model):
    for name, field in fields_in(model):
        defaults = [cells[0] for cells in cells_of(name)]
        if name != "data.kind" and not field.is_required() and field.default is not None:
            assert f"`{json.dumps(field.default)}`".replace('"', "") in defaults, name


@pytest.mark.parametrize(
    "name",
    [
        *("TrainRequest", "TrainResult", "PredictRequest", "Prediction", "State", "Frame"),
        *("RaceRequest", "RaceResult", "SeedsRequest", "SeedsResult"),
    ],
)
def test_every_field_of_a_request_or_answer_is_named(name):
    assert [f for f in getattr(perceptarium, name).model_fields if f"`{f}`" not in MANUAL] == []


def test_every_setting_is_listed_with_its_default():
    for name, field in Settings.model_fields.items():
        assert cells_of(f"PERCEPTARIUM_{name.upper()}")[0][0] == f"`{field.default}`"


def test_every_data_set_is_listed_with_its_size_and_noise():
    for name, recipe in GENERATORS.items():
        assert cells_of(name)[0][:2] == [str(recipe.count), str(recipe.noise)]
