import pytest

from perceptarium import Budget, InvalidInputError, SeparabilityRequest, answer_separability
from tests.api.calls import XOR, assert_refused, points, succeed

PATH = "/api/v1/separability"


def test_the_documented_examples_give_weights_or_an_overlap(client):
    body = client.get("/openapi.json").json()["paths"][PATH]["post"]["requestBody"]
    examples = body["content"]["application/json"]["examples"]
    assert [succeed(client, PATH, example["value"]) for example in examples.values()] == [
        {"separable": True, "weights": [-1.5, 1, 1], "overlap": None},
        {"separable": False, "weights": None, "overlap": [0.5, 0.5]},
    ]


@pytest.mark.parametrize(("name", "expected"), [("separable", True), ("moons", False)])
def test_a_built_in_data_set_gets_a_verdict(client, name, expected):
    assert succeed(client, PATH, {"data": XOR | {"name": name}})["separable"] == expected


@pytest.mark.parametrize(
    ("data", "field", "cause"),
    [
        (points([[0], [1], [2]], [0, 1, 2]), "data.targets", "0 or 1"),
        (points([[0], [1]], [-1, 1]), "data.targets", "0 or 1"),
        (points([[0], [1]], [[0, 1], [1, 0]]), "data.targets", "0 or 1"),
        (points([[0], [1, 2]], [0, 1]), "data.inputs", "row 1"),
        (points([[0], [float("nan")]], [0, 1]), "data.inputs[1][0]", "finite"),
        (XOR | {"name": "sine"}, "data.name", "0 or 1"),
    ],
)
def test_bad_data_is_refused(client, data, field, cause):
    assert_refused(client, PATH, {"data": data}, field, cause)


@pytest.mark.parametrize("name", ["xor", "moons"])
def test_running_out_of_time_is_a_refusal_and_never_a_guess(name):
    request = SeparabilityRequest(data=XOR | {"name": name})
    with pytest.raises(InvalidInputError, match="no verdict"):
        answer_separability(request, Budget(seconds=-1))
