"""`perceptarium serve`."""

import os
import socket
import threading
import time
import webbrowser
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from pydantic import ValidationError

from perceptarium_app import addresses
from perceptarium_app.cli.terminal import say
from perceptarium_app.settings import Settings


def serve(
    host: Annotated[str | None, typer.Option(help="Address.", show_default="127.0.0.1")] = None,
    port: Annotated[int | None, typer.Option(help="Port.", show_default="8000")] = None,
    workers: Annotated[int | None, typer.Option(help="Processes.", show_default="1")] = None,
    browser: Annotated[bool, typer.Option(help="Open the playground once it is ready.")] = True,
    lessons: Annotated[Path | None, typer.Option(help="A folder of your own lessons.")] = None,
    address: Annotated[
        str | None, typer.Option(help="The URL to give the room, behind a proxy.")
    ] = None,
) -> None:
    """Serve the playground and the REST API."""
    given: dict[str, Any] = {"host": host, "port": port, "workers": workers, "lessons": lessons}
    given["address"] = address
    given = {name: value for name, value in given.items() if value is not None}
    try:
        settings = Settings(**given)
    except ValidationError as error:
        fail(
            "; ".join(
                f"{fault['loc'][0]}: {fault['msg'].removeprefix('Value error, ')}"
                for fault in error.errors()
            )
        )
    check_address(settings)
    # Each worker process reads its settings afresh.
    os.environ.update({f"PERCEPTARIUM_{name.upper()}": str(value) for name, value in given.items()})

    # These take a second to import, which --help should not wait for.
    import uvicorn

    from perceptarium_app.warm_up import warm_up

    notice = threading.Timer(1.5, typer.echo, ["Compiling the engine; this happens only once…"])
    notice.daemon = True
    notice.start()
    warm_up()
    notice.cancel()
    if settings.lessons:
        report_lessons(settings.lessons)

    threading.Thread(target=announce, args=(settings, browser), daemon=True).start()
    uvicorn.run(
        "perceptarium_app.server:create_app",
        factory=True,
        host=settings.host,
        port=settings.port,
        workers=settings.workers,
        log_level="warning",
    )


def report_lessons(folder: Path) -> None:
    from perceptarium_app.course import library

    with library.including(folder):
        for mistake in library.mistakes():
            say(mistake)
        sound = [one.lesson is not None for one in library.own()]
    say(f"Lessons added from {folder}: {sum(sound)} of {len(sound)}.")


def fail(message: str) -> NoReturn:
    typer.echo(f"Perceptarium cannot start. {message}", err=True)
    raise typer.Exit(1)


def check_address(settings: Settings) -> None:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        socket.create_server((settings.host, settings.port), family=family).close()
    except OSError as error:
        fail(f"{error.strerror}. Choose another address with --host or --port.")


def announce(settings: Settings, browser: bool) -> None:
    """Wait until the server accepts connections, then say where it is."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    while True:
        try:
            socket.create_connection((host, settings.port), timeout=1).close()
            break
        except OSError:
            time.sleep(0.05)
    address = f"http://{addresses.bracketed(host)}:{settings.port}/"
    typer.echo(f"Perceptarium is ready at {address} (Ctrl-C stops it)")
    for line in words_for_the_room(settings):
        say(line)
    if browser:
        webbrowser.open(address)


def words_for_the_room(settings: Settings) -> list[str]:
    found = addresses.room_addresses(settings.host, settings.port)
    if found := [settings.address] if settings.address else found:
        others = [f"  or, on another of this computer's networks, at {one}" for one in found[1:]]
        return [f"The room can join at {found[0]} (Q in the page shows a QR code)", *others]
    if addresses.is_closed(settings.host):
        return []
    if addresses.is_contained():
        return ["A container cannot see the address for the room. Give it with --address URL."]
    return ["This computer is on no network, so the room cannot join yet."]
