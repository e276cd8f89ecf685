"""A run's data, predictions, curves and weights as CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

import numpy as np

from perceptarium.data.dataset import Dataset
from perceptarium.exports.blueprint import target_names
from perceptarium.network.evaluation import classes_of
from perceptarium.network.layers import unit_rows
from perceptarium.run import Run
from perceptarium.schema import Schema
from perceptarium.views.metrics import Metrics

FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
HARMLESS = re.compile(r"[+-][0-9.]*")  # labels such as -1, +1, + and -
NUMERAL = re.compile(r"[-+0-9.,e]+")


class Moment(Schema):
    """One point of the learning curves."""

    epoch: float
    updates: int
    metrics: Metrics


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{name}" if FORMULA.match(name) and not HARMLESS.fullmatch(name) else name


def as_csv(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    """Any users' names in `rows` must have been through `as_text`."""
    out = io.StringIO()
    table = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(map(as_text, header))
    table.writerows(rows)
    text = out.getvalue()
    # Without a byte order mark, spreadsheets garble everything but ASCII.
    return text if text.isascii() else f"\ufeff{text}"


def input_columns(dataset: Dataset) -> list[tuple[str, list[Any]]]:
    """One-hot inputs, named as in "soil = clay", go back into the column that they came from."""
    names = dataset.input_names
    columns: list[tuple[str, list[Any]]] = []
    for title, group in groupby(range(len(names)), lambda j: names[j].partition(" = ")[0]):
        places = list(group)
        values, x = [names[j].partition(" = ")[2] for j in places], dataset.inputs[:, places]
        one_hot = len(places) > 1 and np.isin(x, (0, 1)).all() and (x.sum(axis=1) == 1).all()
        # Categories such as 1 and 2 would be read back as quantities.
        if one_hot and all(values) and not all(map(NUMERAL.fullmatch, values)):
            texts = [as_text(value) for value in values]
            columns.append((title, [texts[k] for k in x.argmax(axis=1)]))
        else:
            columns += [(names[j], dataset.inputs[:, j].tolist()) for j in places]
    return columns


def data_table(run: Run) -> tuple[list[str], Iterable[list[Any]]]:
    """(header, rows)"""
    dataset = run.dataset
    titles, columns = zip(*input_columns(dataset), strict=True)
    classes = [[as_text(name)] for name in dataset.classes or ()]
    targets = [classes[k] for k in dataset.labels] if classes else dataset.targets.tolist()
    rows = ([*x, *r] for *x, r in zip(*columns, targets, strict=True))
    return [*titles, *target_names(run)], rows


def data_csv(run: Run) -> str:
    return as_csv(*data_table(run))


def predictions_csv(run: Run) -> str:
    dataset, predictor, targets = run.dataset, run.predictor, target_names(run)
    units = predictor.layer(run.net.depth)
    values = predictor.values(run.examples.inputs, units, scores=True)
    names, answers = [f"predicted {name}" for name in targets], values[: len(units)].T.tolist()
    if dataset.classes:
        names += [f"output for {name}" for name in dataset.classes[-len(units) :]]
        chosen = (as_text(dataset.classes[k]) for k in classes_of(values[len(units) :]))
        answers = [[name, *y] for name, y in zip(chosen, answers, strict=True)]
    header, given = data_table(run)
    parts = zip(given, dataset.test, answers, strict=True)
    rows = ([*row, "test" if held else "train", *answer] for row, held, answer in parts)
    return as_csv([*header, "split", *names], rows)


def curves_csv(moments: Sequence[Moment]) -> str:
    figures = [moment.metrics.model_dump() for moment in moments]
    names = [name for name in Metrics.model_fields if any(f[name] is not None for f in figures)]
    rows = (
        [moment.epoch, moment.updates, *(found[name] for name in names)]
        for moment, found in zip(moments, figures, strict=True)
    )
    return as_csv(["epoch", "updates", *names], rows)


def weights_csv(run: Run) -> str:
    """A row for each weight. Layers and units are counted from 1."""
    inputs = {f"x{j + 1}": as_text(name) for j, name in enumerate(run.dataset.input_names)}
    sources = [inputs.get(name, name) for name in run.feature_names]
    rows = []
    for layer, units in enumerate(unit_rows(run.net, run.net.weights), 1):
        for unit, weights in enumerate(units.tolist(), 1):
            rows += [[layer, unit, *pair] for pair in zip(["bias", *sources], weights, strict=True)]
        sources = [f"unit {h + 1}" for h in range(len(units))]
    return as_csv(["layer", "unit", "from", "weight"], rows)
