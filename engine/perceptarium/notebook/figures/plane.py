"""Which inputs a figure is drawn over."""

from perceptarium.errors import InvalidInputError
from perceptarium.run import Run
from perceptarium.tables.naming import position_of
from perceptarium.views.relevance import by_relevance


def choose_axes(run: Run, x: str | int | None, y: str | int | None) -> list[int]:
    """The user's choices, and for the rest the inputs that say most about the targets."""
    names = run.dataset.input_names
    chosen = [place_of(wanted, names, field) for field, wanted in (("x", x), ("y", y))]
    if len(names) == 1:
        return [0]
    order = by_relevance(run.dataset.inputs, run.dataset.targets, run.experiment.task)
    spare = (j for j in order if j not in chosen)
    axes = [next(spare) if j is None else j for j in chosen]
    return sorted(axes) if chosen == [None, None] else axes


def place_of(wanted: str | int | None, names: list[str], field: str) -> int | None:
    if isinstance(wanted, str):
        return position_of(wanted, names, field)
    if wanted is not None and not 0 <= wanted < len(names):
        raise InvalidInputError(field, f"inputs are counted from 0 to {len(names) - 1}")
    return wanted


def held_note(run: Run) -> str:
    others = len(run.dataset.input_names) - 2
    if others == 1:
        return "The other input is held at its training mean."
    return f"The other {others} inputs are held at their training means." if others > 0 else ""
