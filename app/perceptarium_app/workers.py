"""Routes that compute: parsed, answered and encoded on a worker thread, off the event loop."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect

from perceptarium import Budget, InvalidInputError
from perceptarium_app.refusals import Fault, faults_of, refuse
from perceptarium_app.settings import Settings
from perceptarium_app.shelf import NotStoredError, Shelf

MAX_BODY_BYTES = 25_000_000
MAX_FIELDS = 20_000
MAX_WAITING_BYTES = 8 * MAX_BODY_BYTES
MAX_ANSWER_BYTES = 50_000_000
MAX_STEP_MULTIPLICATIONS = 20_000_000_000


class Workers:
    """A few threads, and a queue in front of them that is bounded in places and in bytes."""

    def __init__(self, settings: Settings) -> None:
        self.pool = ThreadPoolExecutor(settings.threads, thread_name_prefix="engine")
        self.budget = Budget(settings.seconds, MAX_STEP_MULTIPLICATIONS, MAX_ANSWER_BYTES)
        self.free_places = settings.threads + settings.queue
        self.free_bytes = MAX_WAITING_BYTES
        self.shelf = Shelf()

    async def run(self, job: Callable[[], Response], size: int) -> Response:
        if not self.free_places or size > self.free_bytes:
            full = Fault(field="server", cause="it is busy; try again in a moment")
            return refuse(503, [full], {"Retry-After": "1"})
        self.free_places -= 1
        self.free_bytes -= size
        try:
            return await asyncio.wrap_future(self.pool.submit(job))
        finally:
            self.free_places += 1
            self.free_bytes += size


def server_budget(request: Request) -> Budget:
    workers: Workers = request.app.state.workers
    return workers.budget


def server_shelf(request: Request) -> Shelf:
    workers: Workers = request.app.state.workers
    return workers.shelf


def check_fields(body: bytes) -> None:
    """Pydantic would spend seconds and gigabytes on listing a million unknown fields."""
    if body.count(b":") > MAX_FIELDS:
        cause = f"a request may have at most {MAX_FIELDS:,} fields, counted by their colons"
        raise InvalidInputError("body", cause)


class ComputingRoute(APIRoute):
    """A route for an endpoint(body, budget). FastAPI describes it; this class serves it.

    FastAPI's own handler would parse and validate on the event loop, through Python objects.
    """

    @cached_property
    def types(self) -> dict[str, type[BaseModel]]:
        return get_type_hints(self.endpoint)

    def arguments(self, body: bytes, request: Request) -> tuple[object, ...]:
        check_fields(body)
        schema, filled = self.types["body"], server_shelf(request).filled_in(body)
        parsed = schema.model_validate(filled) if filled else schema.model_validate_json(body)
        return parsed, server_budget(request)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        def answer(body: bytes, request: Request) -> Response:
            try:
                try:
                    arguments = self.arguments(body, request)
                except ValidationError as error:
                    return refuse(422, faults_of(error))
                result: BaseModel | Response = self.endpoint(*arguments)
            except InvalidInputError as error:
                status = 409 if isinstance(error, NotStoredError) else 422
                return refuse(status, [Fault(field=error.field, cause=error.cause)])
            if isinstance(result, Response):
                return result
            return Response(result.model_dump_json(), media_type="application/json")

        async def handle(request: Request) -> Response:
            try:
                body = await read_body(request)
            except ClientDisconnect:
                return refuse(400, [Fault(field="body", cause="it was cut off")])
            if body is None:
                cause = f"a request may be at most {MAX_BODY_BYTES // 10**6} MB"
                return refuse(413, [Fault(field="body", cause=cause)])
            workers: Workers = request.app.state.workers
            return await workers.run(lambda: answer(body, request), len(body))

        return handle


async def read_body(request: Request) -> bytes | None:
    """None if it is too large. Starlette's own limit answers in plain text and names no size."""
    if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            return None
    return bytes(body)
