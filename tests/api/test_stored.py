"""A table that is sent once, and then named by its hash."""

import gzip
import hashlib
import json

import numpy as np
import pytest

from perceptarium_app import shelf
from tests.api.calls import PREDICT, RACE, SEEDS, TRAIN, assert_refused, points, request, succeed

POINTS = "/api/v1/points"


def table(seed=0):
    inputs = np.random.default_rng(seed).normal(size=(40, 3))
    return points(inputs.tolist(), (inputs[:, 0] > 0).astype(int).tolist())


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        (TRAIN, {"views": {"grid": {"size": 3}, "axes": "principal", "data": True}}),
        (PREDICT, {"inputs": [[1, 2, 3]]}),
        (RACE, {"rivals": [{}, {"training": {"momentum": 0.5}}]}),
        (SEEDS, {"seeds": [0, 1], "epochs": 2}),
    ],
)
def test_a_stored_table_gives_the_same_answers_whatever_was_asked_before(client, path, fields):
    stored = succeed(client, POINTS, table())
    changes = [{}, {"seed": 1}, {"seed": 1, "features": {"scaling": "none"}}, {"test_fraction": 0}]
    for change in [*changes, {"features": {"terms": ["x2", "x1*x3"]}}, {}]:
        by_hash, whole = (
            succeed(client, path, request(data, change, **fields)) for data in (stored, table())
        )
        assert by_hash == whole


def test_the_hash_is_of_the_content_packed_or_not(client):
    text = json.dumps(table()).encode()
    expected = {"kind": "stored", "hash": hashlib.sha256(text).hexdigest()}
    assert succeed(client, POINTS, gzip.compress(text)) == succeed(client, POINTS, text) == expected


def test_the_table_that_was_used_longest_ago_makes_way(client, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_CELLS", 500)  # room for two
    first, second = (succeed(client, POINTS, table(seed)) for seed in (1, 2))
    succeed(client, TRAIN, request(first))
    succeed(client, POINTS, table(3))
    succeed(client, TRAIN, request(first))
    assert_refused(client, TRAIN, request(second), "experiment.data.hash", "again", status=409)


def test_bad_tables_are_refused(client, monkeypatch):
    assert_refused(client, POINTS, points([[1], [1, 2]], [0, 1]), "inputs", "row 1 has length 2")
    assert_refused(client, POINTS, b"\x1f\x8b and no more of it", "body", "damaged")
    monkeypatch.setattr(shelf, "MAX_INFLATED_BYTES", 2_000_000)
    assert_refused(client, POINTS, gzip.compress(bytes(3_000_000)), "body", "at most 2 MB")
