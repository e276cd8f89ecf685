"""What an exercise is made of. Its words are Markdown, with LaTeX between dollar signs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from perceptarium import Experiment
from perceptarium_app.exercises.dice import Dice

TOLERANCE = 0.01

Value = float | Fraction | str
Answers = Mapping[str, Value]
Table = list[list[str]]  # each row starts with its heading
Block = str | Table


@dataclass(frozen=True)
class Box:
    """One thing to answer: a number, or one of some choices."""

    name: str
    label: str
    key: float | str
    choices: dict[str, str] = field(default_factory=dict)
    tolerance: float = TOLERANCE

    def agrees(self, one: Value, other: Value, margin: float = 1) -> bool:
        if isinstance(one, str) or isinstance(other, str):
            return one == other
        return abs(float(one) - float(other)) <= margin * self.tolerance + 1e-9


@dataclass(frozen=True)
class Finding:
    wrong: list[str]  # the names of boxes
    slip: str | None = None
    remark: str = ""


@dataclass(frozen=True)
class Opening:
    """The same numbers, to go on with in the playground or, with `studies`, in the lesson."""

    experiment: Experiment
    bounds: list[tuple[float, float]]
    studies: dict[str, Any] = field(default_factory=dict)
    marker: list[float] | None = None


@dataclass(frozen=True)
class Problem:
    given: dict[str, Any]
    question: list[Block]
    boxes: list[Box]
    slips: Mapping[str, Answers]  # for each slip, the answers that it changes
    solution: list[Block]
    opening: Opening | None
    figure: str = ""
    solution_figure: str = ""
    judge: Callable[[Answers], Finding] | None = None  # where many answers are right
    # Named where none of `slips` fits. They have no say in which numbers are drawn.
    further_slips: Mapping[str, Answers] = field(default_factory=dict)

    @property
    def key(self) -> dict[str, Value]:
        return {box.name: box.key for box in self.boxes}

    def with_slip(self, slip: str) -> dict[str, Value]:
        return self.key | dict({**self.slips, **self.further_slips}[slip])


@dataclass(frozen=True)
class Exercise:
    id: str
    title: str
    lesson: str
    draw: Callable[[Dice], Problem | None]  # None asks for another throw


def whole(name: str, label: str, key: int) -> Box:
    return Box(name, label, key, tolerance=0)


def choice(name: str, label: str, key: str, *values: str) -> Box:
    return Box(name, label, key, {value: value.replace("-", "−") for value in values})


def lettered(dice: Dice, **options: str) -> tuple[dict[str, str], dict[str, str]]:
    """The options shuffled under the letters a, b, c…, and the letter that each name got."""
    letters = dict(zip(dice.shuffled(options), "abcdef", strict=False))
    return {letter: options[name] for name, letter in letters.items()}, letters
