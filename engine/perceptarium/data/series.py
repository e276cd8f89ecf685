"""A series as examples: one for each step, whose inputs are the values in a sliding window."""

from typing import Annotated, Any, Literal, NamedTuple, Self

import numpy as np
from pydantic import Field, field_validator, model_validator

from perceptarium.arrays import Flags, Floats
from perceptarium.data.generators import Task
from perceptarium.data.signals import SIGNALS, delayed
from perceptarium.limits import MAX_STEPS, MAX_WINDOW
from perceptarium.schema import Number, Schema, Seed

Values = Annotated[list[Number], Field(min_length=2, max_length=MAX_STEPS, fail_fast=True)]
CHOICES: dict[str, Any] = {
    "enum": list(SIGNALS),
    "names": {name: signal.title for name, signal in SIGNALS.items()},
    "tasks": {name: signal.task for name, signal in SIGNALS.items()},
}


class Series(Schema):
    """Values in the order of time, built in or given."""

    kind: Literal["series"] = "series"
    name: Annotated[str, Field(json_schema_extra=CHOICES)] | None = Field(None, title="Series")
    """A built-in series, with its own task."""
    values: Values | None = None
    """A series of your own, oldest first, in place of `name`."""
    targets: Values | None = None
    """The class or number wanted at each step of `values`. By default it is the next value."""
    window: int = Field(1, ge=1, le=MAX_WINDOW, title="Window")
    """How many of the latest values the network sees at once."""
    length: int | None = Field(None, ge=1, le=MAX_STEPS, title="Sequence length")
    """Cuts the series into sequences of this many steps. Nothing is remembered across a cut."""
    count: int | None = Field(None, ge=1, le=MAX_STEPS, title="Steps")
    """How many steps of a built-in series to make, rounded down to whole sequences."""
    lag: int = Field(3, ge=0, le=MAX_WINDOW, title="Lag")
    """How many steps after its input the echo is due: less than the sequence length."""
    noise: float | None = Field(None, ge=0, le=1000, title="Noise")
    """The standard deviation of the noise on a built-in series' values."""
    seed: Seed | None = None
    """Draws a built-in series. By default it is the experiment's seed."""

    @field_validator("name")
    @classmethod
    def check_name(cls, name: str | None) -> str | None:
        if name is not None and name not in SIGNALS:
            raise ValueError(f"no series has this name; choose from {', '.join(SIGNALS)}")
        return name

    @model_validator(mode="after")
    def check_parts_agree(self) -> Self:
        if self.values is None:
            if self.targets is not None:
                raise ValueError("targets need values; a built-in series has its own")
            steps = self.length or self.count
            if self.name == "echo" and steps and self.lag >= steps:
                raise ValueError(
                    f"an echo with lag {self.lag} never arrives in a sequence of length {steps}; "
                    "lower the lag or lengthen the sequence"
                )
            return self
        if (self.name, self.count, self.noise) != (None, None, None):
            raise ValueError("name, count and noise describe a built-in series, not given values")
        if self.targets is not None and len(self.targets) != len(self.values):
            raise ValueError("targets needs one number for each of the values")
        steps = len(self.values) - self.forecasts
        if self.length and steps % self.length:
            raise ValueError(f"the {steps} steps that have a target do not divide by length")
        return self

    @property
    def forecasts(self) -> bool:
        """Whether each step's target is the next value."""
        return not (SIGNALS[self.name or "wave"].targets or self.targets)

    @property
    def task(self) -> Task | None:
        """None if the targets are given, and could be either."""
        return None if self.targets else SIGNALS[self.name or "wave"].task


class Sequences(NamedTuple):
    """Both are (sequences, steps)."""

    x: Floats
    r: Floats

    def windows(self, width: int) -> Floats:
        """A row for each step: x(t), x(t − 1), …, x(t − width + 1)."""
        return np.stack([delayed(self.x, lag).ravel() for lag in range(width)], axis=1)

    def held_out(self, fraction: float) -> Flags:
        """The last steps, in whole sequences if there are several. Some step always trains."""
        size = self.x.shape[1] if len(self.x) > 1 else 1
        parts = self.x.size // size
        return np.arange(self.x.size) >= size * max(1, parts - round(fraction * parts))


def sequences_of(series: Series, seed: int) -> Sequences:
    if series.values is not None:
        values = np.array(series.values)
        x, r = (values, np.array(series.targets)) if series.targets else (values[:-1], values[1:])
        length = series.length or len(x)
        return Sequences(x.reshape(-1, length), r.reshape(-1, length))

    signal = SIGNALS[series.name or "wave"]
    count = series.count or signal.steps
    length = series.length or min(signal.length or count, count)
    count = max(count - count % length, length)
    random = np.random.default_rng([seed, 3])
    clean = signal.values(count + 1, random)
    values = clean + random.normal(0, series.noise or 0, count + 1)
    if signal.targets:
        r = signal.targets(clean[:-1].reshape(-1, length), series.lag)
    else:
        r = values[1:].reshape(-1, length)
    return Sequences(values[:-1].reshape(-1, length), r)


def window_names(width: int) -> list[str]:
    return [f"x(t−{lag})" if lag else "x(t)" for lag in range(width)]
