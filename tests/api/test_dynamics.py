import doctest
import json
import re
from pathlib import Path

import pytest

import perceptarium
from tests.api.calls import assert_refused, succeed

RECALL, CAPACITY = "/api/v1/hopfield/recall", "/api/v1/hopfield/capacity"
NEURON, GRAPH = "/api/v1/neuron/stimulate", "/api/v1/graph/propagate"
CALLS = {
    RECALL: (perceptarium.recall, perceptarium.RecallRequest),
    CAPACITY: (perceptarium.capacity, perceptarium.CapacityRequest),
    NEURON: (perceptarium.stimulate, perceptarium.StimulusRequest),
    GRAPH: (perceptarium.propagate, perceptarium.PropagationRequest),
}
PAGE = (Path(__file__).parents[2] / "docs" / "dynamics.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("path", CALLS)
def test_each_example_gets_the_answer_that_python_gives_and_every_field_is_documented(client, path):
    call, request = CALLS[path]
    body = client.get("/openapi.json").json()["paths"][path]["post"]["requestBody"]
    examples = body["content"]["application/json"]["examples"]
    assert examples
    for example in examples.values():
        answer = succeed(client, path, example["value"])
        assert answer == call(**example["value"]).model_dump(mode="json")
        assert [name for name in [*request.model_fields, *answer] if f"`{name}`" not in PAGE] == []


def test_the_page_works_as_written(client):
    body, shown = re.search(r"--json '(.*?)'\n```\s+```json(.*?)```", PAGE, re.S).groups()
    assert succeed(client, RECALL, body) == json.loads(shown)
    examples = doctest.DocTestParser().get_doctest(PAGE, {}, "dynamics", None, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(examples)
    assert failed == 0 < attempted


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({"patterns": []}, "patterns", "at least 1"),
        ({"patterns": [[]]}, "patterns[0]", "at least 1"),
        ({"patterns": [[1, -1], [1]]}, "patterns", "row 1 has length 1, but row 0 has length 2"),
        ({"patterns": [[1, -1], [1, 0]]}, "patterns[1]", "-1 or 1, but found 0 at index 1"),
        ({"patterns": [[1, True]]}, "patterns[0][1]", "number"),
        ({"patterns": [[1, float("nan")]]}, "patterns[0][1]", "finite"),
        ({"patterns": [[1] * 2049]}, "patterns[0]", "at most 2048"),
        ({"patterns": [[1, 1]] * 513}, "patterns", "at most 512"),
        ({"probe": []}, "probe", "at least 1"),
        ({"probe": [1, 0.5]}, "probe", "found 0.5 at index 1"),
        ({"probe": [1, 1, 1]}, "probe", "length is 3, but each pattern has length 2"),
        ({"rule": "oja"}, "rule", "pseudo_inverse"),
    ],
)
def test_bad_patterns_are_refused(client, fields, field, cause):
    assert_refused(client, RECALL, {"patterns": [[1, -1]], "probe": [1, 1]} | fields, field, cause)


@pytest.mark.parametrize(
    ("path", "body", "field", "cause"),
    [
        (CAPACITY, {"units": 501}, "units", "500"),
        (CAPACITY, {"loads": [2]}, "loads[0]", "1"),
        (NEURON, {"duration": 1e300}, "body", "200,000 times time_step"),
        (NEURON, {"time_constant": 0}, "time_constant", "0.1"),
        (NEURON, {"synapses": [{"weight": 1, "spikes": [-1]}]}, "synapses[0].spikes[0]", "0"),
        (GRAPH, {"weights": [], "start": []}, "weights", "at least 1"),
        (GRAPH, {"weights": [[0, 1], [1]], "start": [1, 0]}, "weights", "row 1 needs 2"),
        (GRAPH, {"weights": [[0]], "start": [1, 0]}, "start", "needs 1"),
        (GRAPH, {"weights": [[0]], "start": [1], "biases": []}, "biases", "needs 1"),
        (GRAPH, {"weights": [[0]] * 65, "start": [0]}, "weights", "at most 64"),
    ],
)
def test_other_bad_input_is_refused(client, path, body, field, cause):
    assert_refused(client, path, body, field, cause)
