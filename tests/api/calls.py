"""Short ways to call the API."""

import json

TRAIN, PREDICT = "/api/v1/train", "/api/v1/predict"
RACE, SEEDS = "/api/v1/race", "/api/v1/seeds"
XOR = {"kind": "generated", "name": "xor"}


def request(data=XOR, experiment=None, **fields):
    return {"experiment": {"data": data} | (experiment or {})} | fields


def points(inputs, targets, **more):
    return {"kind": "points", "inputs": inputs, "targets": targets} | more


def post(client, path, body):
    """The status and the answer, which must be strict JSON. The body need not be."""
    content = body if isinstance(body, str | bytes) else json.dumps(body, separators=(",", ":"))
    response = client.post(path, content=content)
    assert response.headers["content-type"] == "application/json"
    return response.status_code, json.loads(response.text, parse_constant=refuse_constant)


def refuse_constant(name):
    raise AssertionError(f"the answer holds {name}")


def succeed(client, path, body):
    status, answer = post(client, path, body)
    assert status == 200, answer
    return answer


def assert_refused(client, path, body, field, cause, status=422):
    code, answer = post(client, path, body)
    assert code == status
    assert answer["faults"][0]["field"] == field
    assert cause in answer["faults"][0]["cause"]
    assert answer["detail"].startswith(f"{field}: {answer['faults'][0]['cause']}")
