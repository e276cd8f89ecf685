"""The part of the REST API that keeps a large table between calls."""

from typing import Annotated

from fastapi import APIRouter, Body, Request
from fastapi.openapi.models import Example
from pydantic import BaseModel

from perceptarium import Points
from perceptarium_app import api
from perceptarium_app.shelf import inflated
from perceptarium_app.workers import ComputingRoute, check_fields, server_shelf


class Stored(BaseModel):
    """Stands in for the points, as an experiment's `data`."""

    kind: str = "stored"
    hash: str


class StoringRoute(ComputingRoute):
    """Shelves the body as it came, since points that are here already need no parsing."""

    def arguments(self, body: bytes, request: Request) -> tuple[object, ...]:
        text = inflated(body)
        check_fields(text)
        return (Stored(hash=server_shelf(request).put(text)),)


router = APIRouter(
    prefix=api.router.prefix,
    tags=["Data"],
    route_class=StoringRoute,
    responses=api.router.responses,
)
EXAMPLE = {"kind": "points", "inputs": [[0, 0], [1, 1]], "targets": [0, 1]}


@router.post("/points", operation_id="points", response_model=Stored)
def points(
    body: Annotated[Points, Body(openapi_examples={"two": Example(value=EXAMPLE)})],
) -> BaseModel:
    """Keep points for a while. The answer can be sent as `data` in any call, in their place.

    The body may be gzip. A call answers 409 once the points have gone: send them here again.
    """
    return body
