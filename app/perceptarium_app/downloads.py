"""The part of the REST API that answers with files."""

from typing import Annotated

from fastapi import APIRouter, Body, Response
from fastapi.openapi.models import Example

import perceptarium
from perceptarium import ExportRequest
from perceptarium_app import api, examples
from perceptarium_app.workers import ComputingRoute

XOR = examples.gate(
    [0, 1, 1, 0], model={"weights": [[[-2.5, 5, 5], [7.5, -5, -5]], [[-7.5, 5, 5]]]}
)
EXAMPLES = {
    kind: Example(summary=f"An XOR network {words}", value={"format": kind, "experiment": XOR})
    for kind, words in (("numpy", "as a script"), ("onnx", "as ONNX"), ("weights", "as CSV"))
}

router = APIRouter(
    prefix=api.router.prefix,
    tags=["Data"],
    route_class=ComputingRoute,
    responses=api.router.responses,
)


@router.post(
    "/export",
    operation_id="export",
    response_class=Response,
    responses={200: {"description": "The file", "content": {"application/octet-stream": {}}}},
)
def export(
    body: Annotated[ExportRequest, Body(openapi_examples=EXAMPLES)], budget: api.ServerBudget
) -> Response:
    """The model as ONNX or NumPy, a table as CSV, or code that repeats the run.

    If the answer has a `Companion-File` header, the code reads that file: the format `request`.
    """
    made = perceptarium.answer_export(body, budget)
    headers = {"Content-Disposition": f'attachment; filename="{made.filename}"'}
    if made.companion:
        headers["Companion-File"] = made.companion.filename
    return Response(made.content, headers=headers, media_type=made.media_type)
