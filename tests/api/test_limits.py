"""At each limit a request is served; one past it is refused with the limit's size."""

import json

import pytest

from tests.api.calls import PREDICT, TRAIN, XOR, assert_refused, points, request, succeed

DATA, MODEL = "experiment.data", "experiment.model"
LINEAR = {"model": {"hidden": []}, "test_fraction": 0}
WIDE = {"model": {"hidden": [256] * 8}}  # 461,569 weights on two inputs


def table(rows, columns):
    return request(points([[0] * columns] * rows, [0] * rows), LINEAR)


def layers(hidden):
    return request(experiment={"model": {"hidden": hidden}})


def outputs(count):
    return request(points([[0]], [[0] * count]), {"task": "regression"})


def products(count, dimension, degree):
    return request(points([[0] * dimension] * count, [0] * count), {"features": {"degree": degree}})


def grid_of_columns(columns):
    return table(1, columns) | {"views": {"grid": {"size": 500}, "encoding": "packed"}}


def work(count):
    return request(XOR | {"count": count}, WIDE, epochs=0, frames=0)


def large_frames(count):
    return request(epochs=count, frames=count, views={"grid": {"size": 512}})


# name: (the request of size n, the largest n, the field, what the cause says)
LIMITS = {
    "rows": (lambda n: table(n, 1), 100_000, f"{DATA}.inputs", "100000"),
    "columns": (lambda n: table(1, n), 1000, f"{DATA}.inputs[0]", "1000"),
    "cells": (lambda n: table(n, 1000), 5000, f"{DATA}.inputs", "5,000,000"),
    "generated": (lambda n: request(XOR | {"count": n}), 100_000, f"{DATA}.count", "100000"),
    "classes": (lambda n: request(points([[0]], [n - 1])), 32, f"{DATA}.targets[0]", "32 classes"),
    "outputs": (outputs, 256, f"{DATA}.targets", "256"),
    "layers": (lambda n: layers([1] * n), 8, f"{MODEL}.hidden", "at most 8"),
    "units": (lambda n: layers([n]), 256, f"{MODEL}.hidden[0]", "256"),
    "degree": (lambda n: products(1, 2, n), 12, "experiment.features.degree", "12"),
    "features": (lambda n: products(1, n, 2), 43, "experiment.features.degree", "1,000"),
    "feature cells": (lambda n: products(n, 2, 12), 55_555, "experiment.features", "5,000,000"),
    "grid": (lambda n: request(views={"grid": {"size": n}}), 512, "views.grid.size", "512"),
    "grid features": (grid_of_columns, 80, "views", "20,000,000"),
    "frames": (lambda n: request(epochs=n, frames=n), 1000, "frames", "1000"),
    "answer": (large_frames, 9, "frames", "50 MB"),
    "work": (work, 43_330, "experiment", "20,000,000,000"),
}


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit_is_served_and_one_more_is_refused(client, name):
    of_size, limit, field, cause = LIMITS[name]
    assert succeed(client, TRAIN, of_size(limit))["status"] == "running"
    assert_refused(client, TRAIN, of_size(limit + 1), field, cause)


def test_a_body_may_be_25_megabytes_whether_or_not_it_states_its_length(client):
    body = json.dumps(request()).ljust(25_000_000).encode()
    succeed(client, TRAIN, body)
    assert_refused(client, TRAIN, body + b" ", "body", "25 MB", status=413)
    assert client.post(TRAIN, content=iter([body, b" "])).status_code == 413


def test_a_flood_of_unknown_fields_is_refused_without_listing_them(client):
    assert_refused(client, TRAIN, dict.fromkeys(range(20_000)), "experiment", "required")
    assert_refused(client, TRAIN, dict.fromkeys(range(20_001)), "body", "20,000 fields")


@pytest.mark.parametrize(
    ("layers", "rows", "cause"), [(False, 43_331, "multi"), (True, 1300, "MB")]
)
def test_predict_has_the_same_limits_on_work_and_size(client, layers, rows, cause):
    body = request(experiment=WIDE, inputs=[[0, 0]] * rows, layers=layers)
    assert_refused(client, PREDICT, body, "inputs", cause)
