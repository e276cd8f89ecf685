"""The lessons over REST."""

from typing import Annotated

from fastapi import APIRouter, Body, HTTPException, Response
from fastapi.openapi.models import Example

import perceptarium
from perceptarium import TrainRequest
from perceptarium_app import api
from perceptarium_app.course import library
from perceptarium_app.course.lesson import Lesson, Listing
from perceptarium_app.course.starter import StarterRequest, starter_lesson
from perceptarium_app.workers import ComputingRoute

router = APIRouter(prefix="/api/v1/lessons", tags=["Lessons"])


@router.get("", operation_id="list_lessons")
def list_lessons() -> list[Listing]:
    """Every lesson, in teaching order."""
    return list(library.listings().values())


@router.get("/{id}", operation_id="get_lesson", responses={404: {"description": "No such lesson"}})
def get_lesson(id: str) -> Lesson:
    """One lesson's steps, each with its prose, its experiment and its goal."""
    if id not in library.listings():
        if mistakes := library.mistakes(id):
            raise HTTPException(404, "; ".join(mistakes))
        raise HTTPException(404, "id: no lesson has this id; GET /api/v1/lessons lists them")
    return library.lesson(id)


XOR = Example(value={"title": "XOR", "experiment": {"data": {"kind": "generated", "name": "xor"}}})


def starter(
    body: Annotated[StarterRequest, Body(openapi_examples={"xor": XOR})], budget: api.ServerBudget
) -> Response:
    """A lesson file of one step, which opens on this experiment and state."""
    # This refuses a state that does not fit, and gives the one that the page would show.
    start = TrainRequest(experiment=body.experiment, state=body.state, updates=0, reshape=True)
    state = perceptarium.answer_training(start, budget).state
    text = starter_lesson(body.model_copy(update={"state": body.state and state}))
    headers = {"Content-Disposition": 'attachment; filename="starter-lesson.toml"'}
    return Response(text, headers=headers, media_type="application/toml")


router.add_api_route(
    "/starter",
    starter,
    methods=["POST"],
    operation_id="starter_lesson",
    route_class_override=ComputingRoute,
    response_class=Response,
    responses={200: {"description": "The file", "content": {"application/toml": {}}}}
    | api.router.responses,
)
