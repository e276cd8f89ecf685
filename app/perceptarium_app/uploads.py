"""The part of the REST API that reads users' files."""

from typing import Annotated

from fastapi import APIRouter, Body, Query, Request

import perceptarium
from perceptarium import Table, TableOptions
from perceptarium_app import api
from perceptarium_app.workers import ComputingRoute

REPEATABLE = ("target", "input")


class PlottedTable(Table):
    """How a file was read, its points, and how best to look at them."""

    axes: tuple[int, int] | None = None
    """Of more than two inputs, the two that say most about the targets, counted from 0."""


class FileRoute(ComputingRoute):
    """A route for an endpoint(content, options), whose options are in the address."""

    def arguments(self, body: bytes, request: Request) -> tuple[object, ...]:
        query = request.query_params
        given = {key: query.getlist(key) if key in REPEATABLE else query[key] for key in query}
        return body, TableOptions.model_validate(given)


router = APIRouter(
    prefix=api.router.prefix, tags=["Data"], route_class=FileRoute, responses=api.router.responses
)


@router.post("/datasets", operation_id="datasets")
def datasets(
    content: Annotated[bytes, Body(media_type="application/octet-stream")],
    options: Annotated[TableOptions, Query()],
) -> PlottedTable:
    """Read a CSV, TSV, space-separated, XLSX or ARFF file. The body is the file itself."""
    table = perceptarium.answer_table(content, options)
    axes = perceptarium.usual_axes(table.data, table.task) if table.data else None
    return PlottedTable.model_construct(**dict(table), axes=axes)
