"""`perceptarium train`: its flags."""

from pathlib import Path
from typing import Annotated, Any

import typer


def table(text: str, *names: str) -> Any:
    return typer.Option(*names, help=text, rich_help_panel="Reading a table")


def setting(text: str) -> Any:
    return typer.Option(help=text, rich_help_panel="Settings (by default, the file's own)")


def train(
    file: Annotated[str, typer.Argument(help="A table, a saved file, an experiment or a link.")],
    epochs: Annotated[
        int | None, typer.Option(help="How many more epochs.", show_default="what suits the data")
    ] = None,
    save: Annotated[Path | None, typer.Option(help="Write a file that the page opens.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace that file if it exists.")] = False,
    restart: Annotated[bool, typer.Option("--restart", help="Drop the saved weights.")] = False,
    target: Annotated[list[str] | None, table("Column to predict: name or position.")] = None,
    inputs: Annotated[
        list[str] | None, table("Column to learn from; repeat it.", "--input")
    ] = None,
    task: Annotated[str | None, table("classification or regression.")] = None,
    header_row: Annotated[int | None, table("Line with the names; 0 for none.")] = None,
    sheet: Annotated[str | None, table("A workbook's sheet: name or position.")] = None,
    separator: Annotated[str | None, table("comma, semicolon, tab, bar, tabs or spaces.")] = None,
    decimal: Annotated[str | None, table("point or comma.")] = None,
    match_case: Annotated[bool, table("Keep Aa and aa apart.", "--match-case")] = False,
    model: Annotated[str | None, setting("network or perceptron.")] = None,
    hidden: Annotated[str | None, setting("Units in each layer, as in 8,8; or none.")] = None,
    activation: Annotated[str | None, setting("sigmoid, tanh, relu, leaky_relu or linear.")] = None,
    loss: Annotated[str | None, setting("cross_entropy or squared.")] = None,
    optimizer: Annotated[str | None, setting("sgd or adam.")] = None,
    learning_rate: Annotated[float | None, setting("The size of each step.")] = None,
    momentum: Annotated[float | None, setting("For sgd: from 0 to under 1.")] = None,
    batch_size: Annotated[str | None, setting("Points in each update, or all.")] = None,
    l1: Annotated[float | None, setting("L1 penalty.")] = None,
    l2: Annotated[float | None, setting("L2 penalty.")] = None,
    scaling: Annotated[str | None, setting("standard or none.")] = None,
    test_fraction: Annotated[float | None, setting("Share of points held out.")] = None,
    seed: Annotated[int | None, setting("Decides the start, the split and the order.")] = None,
) -> None:
    """Train on a table, or go on from a saved file, and print the metrics."""
    from perceptarium_app.cli.job import Job

    reading = {
        "target": target,
        "input": inputs,
        "task": task,
        "header_row": header_row,
        "sheet": sheet,
        "separator": separator,
        "decimal": decimal,
        "match_case": match_case or None,
    }
    settings = {
        "model.kind": model,
        "model.hidden": hidden,
        "model.activation": activation,
        "model.loss": loss,
        "training.optimizer": optimizer,
        "training.learning_rate": learning_rate,
        "training.momentum": momentum,
        "training.batch_size": batch_size,
        "training.l1": l1,
        "training.l2": l2,
        "features.scaling": scaling,
        "test_fraction": test_fraction,
        "seed": seed,
    }
    Job(file, given(reading), given(settings), epochs, restart, save, force).run()


def given(flags: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in flags.items() if value is not None}
