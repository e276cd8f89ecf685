"""The lines that `perceptarium train` prints."""

from collections.abc import Iterator, Sequence

from perceptarium import Experiment, Saved, Table

MOST_NAMES = 12
FIGURES = {"error": "Error", "accuracy": "Accuracy", "r2": "R²"}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: Sequence[object]) -> str:
    more = f" and {len(names) - MOST_NAMES:,} more" if len(names) > MOST_NAMES else ""
    return ", ".join(map(str, names[:MOST_NAMES])) + more


def row(label: str, text: str) -> str:
    return f"{label:<10}{text}"


def about_table(table: Table) -> Iterator[str]:
    def named(role: str) -> list[str]:
        return [column.name for column in table.columns if column.role == role]

    layout = [
        f"sheet {table.sheet}" if table.sheet else "",
        f"separator {table.separator}" if table.separator else "",
        f"decimal {table.decimal}" if table.decimal and table.separator else "",
        f"names on line {table.header_row}" if table.header_row else "no header",
    ]
    yield row("Read", ", ".join(filter(None, layout)))
    dropped = f", {table.dropped_rows:,} dropped for missing values" if table.dropped_rows else ""
    yield row("Rows", f"{table.rows:,} used{dropped}")
    if table.skipped_lines:
        yield row(
            "Skipped", f"line{'s' * (len(table.skipped_lines) > 1)} {listed(table.skipped_lines)}"
        )
    yield row("Inputs", listed(named("input")))
    yield row("Target", f"{listed(named('target'))} ({table.task})")
    if table.classes:
        yield row("Classes", listed(table.classes))
    for column in table.columns:
        if column.role == "ignored":
            yield row("Ignored", column.name + (f": {column.note}" if column.note else ""))
        elif column.note:
            yield row("Note", f"{column.name}: {column.note}")


def about_saved(saved: Saved) -> Iterator[str]:
    data = saved.experiment.data
    name = counted(len(data.inputs), "point") if data.kind == "points" else data.name or "a series"
    yield row("Data", f"{name} ({saved.experiment.task})")
    yield row("From", f"epoch {saved.state.epoch:,}" if saved.state else "the start")


def about_settings(experiment: Experiment) -> Iterator[str]:
    model, training = experiment.model, experiment.training
    hidden = f"hidden {','.join(map(str, model.hidden))}, {model.activation}"
    yield row("Model", f"{model.kind}, {hidden if model.hidden else 'no hidden layers'}")
    parts = [] if model.kind == "perceptron" else [str(training.optimizer)]
    parts += [f"learning rate {training.learning_rate:g}", f"batch {training.batch_size or 'all'}"]
    parts += [
        f"{n} {getattr(training, n):g}" for n in ("momentum", "l1", "l2") if getattr(training, n)
    ]
    yield row("Training", ", ".join([*parts, f"seed {experiment.seed}"]))


def about_metrics(saved: Saved) -> Iterator[str]:
    last = saved.moments[-1]
    ending = "" if saved.status == "running" else f", {saved.status}"
    yield row("Reached", f"epoch {int(last.epoch):,}, {counted(last.updates, 'update')}{ending}")
    yield ""
    yield row("", f"{'Training':>10}{'Test':>11}")
    for name, label in FIGURES.items():
        values = [getattr(last.metrics, f"{part}_{name}") for part in ("train", "test")]
        style = ".1%" if name == "accuracy" else "#.4g"
        train, test = ("none" if value is None else format(value, style) for value in values)
        if values != [None, None]:
            yield row(label, f"{train:>10}{test:>11}")
