"""Puts the application together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline

from perceptarium_app import (
    api,
    assets,
    downloads,
    dynamics_api,
    opening,
    pages,
    room,
    stored_api,
    uploads,
)
from perceptarium_app.catalogue import catalogue
from perceptarium_app.course import library, playlists
from perceptarium_app.course import routes as lessons
from perceptarium_app.exercises import routes as practice
from perceptarium_app.settings import Settings
from perceptarium_app.warm_up import warm_up
from perceptarium_app.workers import Workers


def create_app(settings: Settings | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        warm_up()
        catalogue()
        app.state.settings = settings or Settings()
        app.state.workers = Workers(app.state.settings)
        with app.state.workers.pool, library.including(app.state.settings.lessons):
            yield

    app = FastAPIOffline(
        title="Perceptarium",
        summary="Train perceptrons and neural networks, and get pictures of them learning.",
        description="The server keeps no state: send back the `state` of an answer to go on. "
        "Every field but `data` has a default. [Back to the playground](./)",
        version=version("perceptarium"),
        lifespan=lifespan,
        redoc_url=None,
        # Swagger UI would otherwise send the page's address to a validator on another host.
        swagger_ui_parameters={"validatorUrl": None, "tryItOutEnabled": True},
    )

    @app.get("/healthz", tags=["Server"], operation_id="health")
    async def health() -> dict[str, str]:
        """Answers once training is ready."""
        return {"status": "ready"}

    calls = (api, dynamics_api, uploads, stored_api, downloads, opening, room)
    for module in (*calls, lessons, playlists, practice, assets, pages):
        app.include_router(module.router)
    return app
