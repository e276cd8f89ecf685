"""The `perceptarium` command. The engine is imported late, so that --help does not wait for it."""

import typer

from perceptarium_app.cli.checking import check
from perceptarium_app.cli.practice import mark, worksheet
from perceptarium_app.cli.serving import serve
from perceptarium_app.cli.training import train

commands = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
commands.command()(serve)
commands.command()(train)
commands.command()(check)
commands.command()(worksheet)
commands.command()(mark)


@commands.callback(invoke_without_command=True)
def serve_by_default(context: typer.Context) -> None:
    """A playground for perceptrons and neural networks. With no command, it serves."""
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    commands()
