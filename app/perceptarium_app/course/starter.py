"""A moment of the playground, written out as a lesson file for a lecturer to go on from."""

import json
import re
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from perceptarium import Experiment, State, Studies
from perceptarium_app.course.lesson_file import FULL_BATCH, Axes, Freedom

WIDTH = 100
OPENING = """\
# A Perceptarium lesson. Put this file in a folder, and then:
#   perceptarium serve --lessons FOLDER    adds it to the course; reload the page after an edit
#   perceptarium check FOLDER              plays it through, and lists any mistakes
"""
WORDS = r"""# Between single quotes, LaTeX's backslashes stay as you type them.
title = 'Look, then predict'
text = '''
What do you expect to happen as training goes on? Press **Play** and see.
'''
then = '''
Say here what the student saw, and why. Markdown works, and so does LaTeX: $\eta = \frac{1}{2}$.
'''
formulas = ['E = \live{metrics.train_error:3}']
"""
GOAL = """\
# For a goal that the page checks, remove the # from these lines and make them your own.
# [steps.goal]
# text = 'Train for 20 more epochs.'
# checks = [{{ of = "state.epoch", at_least = {epoch} }}]
# solution = {{ epochs = 20 }}

# Each further step starts with [[steps]], and goes here.

# The rest is the playground as it was. Every step starts from it.
"""


class StarterRequest(BaseModel):
    """What is on the stage, and how the first step shows it. Only `experiment` is required."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    experiment: Experiment
    state: State | None = None
    title: str = Field("", max_length=1000)
    bounds: list[tuple[float, float]] | None = Field(None, min_length=2, max_length=2)
    axes: Axes | None = None
    marker: list[float] | None = None
    studies: Studies = Studies()
    panels: list[str] = Field(["input", "network", "results"], min_length=1, max_length=3)
    layers: list[str] = []
    points: Freedom = "fixed"
    rivals: list[dict[str, JsonValue]] = Field([], max_length=3)
    speed: float = Field(30, ge=0)


def without_nulls(given: Any) -> Any:
    """TOML has no null. Nearly always it is the default, which can be left out."""
    if not isinstance(given, dict):
        return given
    if given.get("batch_size", 0) is None:
        given = given | {"batch_size": FULL_BATCH}
    return {key: without_nulls(value) for key, value in given.items() if value is not None}


def inline(value: Any) -> str:
    if isinstance(value, dict):
        pairs = (f"{key} = {inline(part)}" for key, part in without_nulls(value).items())
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return f"[{', '.join(map(inline, value))}]"
    # JSON's strings, numbers and lists are TOML's too, apart from this one character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")


def wrapped(value: Any, indent: str = "") -> str:
    """A long list of lists gets a line for each row."""
    if not (isinstance(value, list) and value and isinstance(value[0], list)):
        return inline(value)
    if len(value) < WIDTH and len(text := inline(value)) < WIDTH:
        return text
    rows = "".join(f"{indent}  {wrapped(row, indent + '  ')},\n" for row in value)
    return f"[\n{rows}{indent}]"


def lines(table: dict[str, Any], name: str = "") -> Iterator[str]:
    table = without_nulls(table)
    if name:
        yield f"\n[{name}]\n"
    inner = {key: value for key, value in table.items() if name and isinstance(value, dict)}
    yield from (f"{key} = {wrapped(value)}\n" for key, value in table.items() if key not in inner)
    # The points come last, since there may be thousands.
    for key in sorted(inner, key="data".__eq__):
        yield from lines(inner[key], f"{name}.{key}")


def controls_for(experiment: Experiment) -> list[str]:
    rate = "experiment.training.learning_rate"
    if experiment.model.kind == "perceptron":
        return ["transport", "features", rate]
    return ["transport", "features", "shape", rate, "experiment.model.activation"]


def starter_lesson(request: StarterRequest) -> str:
    given = request.model_dump(mode="json", exclude={"studies"})
    card = {
        "title": re.sub(r"[\x00-\x1f\x7f]", " ", request.title).strip() or "A new lesson",
        "summary": "Say in one sentence what the student will find out.",
        "part": "More lessons",
        "order": 1000,
    }
    showing = {name: given[name] or None for name in ("panels", "layers", "points", "rivals")}
    showing |= {"controls": controls_for(request.experiment), "speed": request.speed}
    studies = request.studies.model_dump(mode="json", exclude_unset=True)
    return "".join(
        [
            f"{OPENING}\n",
            *lines(card | {name: given[name] for name in ("bounds", "axes", "marker")}),
            f"\n[[steps]]\n{WORDS}",
            *lines(showing),
            "\n" + GOAL.format(epoch=20 + (request.state.epoch if request.state else 0)),
            *(lines(studies, "studies") if studies else ()),
            *lines(given["experiment"], "experiment"),
            *(lines(given["state"], "state") if request.state else ()),
        ]
    )
