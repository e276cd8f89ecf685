"""The part of the REST API that lets a room in: the address to give it, and a QR code."""

from typing import Annotated, Literal
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Body, Depends, Request
from fastapi.openapi.models import Example
from pydantic import BaseModel, ConfigDict, Field

from perceptarium import InvalidInputError
from perceptarium_app import addresses, api
from perceptarium_app.settings import Settings
from perceptarium_app.workers import ComputingRoute

# About 105 squares a side. A finer code is more than a phone can read off a projector.
LONGEST_LINK = 1000
Obstacle = Literal["closed", "hidden", "offline"]


class RoomRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    page: str = Field(max_length=500)
    """The playground's address, as the asking browser has it."""
    places: list[Annotated[str, Field(max_length=40_000)]] = Field([""], max_length=5)
    """Where to lead, such as lessons/momentum#2. The first that can be scanned is taken."""
    address: str | None = Field(None, max_length=500)
    """The room's address, or only its host, if the user knows better than the server."""


class Room(BaseModel):
    obstacle: Obstacle | None = None
    """Why there is no code: the server is local only, cannot see its address, or has no network."""
    addresses: list[str] = []
    """Those that the room might use. The code has the first."""
    place: int | None = None
    """Which of the places the code leads to. With none, it leads to the playground."""
    link: str | None = None
    code: list[str] = []
    """Rows of 1 for dark and 0 for light, without the margin."""


def ways_in(page: str, settings: Settings) -> list[str] | Obstacle:
    if settings.address:
        return [settings.address]
    seen = urlsplit(page)
    # What worked for this browser has the proxy's name and prefix, and the container's outer port.
    if not addresses.is_local(seen.hostname or ""):
        return [addresses.shareable(page)]
    if seen.path.strip("/") or (seen.port or 80) != settings.port or seen.scheme != "http":
        return "hidden"
    if addresses.is_closed(settings.host):
        return "closed"
    found = addresses.room_addresses(settings.host, settings.port)
    return found or ("hidden" if addresses.is_contained() else "offline")


def completed(typed: str, page: str) -> str:
    """A bare host takes the page's own port and prefix."""
    seen, typed = urlsplit(page), typed.strip()
    if "://" in typed:
        return typed
    if ":" in typed or "/" in typed:
        return f"{seen.scheme}://{typed}"
    return f"{seen.scheme}://{typed}{f':{seen.port}' if seen.port else ''}{seen.path}"


def server_settings(request: Request) -> Settings:
    settings: Settings = request.app.state.settings
    return settings


class RoomRoute(ComputingRoute):
    """A route for an endpoint(body, settings)."""

    def arguments(self, body: bytes, request: Request) -> tuple[object, ...]:
        return super().arguments(body, request)[0], server_settings(request)


router = APIRouter(
    prefix=api.router.prefix, tags=["Server"], route_class=RoomRoute, responses=api.router.responses
)
EXAMPLE = Example(value={"page": "http://192.168.1.20:8000/", "places": ["lessons/momentum#2"]})


@router.post("/room", operation_id="room")
def room(
    body: Annotated[RoomRequest, Body(openapi_examples={"lesson": EXAMPLE})],
    settings: Annotated[Settings, Depends(server_settings)],
) -> Room:
    """An address that other machines can use, and its QR code. It is never localhost."""
    try:
        ways = ways_in(body.page, settings)
    except ValueError as error:
        raise InvalidInputError("page", str(error)) from None
    if body.address:
        try:
            chosen = addresses.shareable(completed(body.address, body.page))
        except ValueError as error:
            raise InvalidInputError("address", str(error)) from None
        ways = list(dict.fromkeys([chosen, *(ways if isinstance(ways, list) else ())]))
    if isinstance(ways, str):
        return Room(obstacle=ways)
    links = [ways[0] + place for place in body.places]
    place = next((i for i, link in enumerate(links) if len(link.encode()) <= LONGEST_LINK), None)
    link = ways[0] if place is None else links[place]
    rows = ["".join(map(str, row)) for row in segno.make_qr(link, encoding="utf-8").matrix]
    return Room(addresses=ways, place=place, link=link, code=rows)
