"""The lessons over REST."""

from fastapi import APIRouter, HTTPException

from perceptarium_app.course import library
from perceptarium_app.course.lesson import Lesson, Listing

router = APIRouter(prefix="/api/v1/lessons", tags=["Lessons"])


@router.get("", operation_id="list_lessons")
def list_lessons() -> list[Listing]:
    """Every lesson, in teaching order."""
    return list(library.listings().values())


@router.get("/{id}", operation_id="get_lesson", responses={404: {"description": "No such lesson"}})
def get_lesson(id: str) -> Lesson:
    """One lesson's steps, each with its prose, its experiment and its goal."""
    if id not in library.listings():
        raise HTTPException(404, "id: no lesson has this id; GET /api/v1/lessons lists them")
    return library.lesson(id)
