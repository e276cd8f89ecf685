"""The HTML pages."""

import re
from collections.abc import Hashable
from functools import lru_cache
from itertools import groupby
from posixpath import dirname, join, normpath
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from perceptarium_app import assets
from perceptarium_app.catalogue import catalogue
from perceptarium_app.course import library
from perceptarium_app.course.playlists import playlists
from perceptarium_app.exercises.kinds import EXERCISES

router = APIRouter(include_in_schema=False)
templates = Environment(
    loader=FileSystemLoader(assets.ROOT / "templates"), autoescape=True, undefined=StrictUndefined
)
# The presets are shown in the order they are listed in.
templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


def with_imports(modules: list[str]) -> list[str]:
    """These modules and all that they import, for a page to fetch side by side."""
    found = list(modules)
    for name in found:
        paths = re.findall(r'from "(\.[^"]+)";', assets.files()[name].decode())
        found += sorted({normpath(join(dirname(name), path)) for path in paths} - set(found))
    return found


def lesson_page(name: str) -> dict[str, Any]:
    lesson, names = library.lesson(name), list(library.listings())
    following = names[names.index(name) + 1 :]
    parts = {f"js/panels/{panel}.js" for step in lesson.steps for panel in step.panels}
    parts |= {f"js/layers/{layer}.js" for step in lesson.steps for layer in step.layers}
    return {
        "lesson": lesson.model_dump(mode="json"),
        "following": library.listings()[following[0]] if following else None,
        "modules": with_imports(["js/lesson.js", *sorted(parts)]),
    }


def course_page() -> dict[str, Any]:
    parts = groupby(library.listings().values(), lambda lesson: lesson.part)
    return {
        "parts": [(title, list(lessons)) for title, lessons in parts],
        "picture": library.picture,
        "playlists": [one.model_dump(mode="json", exclude_none=True) for one in playlists()],
        "outline": [
            (name, {"title": listing.title, "steps": library.step_titles(name)})
            for name, listing in library.listings().items()
        ],
        "mistakes": library.mistakes(),
        "modules": with_imports(["js/course.js"]),
    }


@lru_cache(maxsize=256)
def render(page: str, root: str, lesson: str, _edition: Hashable) -> str:
    if page in ("playground", "projector"):
        context: dict[str, Any] = {"modules": with_imports([f"js/{page}.js"])}
    elif page == "practice":
        context = {"exercises": EXERCISES.values(), "modules": with_imports(["js/practice.js"])}
    else:
        context = lesson_page(lesson) if page == "lesson" else course_page()
    return templates.get_template(f"{page}.html").render(
        context,
        page=page,
        root=root,
        static=f"{root}/static/{assets.fingerprint()}",
        catalogue=catalogue(),
        course=list(library.listings()),
    )


def respond(request: Request, page: str, lesson: str = "", status: int = 200) -> HTMLResponse:
    if request.query_params.get("projector") == "1":
        page, lesson = "projector", ""
    html = render(page, request.scope.get("root_path", ""), lesson, library.edition())
    return HTMLResponse(html, status, {"Cache-Control": "no-cache"})


@router.get("/")
def playground(request: Request) -> HTMLResponse:
    return respond(request, "playground")


@router.get("/practice")
def practice(request: Request) -> HTMLResponse:
    return respond(request, "practice")


@router.get("/lessons")
def course(request: Request) -> HTMLResponse:
    return respond(request, "course")


@router.get("/lessons/{name}")
def lesson(name: str, request: Request) -> HTMLResponse:
    if name not in library.listings():
        return respond(request, "broken_lesson" if library.mistakes(name) else "no_lesson", "", 404)
    return respond(request, "lesson", name)
