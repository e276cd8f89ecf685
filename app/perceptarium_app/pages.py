"""The HTML pages."""

from functools import cache

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from perceptarium_app import assets
from perceptarium_app.catalogue import catalogue

router = APIRouter(include_in_schema=False)
templates = Environment(
    loader=FileSystemLoader(assets.ROOT / "templates"), autoescape=True, undefined=StrictUndefined
)
# The presets are shown in the order they are listed in.
templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


@cache
def render(template: str, root: str) -> str:
    return templates.get_template(template).render(
        root=root,
        static=f"{root}/static/{assets.fingerprint()}",
        files=assets.files(),
        catalogue=catalogue(),
    )


@router.get("/")
def playground(request: Request) -> HTMLResponse:
    page = render("playground.html", request.scope.get("root_path", ""))
    return HTMLResponse(page, headers={"Cache-Control": "no-cache"})
