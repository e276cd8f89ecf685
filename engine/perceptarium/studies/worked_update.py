"""The run's next update, worked line by line for one of its points."""

from collections.abc import Callable
from typing import Annotated, Literal

import numpy as np
from pydantic import Field, ValidationError

from perceptarium.arrays import Integers
from perceptarium.errors import InvalidInputError
from perceptarium.limits import MAX_COLUMNS, MAX_HIDDEN_LAYERS, MAX_ROWS
from perceptarium.run import Run
from perceptarium.scene import Scene
from perceptarium.schema import Name, Number, Schema
from perceptarium.working import backward, forward
from perceptarium.working.chain import Comparison, chain_line
from perceptarium.working.lines import Kind, Line, Place
from perceptarium.working.notation import Layer, layers_of
from perceptarium.working.rehearsal import Rehearsal, Update
from perceptarium.working.text import as_csv, as_latex

Index = Annotated[int, Field(ge=0, le=MAX_ROWS)]
MOST_BATCH_ROWS = 200
MOST_WEIGHTS_IN_CSV = 5_000
CLOSE_ENOUGH = 0.02  # of the true value


class Options(Schema):
    point: Index | None = None
    """A row of the data. By default, or if there is no such row, one from the next batch."""
    member: Index = 0
    """Which point of the next batch, when no `point` is given."""
    weight: tuple[Index, Index, Index] = (1, 0, 1)
    """The layer, unit and column to check. If it is not listed, the nearest that is."""
    nudge: float = Field(
        1e-4,
        ge=1e-12,
        le=10,
        title="Nudge ε",
        json_schema_extra={"stops": [0.0001, 0.001, 0.01, 0.1, 0.3, 1, 3]},
    )
    """How far the weight is moved each way, to measure the slope of the error."""
    width: int = Field(8, ge=1, le=32)
    """How many units of each layer to list."""
    first: list[Index] = Field([], max_length=MAX_HIDDEN_LAYERS + 2)
    """For each layer, inputs first, the unit to list from."""
    questions: list[Name] = Field([], max_length=16)
    """The names of quantities to be predicted."""
    guesses: list[Number | None] = Field([], max_length=16)
    start: Kind = "sample"
    """The kind of line that a page opens at, if there are no questions."""
    text: Literal["latex", "csv"] | None = None


class Question(Schema):
    line: int
    equation: int
    row: int
    right: bool | None
    """Null until there is a guess."""


class Result(Schema):
    standing: Literal["next", "alone", "refused", "diverges", "overflows", "no_points"]
    """Only with `next` is this the update that training will make."""
    summary: str
    point: int | None = None
    member: int | None = None
    """Where the point comes in the next batch, if it does."""
    batch: list[int] = Field([])
    """The next batch's rows, up to 200 of them."""
    batch_size: int = 0
    lines: list[Line] = Field([])
    check: Comparison | None = None
    questions: list[Question] = Field([])
    right: int = 0
    text: str | None = None


def listing(rehearsal: Rehearsal, update: Update, layers: list[Layer]) -> list[Line]:
    run, top_down = rehearsal.run, layers[:0:-1]
    lines = [forward.sample_line(run, update, layers[0])]
    lines += [forward.forward_line(run, update, layer) for layer in layers[1:]]
    lines.append(forward.error_line(run, update, layers[-1], rehearsal.error(update.point)))
    for layer in top_down:
        if not layer.is_output:
            lines.append(backward.back_line(run, update, layer, layers[layer.number + 1]))
        lines.append(backward.change_line(run, update, layer))
    lines += [backward.apply_line(update, layer) for layer in top_down]
    return [*lines, backward.rate_line(run, update)] if run.rule.adapt_every else lines


def nearest_listed(layers: list[Layer], place: Place) -> Place:
    layer = layers[min(max(place[0], 1), len(layers) - 1)]
    unit = min(layer.units.tolist(), key=lambda unit: abs(unit - place[1]))
    return layer.number, unit, min(layer.columns, key=lambda column: abs(column - place[2]))


def standing_of(run: Run, update: Update, order: Integers, is_next: bool) -> dict[str, str]:
    """How the working relates to what training will do."""
    try:
        run.check_trainable(0)
    except InvalidInputError:
        summary = "Training will not make this update: no error gets back through step units."
        return {"standing": "refused", "summary": summary}
    point, count = f"Point {update.point + 1}", len(update.batch)
    if not is_next:
        [places] = np.nonzero(order[run.progress.position :] == update.point)
        when = "has used it in this epoch" if update.point in order else "never uses test points"
        if len(places):
            turn = run.progress.updates + 1 + places[0] // run.rule.batch_size
            when = f"reaches it in update {turn:,}"
        summary = f"What if: an update on {point.lower()} alone, not applied. Training {when}."
        return {"standing": "alone", "summary": summary}
    if not update.sound:
        summary = "This update throws a weight out of range, so training stops short of it."
        return {"standing": "diverges", "summary": summary}
    summary = f"{point} makes update {run.progress.updates + 1:,}, the next that training applies."
    if count > 1:
        summary = (
            f"Update {run.progress.updates + 1:,}, the next that training applies, takes the "
            f"{'mean' if run.rule.mean else 'sum'} over {point.lower()} and {count - 1:,} more."
        )
    if run.status == "converged":
        summary = f"The perceptron has converged: {point.lower()}, like the rest, changes nothing."
    return {"standing": "next", "summary": summary}


def mark(scene: Scene, lines: list[Line], name: str, guess: float | None) -> Question:
    found = [
        (number, step, worked.names.index(name))
        for number, line in enumerate(lines)
        for step, worked in enumerate(line.equations)
        if name in worked.names
    ]
    scene.require(bool(found), f"questions about listed quantities, and {name} is not one")
    number, step, row = found[0]
    value = lines[number].equations[step].values[row]
    right = None if guess is None else abs(guess - value) <= CLOSE_ENOUGH * abs(value) + 1e-9
    return Question(line=number, equation=step, row=row, right=right)


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    run = scene.run
    if not len(run.order):
        return lambda: Result(standing="no_points", summary="There are no training points yet.")
    rehearsal, layers = Rehearsal(run), layers_of(run, options.first, options.width)
    place = nearest_listed(layers, options.weight)
    chosen = options.point if (options.point or 0) < len(run.dataset.inputs) else None
    guesses = dict(enumerate(options.guesses))

    def written(update: Update, summary: str, lines: list[Line]) -> str:
        if options.text == "latex":
            return as_latex(f"{summary} Terms in square brackets are sums.", lines)
        if run.predictor.weight_count <= MOST_WEIGHTS_IN_CSV:
            lines = [*listing(rehearsal, update, layers_of(run, [], MAX_COLUMNS)), lines[-1]]
        return as_csv(lines)

    def find() -> Result:
        order, (epoch, position, *_) = rehearsal.order(), run.progress
        batch, every = order[position : position + run.rule.batch_size], run.rule.adapt_every
        point = int(batch[min(options.member, len(batch) - 1)]) if chosen is None else chosen
        is_next = point in batch
        reviews = position + len(batch) == len(order) and every > 0 and (epoch + 1) % every == 0
        update = rehearsal.update(
            point, batch if is_next else np.array([point]), is_next and reviews
        )
        standing = standing_of(run, update, order, is_next)
        sample = {
            "point": point,
            "member": int(np.argmax(batch == point)) if is_next else None,
            "batch": batch[:MOST_BATCH_ROWS].tolist(),
            "batch_size": len(batch),
        }
        try:
            chain, check = chain_line(rehearsal, update, layers, place, options.nudge)
            lines = [*listing(rehearsal, update, layers), chain]
            text = options.text and written(update, standing["summary"], lines)
        except ValidationError:  # lines hold only finite numbers
            summary = "The numbers are too large to be worked out. Reset the run, or lower η."
            return Result(standing="overflows", summary=summary, **sample)
        questions = [
            mark(scene, lines, name, guesses.get(i)) for i, name in enumerate(options.questions)
        ]
        right = sum(bool(question.right) for question in questions)
        return Result(
            **standing,
            **sample,
            lines=lines,
            check=check,
            questions=questions,
            right=right,
            text=text,
        )

    return find
