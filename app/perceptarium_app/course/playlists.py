"""The built-in playlists, one for each lecture. The page keeps the user's own."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel

router = APIRouter(prefix="/api/v1/playlists", tags=["Lessons"])


class Stop(BaseModel):
    title: str
    lesson: str
    steps: tuple[int, int] | None = None
    """The first and the last, counted from 1. By default, all of them."""


class Playlist(BaseModel):
    format: Literal["perceptarium-playlist"] = "perceptarium-playlist"
    version: Literal[1] = 1
    id: str
    title: str
    stops: list[Stop]


@cache
def playlists() -> list[Playlist]:
    written = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return [Playlist(id=name, **table) for name, table in written.items()]


@router.get("", operation_id="list_playlists")
def list_playlists() -> list[Playlist]:
    """The built-in playlists. Each is also a playlist file that the page opens."""
    return playlists()
