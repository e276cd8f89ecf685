"""The lessons over REST, and the studies, checks and marker that they are played with."""

import pytest

from perceptarium_app.course import library
from tests.api.calls import TRAIN, assert_refused, request, succeed

LESSONS = "/api/v1/lessons"
PERCEPTRON = {"model": {"kind": "perceptron"}}
STUDY = {"studies": {"discriminant": {}}}


def test_every_lesson_file_is_listed_in_teaching_order(client):
    listed = client.get(LESSONS).json()
    assert {lesson["id"] for lesson in listed} == {f.stem for f in library.FOLDER.glob("*.toml")}
    orders = [lesson["order"] for lesson in listed]
    assert orders == sorted(set(orders))
    assert listed[0]["id"] == "neuron"
    assert set(listed[0]) == {"id", "title", "summary", "part", "order", "goals"}


def test_a_lesson_is_its_listing_with_steps(client):
    listing = client.get(LESSONS).json()[0]
    lesson = client.get(f"{LESSONS}/{listing['id']}").json()
    steps = lesson.pop("steps")
    assert lesson == listing
    assert [index for index, step in enumerate(steps) if step["goal"]] == listing["goals"]


def test_a_goal_can_be_played_with_nothing_but_the_api(client):
    def verdicts(stage, checks, epochs=0):
        body = {name: stage[name] for name in ("experiment", "studies", "marker")}
        answer = succeed(client, TRAIN, body | {"checks": checks, "epochs": epochs})
        return answer["frames"][-1]["checks"]

    step = client.get(f"{LESSONS}/multiclass").json()["steps"][0]
    checks, solution = step["goal"]["checks"], step["goal"]["solution"]
    assert not all(verdicts(step["stage"], checks))
    assert all(verdicts(solution["stage"], checks, solution["epochs"]))


@pytest.mark.parametrize("name", ["nothing", "Multiclass", "multiclass.toml", "%00", "é" * 300])
def test_an_unknown_lesson_is_a_404_that_says_where_to_look(client, name):
    answer = client.get(f"{LESSONS}/{name}")
    assert answer.status_code == 404
    assert f"GET {LESSONS}" in answer.json()["detail"]
    page = client.get(f"/lessons/{name}")
    assert page.status_code == 404
    assert 'href="/lessons"' in page.text


def check(**fields):
    return {"checks": [{"of": "epoch"} | fields]}


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({"studies": {"tea": {}}}, "studies.tea", "no such field"),
        ({"studies": ["discriminant"]}, "studies", "object"),
        ({"studies": {"discriminant": {"k": 1}}}, "studies.discriminant.k", "no such field"),
        ({"studies": {"gaussians": {"prior": 1}}}, "studies.gaussians.prior", "less than 1"),
        ({"studies": {"multiclass": {"rule": "vote"}}}, "studies.multiclass.rule", "'pairwise'"),
        ({"studies": {"multiclass": {}}}, "studies.multiclass", "needs from 3 to 8 classes"),
        (STUDY | {"marker": [1]}, "marker", "2 number(s)"),
        (STUDY | {"marker": []}, "marker", "at least 1"),
        (STUDY | {"marker": [0, "left"]}, "marker[1]", "number"),
        (STUDY | {"marker": [0, 1e31]}, "marker[1]", "1e30"),
        (STUDY | {"marker": [float("nan"), 0]}, "marker[0]", "finite"),
        (check(), "checks[0]", "at least one of"),
        (check(of="metrics.luck", equals=1), "checks[0].of", "choose from train_error"),
        (check(of="epoch.0", equals=1), "checks[0].of", "no part called 0"),
        (check(equals={"a": 1}), "checks[0].equals", "equals must be"),
        (check(at_least=2, at_most=1), "checks[0]", "at_least is above at_most"),
        (check(at_least="many"), "checks[0].at_least", "number"),
        ({"checks": check(equals=1)["checks"] * 33}, "checks", "at most 32"),
    ],
)
def test_a_bad_study_marker_or_check_is_refused(client, fields, field, cause):
    assert_refused(client, TRAIN, request(experiment=PERCEPTRON, **fields), field, cause)
