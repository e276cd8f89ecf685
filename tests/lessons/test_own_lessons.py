"""A lecturer's own folder: served, checked, and started from the playground."""

import base64
import re

import pytest
from fastapi.testclient import TestClient
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

import perceptarium
from perceptarium import PRESETS, Experiment
from perceptarium_app.cli import commands
from perceptarium_app.course import library
from perceptarium_app.course.lesson_file import Move
from perceptarium_app.course.playing import play_through
from perceptarium_app.course.starter import StarterRequest, starter_lesson
from perceptarium_app.server import create_app
from perceptarium_app.settings import Settings

HEAD = """
title = "Mine"
summary = "A gate."
part = "Week 3"
order = 1000
experiment.data = { kind = "generated", name = "and" }
experiment.model = { kind = "perceptron", weights = [[[-0.5, 1, 1]]] }
"""
STEP = """
[[steps]]
title = "From OR to AND"
text = "Slide the line."
panels = ["input"]
claims = [{ checks = [{ of = "metrics.train_accuracy", equals = 0.5 }] }]
goal.text = "Make it compute AND."
goal.checks = [{ of = "metrics.train_accuracy", equals = 1 }]
goal.solution.experiment.model.weights = [[[-1.5, 1, 1]]]
"""
SOUND = HEAD + STEP


@pytest.fixture
def client(tmp_path):
    with TestClient(create_app(Settings(lessons=tmp_path))) as client:
        yield client


def ids(client):
    return [lesson["id"] for lesson in client.get("/api/v1/lessons").json()]


def check(path):
    result = CliRunner().invoke(commands, ["check", str(path)])
    return result.exit_code, result.output.splitlines()


def test_a_file_is_served_as_it_is_added_edited_broken_and_removed(client, tmp_path):
    file = tmp_path / "Week 3 (Café).toml"
    file.write_text(SOUND)
    assert ids(client)[-1] == "week-3-cafe"
    assert "<h2>Mine</h2>" in client.get("/lessons/week-3-cafe").text
    file.write_text(SOUND.replace("Mine", "<b>Ours"))
    assert "<h2>&lt;b&gt;Ours</h2>" in client.get("/lessons/week-3-cafe").text
    file.write_text(SOUND.replace('"input"', '"inptu"'))
    for path in ("/lessons", "/lessons/week-3-cafe", "/api/v1/lessons/week-3-cafe"):
        assert "(Café).toml: steps[0].panels: there is none called inptu" in client.get(path).text
    assert set(ids(client)) == library.BUILT_IN
    file.unlink()
    assert "Café" not in client.get("/lessons").text


def test_a_lesson_joins_a_built_in_part_without_splitting_or_moving_it(client, tmp_path):
    part = library.listings()["momentum"].part
    (tmp_path / "mine.toml").write_text(SOUND.replace("Week 3", part).replace("1000", "1"))
    assert ids(client)[ids(client).index("momentum") - 1] == "mine"
    assert client.get("/lessons").text.count(f"<h3>{part}</h3>") == 1
    assert ids(client)[0] == "neuron"


def test_an_id_that_is_taken_stays_with_its_owner(client, tmp_path):
    for name in ("momentum", "a b", "a-b", ".hidden"):
        (tmp_path / f"{name}.toml").write_text(SOUND.replace("Mine", f"File {name}"))
    titles = {lesson["id"]: lesson["title"] for lesson in client.get("/api/v1/lessons").json()}
    assert [title for title in titles.values() if "File" in title] == ["File a b"]
    assert check(tmp_path)[1][:3] == [
        "a b.toml: no mistakes",
        "a-b.toml: name: a b.toml already has the id a-b, so rename this file",
        "momentum.toml: name: a built-in lesson already has the id momentum, so rename this file",
    ]


def test_a_picture_is_only_ever_an_image_and_a_bad_one_costs_only_itself(client, tmp_path):
    (tmp_path / "mine.toml").write_text(SOUND)
    (tmp_path / "mine.svg").write_text("<svg><script>surprise()</script></svg>")
    page = client.get("/lessons").text
    assert "surprise" not in page
    assert b"surprise" in base64.b64decode(re.search(r'<img alt="" src=".*?,(.*?)"', page)[1])
    (tmp_path / "mine.svg").write_text("<svg>")
    assert "mine.toml: picture: mine.svg is not well-formed" in client.get("/lessons").text
    assert "mine" in ids(client)


def test_check_reports_every_mistake_of_every_file(tmp_path):
    steps = [
        STEP.replace("panels", "pannels"),
        STEP.replace('"input"', '"inptu"').replace("Slide", r"$\\nope$").replace("0.5 }", "0.9 }"),
        STEP.replace("equals = 1 ", "at_least = 0.5 "),
        STEP.replace("-1.5", "-2.5"),
        STEP.replace("metrics.train_accuracy", "metrics.luck"),
    ]
    (tmp_path / "a.toml").write_text(HEAD.replace("order = 1000", "") + "".join(steps))
    (tmp_path / "b.toml").write_text("title = ")
    (tmp_path / "c.toml").mkdir()
    (tmp_path / "d.toml").write_text(SOUND)
    code, lines = check(tmp_path)
    expected = [
        "a.toml: order: Field required",
        "a.toml: steps[0].panels: Field required",
        "a.toml: steps[0].pannels: there is no such field",
        "a.toml: steps[1].panels: there is none called inptu",
        r"a.toml: steps[1].text: the formula \nope has an unknown command",
        "a.toml: steps[1].claims[0].checks[0]: metrics.train_accuracy is 0.5, which fails equals",
        "a.toml: steps[2].goal: it is already met",
        "a.toml: steps[3].goal.checks[0]: after the solution, metrics.train_accuracy is 0.75,",
        "a.toml: steps[4].goal.checks[0].of: metrics.luck has no part called luck",
        "a.toml: steps[4].claims[0].checks[0].of: metrics.luck has no part called luck",
        "b.toml: file: Invalid value",
        "c.toml: file: it cannot be read",
        "d.toml: no mistakes",
        "12 mistakes.",
    ]
    assert [line[: len(start)] for line, start in zip(lines, expected, strict=True)] == expected
    assert code == 1
    assert check(tmp_path / "d.toml") == (0, ["d.toml: no mistakes"])


def test_a_missing_or_empty_folder_is_explained(tmp_path):
    assert "has no lessons" in check(tmp_path)[1][0]
    assert "no folder or file called" in check(tmp_path / "gone")[1][0]
    result = CliRunner().invoke(commands, ["serve", "--lessons", str(tmp_path / "gone")])
    assert (result.exit_code, "lessons: Path does not point" in result.stderr) == (1, True)


def reopened(folder, text):
    (folder / "starter.toml").write_text(text, encoding="utf-8")
    lesson, mistakes = play_through(folder / "starter.toml")
    assert mistakes == []
    return lesson


@pytest.mark.parametrize("name", PRESETS)
def test_a_starter_lesson_goes_on_exactly_as_its_run_would_have(tmp_path, name):
    experiment = PRESETS[name].experiment.patched({"training": {"batch_size": None}})
    experiment = perceptarium.saved_from(experiment).experiment
    state = perceptarium.train(experiment, epochs=2).state
    text = starter_lesson(StarterRequest(experiment=experiment, state=state))
    stage = reopened(tmp_path, text).steps[0].stage
    assert stage.play(Move(epochs=3), []).state == perceptarium.train(experiment, epochs=5).state


def test_the_goal_that_a_starter_suggests_works(client, tmp_path):
    body = {"experiment": {"data": {"kind": "generated", "name": "xor"}}}
    text = client.post("/api/v1/lessons/starter", json=body).text
    uncommented = re.sub(r"(?m)^# (\[steps|\w+ = )", r"\1", text)
    assert reopened(tmp_path, uncommented).goals == [0]


AWKWARD = st.text(st.sampled_from("\"'\\$#[]=\n\r\t\x00\x7f é😀<a"), min_size=1, max_size=8)


@settings(max_examples=20)
@given(st.lists(AWKWARD, min_size=5, max_size=5, unique=True), st.floats(-1e9, 1e9))
def test_a_starter_keeps_any_names_and_numbers(tmp_path_factory, names, x):
    data = {"kind": "points", "inputs": [[x, 1e-300], [2, 3]], "targets": [0, 1]}
    data |= {"classes": names[:2], "input_names": names[2:4]}
    experiment = Experiment.model_validate({"data": data, "test_fraction": 0})
    text = starter_lesson(StarterRequest(experiment=experiment, title=names[4]))
    stage = reopened(tmp_path_factory.mktemp("own"), text).steps[0].stage
    assert stage.experiment.model_dump() == experiment.model_dump()


def starter(**model):
    experiment = Experiment.model_validate({"data": {"kind": "generated", "name": "xor"}})
    experiment = experiment.patched({"model": model})
    state = perceptarium.train(experiment, epochs=1).state
    return starter_lesson(StarterRequest(experiment=experiment, state=state))


def test_latex_typed_into_a_starter_stays_latex(tmp_path):
    text = starter().replace("Press", r"$\theta + \frac{1}{2} \beta \eta \nu$")
    html = reopened(tmp_path, text).steps[0].html
    assert [part for part in ("θ", "<mfrac>", "β", "η", "ν") if part not in html] == []


@pytest.mark.parametrize("place", ["Slide", "Make", "From"])
@pytest.mark.parametrize("latex", [r"\theta", r"\frac12", r"\beta", r"\rho", r"\nu", r"\eta"])
def test_latex_between_double_quotes_is_a_mistake_with_its_fix(tmp_path, place, latex):
    (tmp_path / "a.toml").write_text(SOUND.replace(place, f"${latex}$"))
    code, lines = check(tmp_path)
    assert (code, "between single quotes" in lines[0]) == (1, True)


def test_tabs_may_indent_and_lines_may_end(tmp_path):
    reopened(tmp_path, SOUND.replace("Slide", r"- One\n\tthen $a +\nb$ and\nu"))


@pytest.mark.parametrize("edit", [("[8, 8, 8]", "[8, 8]"), ("degree = 1", "degree = 2")])
def test_saved_weights_must_fit_the_network(tmp_path, edit):
    text = starter(hidden=[8, 8, 8]).replace(*edit)
    (tmp_path / "a.toml").write_text(text, encoding="utf-8")
    code, lines = check(tmp_path)
    assert (code, lines[0].startswith("a.toml: state: the saved weights do not fit")) == (1, True)
    assert reopened(tmp_path, text.partition("[state]")[0]).steps[0].stage.state is None
